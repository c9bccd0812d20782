cimport cython

from patience._games.four_seasons.engine.storage cimport HashTable
from patience._games.four_seasons.engine.table cimport Table

cdef int _ORIGIN


@cython.final
cdef class Tree:
    cdef readonly HashTable nodes
    cdef Table table

    cdef int plant(self, Table table) except -1
    cdef void visit(self, int node) noexcept
    @cython.locals(origin=cython.longlong)
    cdef int grow(self, int node, int move) except -1
    cdef list line_to(self, int node)
