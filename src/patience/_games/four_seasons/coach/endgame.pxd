cimport cython

from patience._games.four_seasons.engine cimport unloading
from patience._games.four_seasons.engine.table cimport Table
from patience._games.four_seasons.engine.tree cimport Tree


@cython.final
cdef class Endgame:
    cdef Tree tree
    cdef Table table
    cdef readonly bint gave_up

    cpdef list winning_line(self, Table table)
    cpdef list line_to_next_card(self, Table table)
    @cython.locals(node=int, move=int, child=int, won=int)
    cdef int _win_from(self, int start) except -1
    cdef void _start(self, Table table) noexcept
    cdef bint _has_room(self) noexcept
    cdef list _line_to(self, int node)
