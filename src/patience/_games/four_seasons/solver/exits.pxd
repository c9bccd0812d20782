cimport cython

from patience._games.four_seasons.engine.storage cimport Array
from patience._games.four_seasons.solver cimport shapes
from patience._games.four_seasons.solver.families cimport Families
from patience._games.four_seasons.solver.layout cimport Layout
from patience._games.four_seasons.solver.seating cimport Seating
from patience._engine cimport bits

cdef int _TARGET, _SEATS, _CHANGE, _UNLISTED


@cython.final
cdef class Exits:
    cdef Families families
    cdef Array ways, listings
    cdef Layout layout
    cdef Seating change
    cdef int first, end

    @cython.locals(column=int)
    cdef int list_ways(self, int family, int rank, bint joins) except -1
    cdef int target(self, int way) noexcept
    cdef bint follow(self, int way, int card, bint joins, Seating seating) noexcept
    @cython.locals(families=Families, layout=Layout, spare=int)
    cdef int _find_ways(self, int family, int rank, bint joins) except -1
    @cython.locals(way=int)
    cdef int _note(self, long long seats) except -1
