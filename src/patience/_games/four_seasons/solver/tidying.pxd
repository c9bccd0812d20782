cimport cython

from patience._games.four_seasons.engine.bitboard cimport Bitboard, Tree
from patience._engine.storage cimport HashTable

cdef int _QUOTA, _ARRANGEMENTS

@cython.locals(tree=Tree, on_line=HashTable, stages=HashTable, stage=int)
cpdef list tidy(Bitboard board, list line, memory)
