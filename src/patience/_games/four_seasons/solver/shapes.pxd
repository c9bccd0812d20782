cimport cython

from patience._games.four_seasons.engine cimport packed
from patience._games.four_seasons.engine.table cimport Table
from patience._engine cimport bits

cdef int[1024] _TOP

cdef int run_in(long long shape, int slot) noexcept
cdef int top_of(int run) noexcept
cdef bint takes(int run, int rank, int ace) noexcept
cdef int with_top(int run, int rank) noexcept
cdef int without_top(int run) noexcept
cdef long long with_run(long long shape, int slot, int run) noexcept
@cython.locals(a=int, b=int, c=int, d=int, e=int)
cdef long long in_order(long long shape) noexcept
@cython.locals(shape=cython.longlong, run=int)
cdef long long shape_of(Table table) noexcept
cdef void lay_out(long long shape, Table table) noexcept
@cython.locals(total=int)
cdef int neatness(long long shape) noexcept
cdef long long uncovered(long long shape) noexcept
