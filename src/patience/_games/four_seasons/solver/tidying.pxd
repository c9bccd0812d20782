cimport cython

from patience._games.four_seasons.engine.storage cimport HashTable
from patience._games.four_seasons.engine.table cimport Table
from patience._games.four_seasons.engine.tree cimport Tree

cdef int _ROOM, _ARRANGEMENTS

@cython.locals(tree=Tree, on_line=HashTable, stages=HashTable, stage=int)
cpdef list tidy(Table table, list line, memory)
