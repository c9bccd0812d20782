cimport cython

from patience._engine.storage cimport Array

cdef int _LINKS, _MOVE, _LAST_QUEUE, _LONGEST_GAME, _SLIPS, _LONGEST_TIDIED
cdef long long _LOW_HALF


cdef class Search:
    cdef Array links
    cdef int[1024] heads
    cdef public int greed
    cdef readonly int best
    cdef int waiting, worst, lowest, greedy_left, sweep, node, winner, length
    cdef bint is_logging, skips_deals
    cdef list log
    cdef int[::1] plays

    @cython.locals(queue=int)
    cdef void forget(self) noexcept
    cdef int expand(self) except -1
    cdef int retrace(self, int node, long long move) except -1
    cdef void rewind(self) noexcept
    cdef int attempt(self, int play) noexcept
    cdef bint is_won(self) noexcept
    @cython.locals(parent=cython.longlong, queue=int)
    cdef int push(self, long long move, int estimate, bint is_won) except -1
    cpdef str run(self, int steps)
    @cython.locals(queue=int)
    cpdef double stumble(self, int luck)
    cdef int _parent(self, int node) noexcept
    cdef int _next_queue(self) noexcept
    cdef int note(self, int card, int place) except -1
    @cython.locals(n=int, total=int)
    cdef int _cost(self, int end) noexcept
    @cython.locals(n=int, later=int, way=int, first=int, second=int)
    cdef bint _drop_detours(self) noexcept
    @cython.locals(n=int, later=int)
    cdef void _deal_less(self)
    @cython.locals(play=int, step=int)
    cdef void _shift(self, int old, int to) noexcept
