cimport cython

from patience._games.four_seasons.engine cimport bits
from patience._games.four_seasons.engine.storage cimport Array, HashTable
from patience._games.four_seasons.engine.table cimport Table
from patience._games.four_seasons.engine.unloading cimport Unloading
from patience._games.four_seasons.solver cimport families, shapes
from patience._games.four_seasons.solver.families cimport Families

cdef int WASTE_AND_TURN, UP, FAMILY, WIDTH


cdef class Relaxed:
    cdef Table table
    cdef Families families
    cdef Unloading unloading
    cdef Array children
    cdef int first_family, family, dealt
    cdef long long waste, up, offers

    cdef long long work(self) noexcept
    cdef void draft_start(self, HashTable rows) except *
    cdef bint is_goal(self, HashTable rows, int row) noexcept
    cdef void draft_child(self, int number, HashTable rows) noexcept
    cdef void visit(self, HashTable rows, int row) noexcept
    @cython.locals(
        table=Table, waste=cython.longlong, dealt=int, up=cython.longlong, hand_card=int,
        waste_card=int, hand=cython.longlong, top=cython.longlong, action=int,
    )
    cdef int list_children(self, HashTable rows, int row) except -1
    cdef long long forced(self, long long waste, int dealt, long long up, int family) noexcept
    cdef int offer(self, long long waste, int dealt, long long up, int action) except -1
    cdef bint can_unload(self, long long waste, int dealt, long long up) except -1
    cdef int keep(self, long long waste, int dealt, long long up, int family) except -1
