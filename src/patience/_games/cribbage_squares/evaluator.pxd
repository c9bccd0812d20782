cimport cython

from patience._engine cimport bits
from patience._engine.network cimport Network
from patience._games.grids.square_evaluator cimport HandEvaluator

cdef int _UNIT, _JACK, _SUIT_FEATURES, _GAIN_FEATURES
cdef int[52] _NUMBERING
cdef int[4] _SMALLER_HANDS


cdef class CribbageHandEvaluator(HandEvaluator):
    cdef int[16] sums
    cdef int[15] counts
    cdef int number

    @cython.locals(points=int)
    cpdef int points(self, long long hand, long long starter) noexcept
    @cython.locals(points=int, gains=int, gain=int, rank=int, each=int, is_flushing=bint)
    cdef void describe(self, long long hand, long long unseen) noexcept
    cdef int describe_deck(self, long long unseen, Network network) noexcept
    @cython.locals(pairs=int, size=int, value=int, before=int, total=int, rank=int)
    cdef int _count(self, long long cards) noexcept
    @cython.locals(length=int, ways=int)
    cdef int _runs(self) noexcept
