cimport cython

from patience._kit cimport bits
from patience._kit.squares.glance cimport Glance

cdef int _CANDIDATES, _MARGIN, _NO_SCORE


@cython.final
cdef class Lookahead:
    cdef readonly Glance grid
    cdef int spots
    cdef int[100] scores

    cpdef int after(self, int spot, int card, int depth) noexcept
    @cython.locals(total=int, card=int)
    cpdef int expected(self, int depth) noexcept
    @cython.locals(row=int, best=int, floor=int, score=int, choice=int, spot=int)
    cpdef int best(self, int card, int depth) noexcept
