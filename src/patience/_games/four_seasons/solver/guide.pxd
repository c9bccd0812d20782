cimport cython

from patience._games.four_seasons.engine cimport packed
from patience._games.four_seasons.engine.storage cimport HashTable
from patience._games.four_seasons.engine.table cimport Table
from patience._engine cimport bits

cdef int _WASTE_AND_TURN, _UP, _FAMILY, _ON_COURSE, _STRAY_COST


@cython.final
cdef class Guide:
    cdef HashTable stages
    cdef long long[48] opening_waste

    cdef int pull(self, Table table, int family) noexcept
