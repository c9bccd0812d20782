cimport cython

from patience._games.four_seasons.engine cimport packed
from patience._engine cimport bits

cdef long long _ONES

cpdef bint can_leave(int ace, long long up, long long stuck, int card) noexcept
@cython.locals(
    counts=cython.longlong, below=cython.longlong, starts=cython.longlong, ends=cython.longlong,
    blockers=cython.longlong, links=cython.longlong, place=cython.longlong, runs=int,
)
cdef bint _fits(int ace, long long up, long long cross, long long away, int top_rank) noexcept
@cython.locals(difference=cython.longlong)
cdef long long _excess(long long counts, long long others) noexcept
cdef int piles_to_leave(int ace, long long up, long long stuck, int card) noexcept
@cython.locals(alive=int, runs=int, needed=int, on_top=int, rank=int)
cdef int _fewest_runs(int ace, long long forced, long long allowed, int top_rank) noexcept
