cimport cython

from patience._engine cimport bits
from patience._engine.network cimport Network
from patience._games.piles.solver.stacks cimport Stacks, cardset

cdef cardset[53] _CARD
cdef int _IS_UP, _HIDDEN, _LOOSE, _AT_FOOT, _COVERING, _OFFERED, _PASSING, _SECOND, _THIRD
cdef int _TWO_FREE, _FREE, _NEAR, _FAR, _BLOCKED, _UNKNOWN, _NO_SEAT
cdef int[9] _ROUGHLY
cdef int[7] _SEAT_EASE
cdef int[5] _CLIMB_EASE
cdef int _DRAW, _LEFT, _TURNING, _FAMILY, _HOLDERS, _FACE_DOWN, _IN_RUN
cdef int _BASE, _BASE_WAY, _BASE_DEPTH, _SEAT, _CLIMB, _PLACE, _SHIFT, _FRONT, _EASY, _COVER


cdef class Evaluator(Stacks):
    cdef readonly Network network
    cdef int[52] depth, where, climb
    cdef int[26] seat, use
    cdef int[24] talon_cards
    cdef int turning, talon_size, spaces

    @cython.locals(card=int)
    cdef _lay_out(self, position)
    @cython.final
    cdef int _value(self) noexcept
    @cython.locals(card=int, n=int, suit=int, above=int, known=int, hidden=int, is_passing=bint)
    @cython.final
    cdef void _locate(self) noexcept
    @cython.locals(family=int, card=int, lower=int, feet=cardset, way=int)
    @cython.final
    cdef void _find_seats(self) noexcept
    @cython.final
    cdef int _way_in(self, int holder) noexcept
    @cython.final
    cdef int _ease(self, int card) noexcept
    @cython.locals(family=int, card=int)
    @cython.final
    cdef void _describe_tableau(self) noexcept
    @cython.final
    cdef int _roughly(self, int card) noexcept
    @cython.locals(n=int, easy=int)
    @cython.final
    cdef void _describe_talon(self) noexcept


cdef int _family(int card) noexcept
cdef int _first(int family) noexcept
cdef int _in(cardset cards, int first) noexcept
@cython.locals(larger=int)
cdef int _pair(int one, int other) noexcept
