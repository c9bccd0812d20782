cimport cython

from patience._games.four_seasons.engine cimport room
from patience._games.four_seasons.engine.storage cimport HashTable
from patience._games.four_seasons.engine.table cimport Table
from patience._engine cimport bits

cdef int _WASTE, _UP, _DEADLINE, _REMEMBERED


@cython.final
cdef class Unloading:
    cdef Table table
    cdef HashTable deadlines

    cdef bint is_possible(self, long long up, long long waste, int dealt) except -1
    @cython.locals(row=int, last=int)
    cdef int _deadline(self, long long up, long long waste, int dealt) except -1
