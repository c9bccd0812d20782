cimport cython

from patience._games.four_seasons.engine.rows cimport Rows
from patience._games.four_seasons.engine.table cimport Table

cdef int _ORIGIN


@cython.final
cdef class Tree:
    cdef readonly Rows rows
    cdef Table table

    cdef void plant(self, Table table) noexcept
    cdef bint has_room(self) noexcept
    cdef void visit(self, int node) noexcept
    @cython.locals(origin=cython.longlong)
    cdef int grow(self, int node, int move) noexcept
    cdef list line_to(self, int node)
