cimport cython

from patience._engine cimport bits
from patience._games.grids.squares.reader cimport Reader

cdef int _UNIT, _ROYAL, _STRAIGHT_FLUSH, _FOUR, _FULL_HOUSE, _FLUSH, _STRAIGHT
cdef int _THREE, _TWO_PAIRS, _PAIR, _NOTHING
cdef int _SUITED, _STRAIGHT_DRAW, _FOUR_OF_FOUR, _SUIT_TRAITS, _STRAIGHT_TRAITS
cdef int[7] _BY_PAIRS
cdef int[25] _KIND
cdef long long[10] _STRAIGHTS


cdef class PokerReader(Reader):
    cdef int[10] pays

    cpdef int points(self, long long hand, long long starter) noexcept
    @cython.locals(singles=cython.longlong, sets=cython.longlong, outs=int)
    cdef void read(self, long long hand, long long unseen) noexcept
    @cython.locals(
        ways=int, straight_flushes=int, product=int, in_suit=int, low=int, rank=int,
        fillers=cython.longlong, lacking=cython.longlong,
    )
    cdef void _read_draws(self, long long hand, int size, long long suit, long long unseen) noexcept


cdef int _pairs(long long hand) noexcept
@cython.locals(steps=int)
cdef int _magnitude(int number) noexcept
