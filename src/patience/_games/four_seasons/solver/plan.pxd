cimport cython

from patience._games.four_seasons.engine cimport bits
from patience._games.four_seasons.engine.rows cimport Rows
from patience._games.four_seasons.engine.table cimport Table

cdef int _ON_PLAN, _STRAY_COST


@cython.final
cdef class Plan:
    cdef Rows stages
    cdef long long[48] opening_waste

    cdef int pull(self, Table table) noexcept
