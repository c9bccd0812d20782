cimport cython

cdef int _COUNT_BITS
cdef long long _OVERDRAWN

cdef bint _holds(long long pile, long long part) noexcept


@cython.final
cdef class Hands:
    cdef readonly int count
    cdef int piles
    cdef long long[::1] fills
    cdef signed char[::1] points, points_by_pile, bounds
    cdef int[6] starts, perfect
    cdef readonly long long positions

    cdef Py_ssize_t _slot(self, int hand, long long pile) noexcept
    cdef int worth(self, int hand, long long pile) noexcept
    cdef int bound(self, int hand, long long pile) noexcept
    @cython.locals(best=int, fill=int)
    cdef int _best_share(self, int hand, long long pile) noexcept
    cdef bint is_hopeless(self, int hand, int fill, int target) noexcept


cdef list _twins(Hands columns, gaps)


@cython.final
cdef class Arranger:
    cdef Hands rows, columns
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
    cdef bint _share(self, int column, long long pile, int needed) noexcept
    cdef int _first_fill(self, int column) noexcept
    @cython.locals(row=int, column=int, value=int, card=cython.longlong, found=bint)
    cdef bint _lay(self, int gap, long long pile, long long laid, int needed) noexcept
