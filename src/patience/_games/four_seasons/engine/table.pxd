cimport cython

from patience._games.four_seasons.engine cimport packed
from patience._games.four_seasons.engine.storage cimport HashTable
from patience._engine cimport bits

cdef int _WASTE_AND_TURN, _UP, _BASES, _ON_ODD_SUIT, _ON_HIGH_SUIT, _TOPS


@cython.final
cdef class Table:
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
    cpdef bint is_shuffle(self, int move) noexcept
    cpdef void play(self, int move) noexcept
    cdef void foresee(self, int move) noexcept
    cdef void clear_cross(self, long long waste, int dealt, long long up) noexcept
    cdef void swap_with_next(self, int turn) noexcept
    cdef void _lift(self, int card) noexcept
    cdef void drop(self, int card, int target) noexcept
    cdef long long waste_and_turn(self) noexcept
    cdef void draft_stage(self, HashTable rows) noexcept
    cdef void draft_position(self, HashTable rows) noexcept
    cdef void load(self, HashTable rows, Py_ssize_t row) noexcept
