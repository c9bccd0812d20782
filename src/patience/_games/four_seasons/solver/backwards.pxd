cimport cython

from patience._games.four_seasons.engine cimport bits, unloading
from patience._games.four_seasons.engine.storage cimport HashTable
from patience._games.four_seasons.engine.table cimport Table
from patience._games.four_seasons.solver cimport families, relaxed
from patience._games.four_seasons.solver.families cimport Families
from patience._games.four_seasons.solver.relaxed cimport Relaxed

cdef int _WASTE


cdef class Backwards(Relaxed):
    cdef int[53] turn_of
    cdef HashTable bottoms
    cdef readonly int known_turn

    cpdef void narrow(self, HashTable reached, int turn)
    cdef int _admit(self, long long waste) except -1
    cdef void draft_start(self, HashTable rows) except *
    cdef bint is_goal(self, HashTable rows, int row) noexcept
    @cython.locals(
        table=Table, waste=cython.longlong, dealt=int, up=cython.longlong, last=cython.longlong,
        cards=cython.longlong, rank=int, action=int,
    )
    cdef int list_children(self, HashTable rows, int row) except -1
    cdef bint _could_deal(self, long long waste, int top) noexcept
    cdef bint _has_known_bottom(self, long long waste) noexcept
    cdef bint can_unload(self, long long waste, int dealt, long long up) except -1
    cdef int keep(self, long long waste, int dealt, long long up, int family) except -1
