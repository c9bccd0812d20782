cimport cython

from patience._games.grids.squares.reader cimport Reader


@cython.final
cdef class Swapper:
    cdef Reader reader
    cdef int side, choices, total
    cdef long long starter, seed
    cdef long long[25] cards
    cdef int[25] free
    cdef long long[10] hands
    cdef int[10] points
    cdef readonly int best
    cdef readonly long long[25] solution

    @cython.locals(left=cython.longlong, one=int, other=int, before=int)
    cpdef void anneal(self, long long steps, int heat) noexcept
    cdef void _swap(self, int one, int other) noexcept
    cdef void _exchange(self, int one, int other, long long both) noexcept
    cdef void _change(self, int hand, long long both) noexcept
    cdef int _draw(self, int bound) noexcept
