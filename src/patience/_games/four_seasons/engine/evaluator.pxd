cimport cython

from patience._engine cimport bits
from patience._engine.network cimport Network
from patience._games.four_seasons.engine cimport bitboard, pruning
from patience._games.four_seasons.engine.bitboard cimport Bitboard

cdef int _RULES, _HAND, _WASTE_SIZE, _SUIT, _RANK, _CROSS_CARD
cdef int _WASTE_DEPTH, _WASTE_FACE, _WASTE_PAIR, _WASTE_WAIT, _WASTE_NEED
cdef int _WASTE_PILES, _WASTE_OUTLOOK, _WASTE_HOLDERS, _WASTE_WORST, _WASTE_PLACE
cdef int _SPACES, _PILE, _PILE_FACE, _PILE_TOP, _PILE_BASE, _PILE_WAIT, _BURIED


@cython.final
cdef class Evaluator:
    cdef Network network
    cdef Bitboard board
    cdef long long[64] saved_waste_and_turn, saved_up

    cpdef void watch(self, Bitboard board)
    cpdef int value(self) noexcept
    cdef void _describe_cards(self) noexcept
    @cython.locals(part=cython.longlong)
    cdef void _describe_waste(self) noexcept
    @cython.locals(card=int)
    cdef void _describe_piles(self) noexcept
    @cython.locals(under=int)
    cdef void _describe_pile(self, int top) noexcept
    cdef int _phase(self) noexcept
    cdef int _face(self, int rank) noexcept
