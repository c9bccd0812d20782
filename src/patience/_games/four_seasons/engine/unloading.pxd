cimport cython

from patience._games.four_seasons.engine cimport bits
from patience._games.four_seasons.engine.table cimport Table

cdef int runs_needed(int ace, long long up, long long stuck) noexcept
cdef int last_turn(
    Table table, long long up, long long part, int first, int last, int piles
) noexcept
@cython.locals(part=cython.longlong)
cdef bint can_unload(Table table, long long up, long long waste, int dealt) noexcept
