cimport cython

cdef int _FIRST_BITS
cdef unsigned long long _SCATTER


cdef class Array:
    cdef long long[::1] cells
    cdef Py_ssize_t width, capacity
    cdef readonly int size
    cdef object memory, block

    cdef long long get(self, Py_ssize_t row, Py_ssize_t column) noexcept
    cdef void put(self, Py_ssize_t row, Py_ssize_t column, long long value) noexcept
    cdef int append(self) except -1
    cdef void _enlarge(self)


@cython.final
cdef class HashTable(Array):
    cdef Py_ssize_t keys, mask
    cdef int bits, tag
    cdef bint was_added
    cdef int[::1] slots
    cdef long long[8] draft

    @cython.locals(bits=int)
    cdef int clear(self) except -1
    cdef int find(self) noexcept
    cdef int add(self) except -1
    @cython.locals(entry=int, mixed=cython.ulonglong)
    cdef Py_ssize_t _slot_for_draft(self) noexcept
    cdef Py_ssize_t _first_slot(self, unsigned long long mixed) noexcept
    @cython.locals(column=Py_ssize_t)
    cdef bint _has_drafted_keys(self, int row) noexcept
    @cython.locals(slot=Py_ssize_t, mixed=cython.ulonglong)
    cdef int _reindex(self, int bits) except -1
