cimport cython

from patience._engine cimport bits
from patience._engine.storage cimport Array, HashTable
from patience._games.piles.solver.search cimport Search

ctypedef long long cardset

cdef int _UP, _TABLEAU, _KING
cdef cardset _DECK
cdef cardset[53] _CARD
cdef int[16] _SUIT_COUNTS


cdef class Stacks(Search):
    cdef Array states
    cdef HashTable tried
    cdef int[256] seats
    cdef int[52] beneath, order
    cdef cardset[52] held, earlier
    cdef cardset[7] first, saved
    cdef cardset locked, base, up, talon, offered, turns, in_waste, lower, higher, covering
    cdef int columns, draw, passes, dealt, card, place
    cdef bint is_open

    cpdef start(self, position)
    @cython.final
    cdef int _begin(self) except -1
    @cython.locals(card=int, below=int, n=int)
    cdef _lay_out(self, position)
    @cython.final
    cdef void _keep(self) noexcept
    @cython.final
    cdef void _restore(self) noexcept
    @cython.final
    cdef void _load(self, int node) noexcept
    @cython.final
    cdef cardset _loose(self) noexcept
    @cython.final
    cdef cardset _wanted(self) noexcept
    @cython.final
    cdef bint _fit(self, int rank, cardset higher, cardset lower) noexcept
    @cython.final
    cdef bint _can_land(self, int card) noexcept
    @cython.final
    cdef bint _can_leave(self, int card) noexcept
    @cython.final
    cdef void _expose(self, int card) noexcept
    @cython.final
    cdef int _play(self, int card, int place) except -1
    @cython.locals(cards=cardset, last=cardset, due=int, n=int)
    @cython.final
    cdef cardset _reach(self, int in_waste) noexcept
    @cython.final
    cdef void _offer(self) noexcept
    @cython.locals(cards=cardset)
    cdef int expand(self) except -1
    @cython.final
    cdef bint _leads_on(self, int card) noexcept
    @cython.final
    cdef int _supply_for(self, int card, int place) except -1
    @cython.locals(chosen=cardset)
    @cython.final
    cdef int _supply(self, int rank, cardset supplied) except -1
    @cython.locals(rest=cardset)
    @cython.final
    cdef bint _is_least(self, int rank, cardset higher, cardset chosen, cardset lower) noexcept
    cdef int _try(self, int card, int place, cardset supplied) except -1
    @cython.locals(move=cardset)
    @cython.final
    cdef long long _move(self, int card, int place, cardset supplied) noexcept
    @cython.locals(card=int, other=int, is_dealt=bint)
    @cython.final
    cdef int _make(self, long long move) except -1
    @cython.locals(cards=cardset, goes=bint)
    @cython.final
    cdef int _play_up(self) except -1
    @cython.final
    cdef bint _is_safe(self, int card) noexcept
    @cython.final
    cdef int _add(self, long long move) except -1
    cdef int retrace(self, int node, long long move) except -1
    @cython.locals(n=int)
    cdef void rewind(self) noexcept
    cdef bint is_won(self) noexcept
    @cython.locals(card=int, place=int, moves=int, bit=cardset)
    cdef int attempt(self, int play) noexcept
    @cython.locals(size=int, depth=int, ahead=int)
    @cython.final
    cdef int _deal_to(self, int card) noexcept
