cimport cython

from patience._games.four_seasons.engine.rows cimport Rows
from patience._games.four_seasons.solver cimport shapes

cdef int ADD, TAKE, _FIRST, _END, _NEATEST, _REACHABLE, _LAST_LISTED


@cython.final
cdef class Families:
    cdef int ace, exit_count, first_exit, end_exit
    cdef readonly long long work
    cdef readonly bint is_full
    cdef readonly Rows members, families, lists
    cdef int[::1] exits

    cdef long long neatest(self, int family) noexcept
    cdef long long reachable(self, int family) noexcept
    cdef int classify(self, long long shape) noexcept
    cdef void list_exits(self, int family, int action) noexcept
    cdef void _add_exits(self, long long shape, int action, int listing) noexcept
    @cython.locals(reachable=cython.longlong)
    cdef int _found(self, long long shape) noexcept
    cdef void _shuffle(self, long long shape) noexcept
    cdef void _admit(self, long long shape) noexcept
