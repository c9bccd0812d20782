cimport cython

from patience._games.four_seasons.engine cimport packed
from patience._games.four_seasons.engine.storage cimport Array, HashTable
from patience._games.four_seasons.engine.table cimport Table
from patience._games.four_seasons.engine.unloading cimport Unloading
from patience._games.four_seasons.solver.exits cimport Exits
from patience._games.four_seasons.solver.families cimport Families
from patience._games.four_seasons.solver.layout cimport Layout
from patience._games.four_seasons.solver.seating cimport Seating
from patience._engine cimport bits

cdef int WASTE_AND_TURN, UP, FAMILY, SEATING, WIDTH


@cython.final
cdef class Relaxed:
    cdef Table table
    cdef Families families
    cdef Exits exits
    cdef Unloading unloading
    cdef Array children
    cdef Seating before, after
    cdef int family
    cdef long long offers

    cdef long long work(self) noexcept
    @cython.locals(table=Table, layout=Layout)
    cdef int list_start(self) except -1
    cdef void draft_child(self, int number, HashTable rows) noexcept
    @cython.locals(
        up=cython.longlong, hand_card=int, waste_card=int, hand=cython.longlong,
        top=cython.longlong, safe=cython.longlong,
    )
    cdef int list_children(self, HashTable rows, int row) except -1
    cdef int _offer(self, long long waste, int dealt, long long up) except -1
    @cython.locals(exits=Exits, after=Seating, joins=bint)
    cdef int _offer_ways(self, long long waste, int dealt, long long up, int card) except -1
    cdef int _keep(
        self, long long waste, int dealt, long long up, int family, Seating seating
    ) except -1
