cimport cython

from patience._games.four_seasons.engine cimport bitboard
from patience._games.four_seasons.engine.bitboard cimport Bitboard, Tree
from patience._games.four_seasons.engine.evaluator cimport Evaluator

cdef int MOVE_COST
cdef int _ARRANGEMENTS, _SEQUELS


@cython.final
cdef class Planner:
    cdef Evaluator evaluator
    cdef readonly Tree tree
    cdef int effort
    cdef readonly int value

    @cython.locals(value=int, best=int, best_node=int, best_move=int)
    cpdef list plan(self, Bitboard board, list turn_ends=*)


@cython.final
cdef class TurnOptions:
    cdef Tree turn, later
    cdef Bitboard board
    cdef list turn_ends

    cdef int start(self, Tree turn, list turn_ends) except -1
    cdef int visit(self, tuple turn_end) except -1
    cpdef bint _was_reached(self, tuple turn_end) except -1


@cython.final
cdef class Lookahead:
    cdef Evaluator evaluator
    cdef Planner quick, next_turn, planner, patient
    cdef TurnOptions options
    cdef list ranking
    cdef readonly int value

    cpdef list plan(self, Bitboard board, bint may_rearrange_first)
    cpdef int outlook(self, Bitboard board, bint thorough)
    @cython.locals(total=int)
    cdef int _outlook(self, Bitboard board, Planner next_turn)
    cdef int _next_value(self, Bitboard board, Planner planner)
    cdef tuple _choose(self, Bitboard board, int best)
