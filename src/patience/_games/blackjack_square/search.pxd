cimport cython

cdef int _COUNT_BITS
cdef long long _OVERDRAWN

cdef bint _contains(long long cards, long long part) noexcept


@cython.final
cdef class HandBounds:
    cdef readonly int count
    cdef int multisets
    cdef long long[::1] fills
    cdef signed char[::1] points, points_by_fill, bounds
    cdef int[6] starts, perfect
    cdef readonly long long positions

    cdef Py_ssize_t _slot(self, int hand, long long cards) noexcept
    cdef int worth(self, int hand, long long cards) noexcept
    cdef int bound(self, int hand, long long cards) noexcept
    @cython.locals(best=int, fill=int)
    cdef int _best_split(self, int hand, long long cards) noexcept
    cdef bint is_hopeless(self, int hand, int fill, int target) noexcept


cdef list _twins(HandBounds columns, gaps)


@cython.final
cdef class TargetSearch:
    cdef HandBounds rows, columns
    cdef long long[11] singles
    cdef int[17] row_of, column_of
    cdef int[5] twins, chosen
    cdef long long[5] shares
    cdef long long kept
    cdef readonly int[16] values
    cdef readonly long long positions

    cpdef int bound(self, long long kept) noexcept
    cpdef bint reaches(self, long long kept, int target) noexcept
    @cython.locals(fill=int, share=cython.longlong, lacking=int)
    cdef bint _choose(self, int column, long long cards, int needed) noexcept
    cdef int _first_fill(self, int column) noexcept
    @cython.locals(row=int, column=int, value=int, card=cython.longlong, found=bint)
    cdef bint _order(self, int gap, long long cards, long long laid, int needed) noexcept
