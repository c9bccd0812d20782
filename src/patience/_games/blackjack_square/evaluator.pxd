from patience._games.grids.evaluator cimport GridEvaluator

cdef int[9] _SIZE
cdef int[46] _POINTS
cdef int _ROW, _COLUMN, _UNSEEN, _STAGE, _CROSSING


cdef class BlackjackEvaluator(GridEvaluator):
    cdef int[9] total, aces, crossed, states

    cdef void _update_hands(self, int row, int column, int card, int step) noexcept
    cdef bint _has_twin(self, int hand) noexcept
    cdef int estimate(self) noexcept
    cdef int _complete_hands(self) noexcept
    cdef int _open_hands(self) noexcept
    cdef int _state(self, int hand) noexcept
