cimport cython

from patience._games.four_seasons.engine.storage cimport Array, HashTable
from patience._games.four_seasons.solver cimport shapes

cdef int ADD, TAKE, KEEP, _SHAPE, _FAMILY, _FIRST_EXIT, _END_EXIT
cdef int _FIRST_MEMBER, _END_MEMBER, _NEATEST, _REACHABLE, _LAST_LISTED


@cython.final
cdef class Families:
    cdef int ace, first_exit, end_exit
    cdef long long work
    cdef HashTable members
    cdef Array families, listings, exits

    cdef long long neatest(self, int family) noexcept
    cdef long long reachable(self, int family) noexcept
    cdef int classify(self, long long shape) except -1
    cdef int list_exits(self, int family, int action) except -1
    cdef int _add_exits(self, long long shape, int action, int listing) except -1
    @cython.locals(reachable=cython.longlong)
    cdef int _discover(self, long long shape) except -1
    @cython.locals(previous=int, tried=int)
    cdef int _shuffle(self, long long shape) except -1
    cdef int _admit(self, long long shape) except -1
