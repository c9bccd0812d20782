cimport cython

from patience._games.four_seasons.engine.storage cimport Array
from patience._engine cimport bits

cdef long long _ONES


@cython.final
cdef class Seating:
    cdef long long[4] options

    cdef void clear(self) noexcept
    cdef void copy(self, Seating other) noexcept
    cdef void load(self, Array rows, Py_ssize_t row, Py_ssize_t column) noexcept
    cdef void store(self, Array rows, Py_ssize_t row, Py_ssize_t column) noexcept
    cdef void allow(self, long long cards, long long seats) noexcept
    cdef long long seats_of(self, int card) noexcept
    cdef void forget(self, int card) noexcept
    @cython.locals(cards=cython.longlong)
    cdef long long seated(self) noexcept
    @cython.locals(seats=cython.longlong)
    cdef void follow(self, Array rows, Py_ssize_t row, Py_ssize_t column) noexcept
    cdef void close(self) noexcept

cdef long long _whole_ranks(long long cards, int suit) noexcept
