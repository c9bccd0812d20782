cimport cython

from patience._games.four_seasons.engine cimport bits
from patience._games.four_seasons.engine.storage cimport HashTable
from patience._games.four_seasons.engine.table cimport Table

cdef int _WASTE, _UP, _DEADLINE, _REMEMBERED


@cython.final
cdef class Unloading:
    cdef Table table
    cdef HashTable deadlines

    cdef bint is_possible(self, long long up, long long waste, int dealt) except -1
    @cython.locals(row=int, last=int)
    cdef int _deadline(self, long long up, long long waste, int dealt) except -1


cdef int piles_to_leave(int ace, long long up, long long stuck, int card) noexcept
@cython.locals(alive=int, runs=int, needed=int, on_top=int, rank=int)
cdef int fewest_runs(int ace, long long forced, long long allowed, int top_rank) noexcept
