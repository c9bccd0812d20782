cimport cython

from patience._games.four_seasons.engine.rows cimport Rows
from patience._games.four_seasons.engine.table cimport Table
from patience._games.four_seasons.engine.tree cimport Tree

cdef int _ARRANGEMENTS

@cython.locals(tree=Tree, on_line=Rows, stages=Rows, stage=int)
cpdef list tidy(Table table, list line)
