cimport cython


@cython.final
cdef class Network:
    cdef short[4096] hidden_weights
    cdef int[32] biases
    cdef long long[32] output
    cdef short[::1] feature_weights
    cdef short[128] sums, activations
    cdef short[8192] saved
    cdef int[1024] added
    cdef int count, summed

    cdef void clear(self) noexcept
    cdef void add(self, int feature) noexcept
    @cython.locals(place=int)
    cdef void note(self, int kind, int first, int second, int third) noexcept
    cdef void save(self, Py_ssize_t slot) noexcept
    cdef void restore(self, Py_ssize_t slot) noexcept
    @cython.locals(half=cython.short[64], row=Py_ssize_t, start=Py_ssize_t)
    cdef void _sum_rows(self) noexcept
    @cython.locals(total=cython.longlong, weighted=int)
    cdef int value(self) noexcept
