cimport cython

from patience._engine.network cimport Network
from patience._engine.storage cimport HashTable

cdef int _UP, _DEAL, _WON, _LOST, _EACH_LEFT, _HEIGHTS, _TOP, _PARENT, _CLEARED, _VALUE
cdef int _LEFT, _STARTERS, _SUPPLY, _STOCK, _TOPS, _CARD, _LINK, _REACH


@cython.final
cdef class Chains:
    cdef Network network
    cdef HashTable options
    cdef bint wrap
    cdef int heights, top, stock
    cdef int[13] face, lower, higher
    cdef int[14] in_stock, in_tableau, on_top, nearest
    cdef int[35] cards
    cdef readonly int chosen, value

    @cython.locals(option=int, heights=int, top=int, column=int, height=int)
    cpdef int plan(self, int effort) except? -1
    cpdef int plan_only(self, int play) except? -1
    cdef int _add(self, int heights, int top, int parent, int card) except -1
    @cython.locals(rank=int)
    cpdef void go_on(self, Chains planner, int option, int card)
    @cython.locals(distance=int)
    cdef int _distance(self, int rank, int other) noexcept
    @cython.locals(rank=int, column=int, starters=int, dealt=int, tops=int)
    cdef int _value(self, int heights) noexcept
    @cython.locals(rank=int, column=int, left=int, height=int, depth=int)
    cdef int _count(self, int heights) noexcept
    @cython.locals(n=int, rank=int, depth=int, first=int, second=int, dealt=int)
    cdef void _describe_column(self, int foot, int height) noexcept
