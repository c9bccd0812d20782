from patience._engine.network cimport Network


cdef class Reader:
    cdef readonly int side
    cdef bint is_sided
    cdef int worth, kind, lean
    cdef int[3] traits
    cdef long long wants

    cpdef int points(self, long long hand, long long starter) noexcept
    cdef void read(self, long long hand, long long unseen) noexcept
    cdef int read_deck(self, long long unseen, Network network) noexcept
