cimport cython


@cython.final
cdef class Queues:
    cdef int[::1] cells
    cdef int[48] roots

    cdef bint is_empty(self, int turn) noexcept
    cdef int priority(self, int node) noexcept
    cdef void push(self, int turn, int node, int priority) noexcept
    cdef int pop(self, int turn) noexcept
    cdef int _meld(self, int root, int other) noexcept
