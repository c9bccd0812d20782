cimport cython

from patience._engine.network cimport Network

cdef int _CANDIDATES, _NO_SCORE


cdef class GridEvaluator:
    cdef Network network
    cdef readonly object depths
    cdef readonly int margin, cells, open_spots, banked
    cdef int card_numbers
    cdef int[52] unseen
    cdef int[26] room
    cdef int[25] row_of, column_of
    cdef int[10] gaps
    cdef int[130] scores

    cdef int estimate(self) noexcept
    cdef void _update_hands(self, int row, int column, int card, int step) noexcept
    cdef bint _has_twin(self, int hand) noexcept
    cpdef void place(self, int spot, int card, int step) noexcept
    cdef bint _is_option(self, int spot) noexcept
    cpdef int after(self, int spot, int card, int depth) noexcept
    @cython.locals(total=int, cards=int, card=int)
    cpdef int expected(self, int depth) noexcept
    @cython.locals(first=int, best=int, floor=int, spot=int, choice=int)
    cpdef int best(self, int card, int depth) noexcept
