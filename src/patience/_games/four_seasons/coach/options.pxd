cimport cython

from patience._games.four_seasons.engine cimport packed
from patience._games.four_seasons.engine.table cimport Table
from patience._games.four_seasons.engine.tree cimport Tree
from patience._engine cimport bits

cdef int _ARRANGEMENTS, _SEQUELS


@cython.final
cdef class Options:
    cdef Tree turn, later
    cdef Table table
    cdef list endings

    cdef int start(self, Tree turn, list endings) except -1
    cdef int visit(self, tuple ending) except -1
    cpdef bint _was_reached(self, tuple ending) except -1
    @cython.locals(node=int, space=cython.longlong, wanted=cython.longlong)
    cdef int _explore(self, int root, int effort, bint shuffles_only) except -1
    cdef int _try(self, int node, int move) except -1
