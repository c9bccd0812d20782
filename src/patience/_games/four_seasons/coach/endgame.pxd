cimport cython

from patience._games.four_seasons.engine.table cimport Table
from patience._games.four_seasons.engine.tree cimport Tree
from patience._games.four_seasons.engine.unloading cimport Unloading

cdef int _MOST_MOVES


@cython.final
cdef class Endgame:
    cdef readonly Tree tree
    cdef Table table
    cdef Unloading unloading
    cdef int effort
    cdef readonly bint gave_up

    cpdef list winning_line(self, Table table)
    cpdef list line_to_next_card(self, Table table)
    @cython.locals(node=int, move=int, child=int, won=int)
    cdef int _win_from(self, int start) except -1
    cdef void _start(self, Table table)
    cdef bint _has_room(self) noexcept
    cdef list _line_to(self, int node)
