cimport cython

from patience._games.four_seasons.engine cimport bits, unloading
from patience._games.four_seasons.engine.storage cimport Array, HashTable
from patience._games.four_seasons.engine.table cimport Table
from patience._games.four_seasons.solver cimport families, shapes
from patience._games.four_seasons.solver.families cimport Families

cdef int _HEAP_AND_FAMILY, _UP, _CARD, _BENEATH, _OLDER, _NONE
cdef int _BLOCKERS, _RANKS, _WASTE, _DEADLINE, _NEWEST, _DEALT, _RESULT


@cython.final
cdef class Refuter:
    cdef Table table
    cdef Families families
    cdef HashTable heaps, this_turn, next_turn
    cdef Array tops
    cdef int turn, visited
    cdef long long effort
    cdef bint has_won

    cpdef bint proved_lost(self) noexcept
    cpdef bint can_go_on(self) noexcept
    cpdef long long work(self) noexcept
    cpdef void run(self, long long work)
    @cython.locals(hand=cython.longlong, safe=cython.longlong, ready=cython.longlong)
    cdef int _visit(self, int heap, long long up, int family) except -1
    @cython.locals(card=int, beneath=int, is_in_hand=bint)
    cdef int _play_from_waste(self, int heap, long long up, int family) except -1
    @cython.locals(table=Table, heaps=HashTable, last=int)
    cdef int _dealt_onto(self, int beneath, int turn) except -1
    cdef int _heap_of(self, long long waste) except -1
    cdef int _change(self, HashTable rows, int heap, long long up, int family, int action) except -1
    cdef int _keep(self, HashTable rows, long long heap, long long up, int family) except -1
