cimport cython

from patience._games.four_seasons.engine.rows cimport Rows
from patience._games.four_seasons.engine.table cimport Table
from patience._games.four_seasons.solver.queues cimport Queues

cdef int ENDGAME_STEP, _ENDGAME_SHARE, _SAME_STAGE, _SAME_WASTE
cdef int[4096] _ROOTS

cdef int root_of(int count) noexcept


@cython.final
cdef class Agenda:
    cdef Table table
    cdef Queues queues
    cdef Rows tallies
    cdef int serving, waiting, turn, served

    cdef void push(self, int node, int priority) noexcept
    cdef int pop(self) noexcept
    cdef int crowding(self) noexcept
    cdef int _tally(self, long long stock, long long up) noexcept
