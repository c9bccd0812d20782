cimport cython

from patience._engine cimport bits
from patience._engine.network cimport Network
from patience._games.grids.evaluator cimport GridEvaluator

cdef int _SCALE, _HAND_FEATURES, _KINDS, _STAGE, _HAND, _CROSSING
cdef int[53] _FEW_OR_MANY


cdef class HandEvaluator:
    cdef readonly int side
    cdef bint has_suited_side
    cdef int worth, kind, suitedness
    cdef int[3] features
    cdef long long outs

    cpdef int points(self, long long hand, long long starter) noexcept
    cdef void describe(self, long long hand, long long unseen) noexcept
    cdef int describe_deck(self, long long unseen, Network network) noexcept


cdef class SquareEvaluator(GridEvaluator):
    cdef HandEvaluator game
    cdef int side
    cdef long long unseen_set
    cdef long long[10] hands
    cdef int[10] slots
    cdef long long[20] cached_hand, cached_unseen, outs
    cdef int[20] worth, kind, suitedness
    cdef int[60] features

    cdef void _update_hands(self, int row, int column, int card, int step) noexcept
    @cython.locals(other=int)
    cdef bint _has_twin(self, int hand) noexcept
    @cython.locals(hand=int, slot=int, tilt=int, each=int, row=int, column=int, is_second=bint)
    cdef int estimate(self) noexcept
    cdef void _add_crossing(self, int row, int column, int tilt) noexcept
    @cython.locals(slot=int, cards=cython.longlong)
    cdef int _describe(self, int hand) noexcept
