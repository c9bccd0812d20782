cimport cython

from patience._games.four_seasons.engine cimport bits
from patience._games.four_seasons.engine.rows cimport Rows
from patience._games.four_seasons.engine.table cimport Table

cdef int ADD, TAKE, OUT_OF_MEMORY, PAUSED
cdef int[1024] _TOP
cdef long long[1024] _RANKS

cdef int run_in(long long shape, int slot) noexcept
cdef long long with_run(long long shape, int slot, int run) noexcept
cdef long long ranks_of(int run) noexcept
cdef int top_of(int run) noexcept
cdef int without_top(int run) noexcept


@cython.final
cdef class Families:
    cdef int ace, slots
    cdef readonly int member_count
    cdef long long work, pause_at
    cdef readonly Rows found, shapes, families, exits, lists
    cdef long long[::1] members
    cdef int[5] runs
    cdef long long[5] piles

    cdef long long fixed(self, int family) noexcept
    cdef int classify(self, long long shape) noexcept
    @cython.locals(shape=cython.longlong, run=int)
    cdef int classify_table(self, Table table) noexcept
    cdef int _look_up(self, long long shape) noexcept
    cdef long long _sorted(self, long long shape, int slots) noexcept
    cdef bint _takes(self, int run, int rank) noexcept
    @cython.locals(now_loose=int, tracked=cython.bint)
    cdef bint _found_family(self, long long shape) noexcept
    cdef int _shuffle(self, long long start, int loose) noexcept
    cdef int list_exits(self, int family, int action) noexcept
    @cython.locals(outcome=cython.longlong, kept=cython.bint)
    cdef bint _add_exit(self, int family, int action, long long member, int slot, int run) noexcept
