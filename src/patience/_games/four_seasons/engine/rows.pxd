cimport cython

cdef int _FIRST_BITS
cdef unsigned long long _SCATTER


@cython.final
cdef class Rows:
    cdef Py_ssize_t key_width, width, mask
    cdef readonly int size, capacity
    cdef int bits, tag
    cdef bint fresh
    cdef long long[::1] cells
    cdef int[::1] index
    cdef long long[12] draft

    cdef void clear(self) noexcept
    cdef long long get(self, Py_ssize_t row, Py_ssize_t column) noexcept
    cdef void put(self, Py_ssize_t row, Py_ssize_t column, long long value) noexcept
    cdef bint is_full(self) noexcept
    cdef int find(self) noexcept
    cdef int add(self) noexcept
    @cython.locals(entry=int)
    cdef Py_ssize_t _slot_for_draft(self) noexcept
    @cython.locals(mixed=cython.ulonglong)
    cdef Py_ssize_t _home_of(self, int row) noexcept
    cdef bint _has_drafted_key(self, int row) noexcept
    @cython.locals(slot=Py_ssize_t)
    cdef void _reindex(self, int bits) noexcept
