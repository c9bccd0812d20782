cimport cython

from patience._games.four_seasons.engine.bitboard cimport Bitboard, Tree
from patience._games.four_seasons.engine.pruning cimport WastePruning

cdef int _MOST_MOVES


@cython.final
cdef class Endgame:
    cdef readonly Tree tree
    cdef Bitboard board
    cdef WastePruning pruning
    cdef int effort
    cdef readonly bint gave_up

    cpdef list winning_line(self, Bitboard board)
    cpdef list line_to_next_card(self, Bitboard board)
    @cython.locals(node=int, move=int, child=int, won=int)
    cdef int _win_from(self, int start) except -1
    cdef void _start(self, Bitboard board)
    cdef bint _has_effort_left(self) noexcept
    cdef list _line_to(self, int node)
