cimport cython

from patience._games.four_seasons.engine cimport bits
from patience._games.four_seasons.engine.storage cimport Array, HashTable
from patience._games.four_seasons.engine.table cimport Table
from patience._games.four_seasons.engine.unloading cimport Unloading
from patience._games.four_seasons.solver cimport families, shapes
from patience._games.four_seasons.solver.families cimport Families

cdef int WASTE_AND_TURN, UP, FAMILY, WIDTH


@cython.final
cdef class Relaxed:
    cdef Table table
    cdef Unloading unloading
    cdef readonly Families families
    cdef Array children
    cdef long long listed

    cpdef long long work(self) noexcept
    cdef void draft_child(self, int number, HashTable rows) noexcept
    cdef int list_start(self) except -1
    @cython.locals(
        up=cython.longlong, family=int, waste=cython.longlong, dealt=int, hand_card=int,
        waste_card=int, hand=cython.longlong, top=cython.longlong, safe=cython.longlong,
    )
    cdef int list_children(self, HashTable rows, int row) except -1
    cdef int _change(self, long long waste_and_turn, long long up, int family, int action) except -1
    cdef bint _can_unload(self, long long waste_and_turn, long long up) except -1
    cdef int _keep(self, long long waste_and_turn, long long up, int family) except -1
