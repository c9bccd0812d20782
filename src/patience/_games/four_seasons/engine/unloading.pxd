cimport cython

from patience._games.four_seasons.engine cimport bits
from patience._games.four_seasons.engine.table cimport Table

@cython.locals(beneath=cython.longlong)
cdef bint can_unload(Table table, long long up, long long waste, int dealt) noexcept
cdef int deadline(
    Table table, long long up, long long beneath, int card, int first, int last, int piles
) noexcept
cdef int piles_to_leave(int ace, long long up, long long stuck, int card) noexcept
@cython.locals(alive=int, runs=int, needed=int, on_top=int, rank=int)
cdef int fewest_runs(int ace, long long forced, long long allowed, int top_rank) noexcept
