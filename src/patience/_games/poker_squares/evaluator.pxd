cimport cython

from patience._engine cimport bits
from patience._games.grids.square_evaluator cimport HandEvaluator

cdef int _UNIT, _ROYAL, _STRAIGHT_FLUSH, _FOUR, _FULL_HOUSE, _FLUSH, _STRAIGHT
cdef int _THREE, _TWO_PAIRS, _PAIR, _NOTHING
cdef int _SUITED, _STRAIGHT_DRAW, _FOUR_OF_FOUR, _SUIT_FEATURES, _STRAIGHT_FEATURES
cdef int[7] _BY_PAIRS
cdef int[25] _KIND
cdef long long[10] _STRAIGHTS


cdef class PokerHandEvaluator(HandEvaluator):
    cdef int[10] payouts

    cpdef int points(self, long long hand, long long starter) noexcept
    @cython.locals(singles=cython.longlong, sets=cython.longlong, matches=int)
    cdef void describe(self, long long hand, long long unseen) noexcept
    @cython.locals(
        ways=int, straight_flushes=int, product=int, in_suit=int, low=int, rank=int,
        fillers=cython.longlong, lacking=cython.longlong,
    )
    cdef void _describe_draws(
        self, long long hand, int size, long long suit, long long unseen
    ) noexcept


cdef int _pairs(long long hand) noexcept
@cython.locals(steps=int)
cdef int _magnitude(int number) noexcept
