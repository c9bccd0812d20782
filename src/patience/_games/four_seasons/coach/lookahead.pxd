cimport cython

from patience._games.four_seasons.coach cimport planner
from patience._games.four_seasons.coach.planner cimport Planner
from patience._games.four_seasons.engine.judge cimport Judge
from patience._games.four_seasons.engine.table cimport Table


@cython.final
cdef class Lookahead:
    cdef Judge judge
    cdef Planner planner, quick
    cdef readonly int value

    cpdef list plan(self, Table table)
    @cython.locals(total=int)
    cpdef int outlook(self, Table table, bint thorough)
    cdef list _best_options(self, Table table, list endings)
