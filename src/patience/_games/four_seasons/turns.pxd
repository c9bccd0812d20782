cimport cython

from patience._games.four_seasons.engine.bitboard cimport Bitboard, Tree

cdef int _POSITIONS, _ARRANGEMENTS


@cython.final
cdef class Turns:
    cdef Bitboard board
    cdef Tree turn, later

    @cython.locals(node=int)
    cdef list _ends(self)
