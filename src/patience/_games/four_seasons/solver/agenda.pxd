cimport cython

from patience._games.four_seasons.solver.queues cimport Queues

cdef int _ENDGAME_SHARE


@cython.final
cdef class Agenda:
    cdef Queues queues
    cdef int last_turn, serving, waiting, turn, served

    cdef void push(self, int turn, int node, int priority) noexcept
    cdef int pop(self) noexcept
