cimport cython

from patience._engine cimport bits
from patience._games.grids.squares.glance cimport Glance


@cython.final
cdef class Lookahead:
    cdef readonly Glance grid
    cdef int spots

    @cython.locals(best=int)
    cpdef int best(self, int card) noexcept
    cdef int _at_a_glance(self, int spot, int card) noexcept
    cpdef int after(self, int spot, int card) noexcept
    @cython.locals(total=int, card=int)
    cpdef int expected(self) noexcept
