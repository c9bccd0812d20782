cimport cython

from patience._games.four_seasons.engine.storage cimport Array, HashTable
from patience._games.four_seasons.solver cimport shapes
from patience._games.four_seasons.solver.layout cimport Layout
from patience._games.four_seasons.solver.seating cimport Seating
from patience._engine cimport bits

cdef int _SHAPE, _FAMILY, _FIRST_MEMBER, _END_MEMBER, _NEATEST, _REACHABLE, _SWAPS


@cython.final
cdef class Families:
    cdef int ace
    cdef long long work
    cdef HashTable members
    cdef Array layouts, families
    cdef Layout layout, kept
    cdef Seating swaps

    cdef int first_member(self, int family) noexcept
    cdef int end_member(self, int family) noexcept
    cdef long long neatest(self, int family) noexcept
    cdef long long reachable(self, int family) noexcept
    cdef long long swaps_of(self, int family, int seat) noexcept
    cdef int family_of(self, int member) noexcept
    cdef int member(self, long long shape) except -1
    cdef int classify(self, long long shape) except -1
    cdef void match(self, Layout layout, int member, Seating seating) noexcept
    cdef void shuffle(self, Seating seating, int family) noexcept
    @cython.locals(reachable=cython.longlong, member=int)
    cdef int _discover(self, long long shape) except -1
    @cython.locals(tried=int)
    cdef int _admit_neighbours(self, int member) except -1
    cdef int _admit(self) except -1
