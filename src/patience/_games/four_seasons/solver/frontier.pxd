cimport cython

from patience._engine cimport bits
from patience._games.four_seasons.engine.bitboard cimport Bitboard
from patience._games.four_seasons.engine.evaluator cimport Evaluator
from patience._engine.storage cimport Array, HashTable

cdef int _PRIORITY, _FIRST_CHILD, _SIBLING, _ENDGAME_SHARE
cdef int _CARD_UP, _CARD_IN_WASTE, _TURN_TO_WAIT, _SAME_STAGE, _SAME_WASTE
cdef int _WASTE_AND_TURN, _UP, _COUNT, _ENDGAME_STEP, _EVALUATION_WORK
cdef int[4096] _ROOTS


@cython.final
cdef class Frontier:
    cdef Array nodes
    cdef int[48] roots
    cdef int last_turn, nodes_per_visit, waiting, turn, taken

    cdef int priority(self, int node) noexcept
    cdef int push(self, int turn, int node, int priority) except -1
    cdef int pop(self) noexcept
    @cython.locals(stack=int, root=int, first=int, second=int, rest=int)
    cdef int _meld_children(self, int node) noexcept
    cdef int _meld(self, int root, int other) noexcept


cdef int scaled_sqrt(int count) noexcept


@cython.final
cdef class Priorities:
    cdef Bitboard board
    cdef Evaluator evaluator
    cdef HashTable tallies
    cdef int[52] release
    cdef int bias
    cdef long long work

    cdef int of_board(self, int parent) except? -1
    @cython.locals(total=int, wait=int)
    cdef int _waste_bias(self) noexcept
    cdef int _tally(self, long long up) except -1
