cimport cython

from patience._engine cimport bits
from patience._engine.storage cimport HashTable

cdef int NO_CARD, SPACE, UP, WASTE, NO_ACE
cdef int _WASTE_AND_TURN, _UP, _BASES, _ON_ODD_SUIT, _ON_HIGH_SUIT, _TOPS
cdef int _ORIGIN


cdef int ahead_of(long long cards, int card) noexcept
cdef long long held_back_by(long long cards) noexcept
cdef long long wanted(long long up) noexcept
cdef long long with_turn(long long waste, int dealt) noexcept
cdef long long waste_of(long long waste_and_turn) noexcept
cdef int turn_of(long long waste_and_turn) noexcept


@cython.final
cdef class Bitboard:
    cdef int ace, end, dealt
    cdef public bint face_down
    cdef int[48] order, moves
    cdef long long[48] undealt
    cdef long long waste, up, tops, bases, on_odd_suit, on_high_suit

    cdef long long cross(self) noexcept
    cpdef int hand_size(self) noexcept
    cpdef bint won(self) noexcept
    cdef int top_of(self, long long waste, int dealt) noexcept
    cdef int under(self, int card) noexcept
    cdef long long holders(self, int rank) noexcept
    cdef long long held(self, int rank) noexcept
    cdef int spaces(self) noexcept
    @cython.locals(safe=cython.longlong)
    cdef long long safe_cards(self, long long up) noexcept
    @cython.locals(safe=cython.longlong, has_space=bint)
    cdef int list_moves(self) noexcept
    cpdef bint is_cross_move(self, int move) noexcept
    cpdef void play(self, int move) noexcept
    cdef void play_if_seen(self, int move) noexcept
    cdef void clear_cross(self, long long waste, int dealt, long long up) noexcept
    cdef void swap_with_next(self, int turn) noexcept
    cdef void _lift(self, int card) noexcept
    cdef void drop(self, int card, int target) noexcept
    cdef long long waste_and_turn(self) noexcept
    cdef void draft_stage(self, HashTable rows) noexcept
    cdef void draft_position(self, HashTable rows) noexcept
    cdef void load(self, HashTable rows, Py_ssize_t row) noexcept


@cython.final
cdef class Tree:
    cdef readonly HashTable nodes
    cdef Bitboard board

    cdef int reset(self, Bitboard board) except -1
    cdef void visit(self, int node) noexcept
    @cython.locals(origin=cython.longlong)
    cdef int add(self, int node, int move) except -1
    @cython.locals(node=int, space=cython.longlong, going_up=cython.longlong)
    cdef int explore(self, int root, int effort, bint cross_only) except -1
    cdef int _try(self, int node, int move) except -1
    cdef list line_to(self, int node)
