cimport cython

from patience._games.four_seasons.engine cimport packed
from patience._games.four_seasons.engine.storage cimport Array
from patience._games.four_seasons.engine.table cimport Table
from patience._games.four_seasons.solver cimport shapes
from patience._games.four_seasons.solver.seating cimport Seating
from patience._engine cimport bits


@cython.final
cdef class Layout:
    cdef long long runs
    cdef long long[5] seats

    cdef int run_in(self, int slot) noexcept
    cdef long long shape(self) noexcept
    cdef void number(self, long long shape) noexcept
    @cython.locals(run=int, card=int)
    cdef void read(self, Table table) noexcept
    cdef void load(self, Array rows, Py_ssize_t row, Py_ssize_t column) noexcept
    cdef void store(self, Array rows, Py_ssize_t row, Py_ssize_t column) noexcept
    cdef int lift(self, int slot) noexcept
    cdef void drop(self, int seat, int slot) noexcept
    cdef void match(self, Layout other, Seating seating) noexcept
