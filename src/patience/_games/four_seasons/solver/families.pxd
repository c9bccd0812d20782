cimport cython

from patience._engine cimport bits
from patience._engine.storage cimport Array, HashTable
from patience._games.four_seasons.solver cimport shapes
from patience._games.four_seasons.solver.shapes cimport CardPlaces, NumberedShape

cdef int _SHAPE, _FAMILY, _FIRST_MEMBER, _END_MEMBER, _NEATEST, _REACHABLE, _SWAPS
cdef int _TARGET, _PLACES, _CHANGE, _UNLISTED


@cython.final
cdef class Families:
    cdef int ace
    cdef long long work
    cdef HashTable members
    cdef Array numberings, families
    cdef NumberedShape numbered, kept
    cdef CardPlaces swaps

    cdef int first_member(self, int family) noexcept
    cdef int end_member(self, int family) noexcept
    cdef long long neatest(self, int family) noexcept
    cdef long long reachable(self, int family) noexcept
    cdef long long swaps_of(self, int family, int place) noexcept
    cdef int family_of(self, int member) noexcept
    cdef int member(self, long long shape) except -1
    cdef int classify(self, long long shape) except -1
    cdef void match(self, NumberedShape numbered, int member, CardPlaces card_places) noexcept
    cdef void rearrange(self, CardPlaces card_places, int family) noexcept
    @cython.locals(reachable=cython.longlong, member=int)
    cdef int _discover(self, long long shape) except -1
    @cython.locals(tried=int)
    cdef int _admit_neighbours(self, int member) except -1
    cdef int _admit(self) except -1


@cython.final
cdef class FamilyGraph:
    cdef Families families
    cdef Array edges, listings
    cdef NumberedShape numbered
    cdef CardPlaces change
    cdef int first, end

    @cython.locals(column=int)
    cdef int list_edges(self, int family, int rank, bint joins) except -1
    cdef int target(self, int edge) noexcept
    cdef bint follow(self, int edge, int card, bint joins, CardPlaces card_places) noexcept
    @cython.locals(families=Families, numbered=NumberedShape, spare=int)
    cdef int _find_edges(self, int family, int rank, bint joins) except -1
    @cython.locals(edge=int)
    cdef int _note(self, long long places) except -1
