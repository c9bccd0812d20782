cimport cython

from patience._games.four_seasons.engine cimport bits
from patience._games.four_seasons.engine.rows cimport Rows
from patience._games.four_seasons.engine.table cimport Table
from patience._games.four_seasons.engine.unloading cimport Unloading
from patience._games.four_seasons.solver cimport families, shapes
from patience._games.four_seasons.solver.families cimport Families

cdef int STOCK, UP, FAMILY, WIDTH, _MOST_CHILDREN


@cython.final
cdef class Relaxed:
    cdef Table table
    cdef Unloading unloading
    cdef readonly Families families
    cdef long long[::1] children
    cdef int count
    cdef long long listed

    cpdef long long work(self) noexcept
    cdef bint is_complete(self) noexcept
    cdef long long child(self, int number, int column) noexcept
    cdef void draft_child(self, int number, Rows rows) noexcept
    cdef void list_start(self) noexcept
    @cython.locals(
        stock=cython.longlong, up=cython.longlong, family=int, waste=cython.longlong, dealt=int,
        hand_card=int, waste_card=int, hand=cython.longlong, top=cython.longlong,
        safe=cython.longlong,
    )
    cdef void list_children(self, Rows rows, int row) noexcept
    cdef void _change(self, long long stock, long long up, int family, int action) noexcept
    cdef bint _can_unload(self, long long stock, long long up) noexcept
    cdef void _keep(self, long long stock, long long up, int family) noexcept
