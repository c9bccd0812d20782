cimport cython

from patience._engine.network cimport Network

cdef int[16] _ROW_OF, _COLUMN_OF
cdef int[9] _SIZE
cdef int[46] _WORTH
cdef int _CANDIDATES, _MARGIN, _NO_SCORE, _ROW, _COLUMN, _UNSEEN, _STAGE, _CROSSING, _DISCARD


@cython.final
cdef class Lookahead:
    cdef Network network
    cdef int[9] total, aces, gaps, crossed, states
    cdef int[17] room
    cdef int[11] unseen
    cdef int[357] scores
    cdef readonly int open_spots

    cdef void _change(self, int spot, int value, int step) noexcept
    cdef void _change_hand(self, int hand, int value, int step) noexcept
    cdef bint _is_choice(self, int spot) noexcept
    cdef bint _has_twin(self, int hand) noexcept
    cpdef int after(self, int spot, int value, int depth) noexcept
    cpdef int expected(self, int depth) noexcept
    cdef int _best(self, int value, int depth) noexcept
    cpdef int banked(self) noexcept
    cdef int _still_to_come(self) noexcept
    cdef int _state(self, int hand) noexcept
