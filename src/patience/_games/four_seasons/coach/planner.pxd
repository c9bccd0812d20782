cimport cython

from patience._games.four_seasons.engine.judge cimport Judge
from patience._games.four_seasons.engine.table cimport Table
from patience._games.four_seasons.engine.tree cimport Tree

cdef int MOVE_COST


@cython.final
cdef class Planner:
    cdef Judge judge
    cdef readonly Tree tree
    cdef int effort
    cdef readonly int value

    @cython.locals(value=int, best=int, best_node=int, best_move=int)
    cpdef list plan(self, Table table, list endings=*)
