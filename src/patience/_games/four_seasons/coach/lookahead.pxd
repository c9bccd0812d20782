cimport cython

from patience._games.four_seasons.coach.options cimport Options
from patience._games.four_seasons.coach.planner cimport Planner
from patience._games.four_seasons.engine cimport packed
from patience._games.four_seasons.engine.judge cimport Judge
from patience._games.four_seasons.engine.table cimport Table


@cython.final
cdef class Lookahead:
    cdef Judge judge
    cdef Planner glance, next_turn, planner, patient
    cdef Options options
    cdef readonly int value

    cpdef list plan(self, Table table, bint may_shuffle_first)
    cpdef int outlook(self, Table table, bint thorough)
    @cython.locals(total=int)
    cdef int _outlook(self, Table table, Planner next_turn)
    cdef int _next_value(self, Table table, Planner planner)
    cdef tuple _choose(self, Table table, int best)
