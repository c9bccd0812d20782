cimport cython

from patience._engine cimport bits
from patience._games.four_seasons.engine cimport bitboard
from patience._games.four_seasons.engine.bitboard cimport Bitboard
from patience._engine.storage cimport HashTable

cdef long long _ONES
cdef int _WASTE, _UP, _DEADLINE, _REMEMBERED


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


@cython.final
cdef class WastePruning:
    cdef Bitboard board
    cdef HashTable deadlines

    cdef bint can_empty(self, long long up, long long waste, int dealt) except -1
    @cython.locals(row=int, last=int)
    cdef int _deadline(self, long long up, long long waste, int dealt) except -1
