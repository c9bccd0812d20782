cimport cython

from patience._engine cimport bits
from patience._games.four_seasons.engine cimport bitboard
from patience._games.four_seasons.engine.bitboard cimport Bitboard
from patience._games.four_seasons.engine.pruning cimport WastePruning
from patience._engine.storage cimport Array, HashTable
from patience._games.four_seasons.solver cimport shapes
from patience._games.four_seasons.solver.families cimport Families, FamilyGraph
from patience._games.four_seasons.solver.frontier cimport Frontier, Priorities
from patience._games.four_seasons.solver.shapes cimport CardPlaces, NumberedShape

cdef int WASTE_AND_TURN, UP, FAMILY, PLACES, WIDTH
cdef int _PARENT, _NODES_PER_VISIT


@cython.final
cdef class RelaxedGame:
    cdef Bitboard board
    cdef Families families
    cdef FamilyGraph graph
    cdef WastePruning pruning
    cdef Array children
    cdef CardPlaces before, after
    cdef int family
    cdef long long offers

    cdef long long work(self) noexcept
    @cython.locals(board=Bitboard, numbered=NumberedShape)
    cdef int list_start(self) except -1
    cdef void draft_child(self, int number, HashTable rows) noexcept
    @cython.locals(
        up=cython.longlong, hand_card=int, waste_card=int, hand=cython.longlong,
        top=cython.longlong, safe=cython.longlong,
    )
    cdef int list_children(self, HashTable rows, int row) except -1
    cdef int _offer(self, long long waste, int dealt, long long up) except -1
    @cython.locals(graph=FamilyGraph, after=CardPlaces, joins=bint)
    cdef int _offer_edges(self, long long waste, int dealt, long long up, int card) except -1
    cdef int _keep(
        self, long long waste, int dealt, long long up, int family, CardPlaces card_places
    ) except -1


@cython.final
cdef class RelaxedWinSearch:
    cdef RelaxedGame game
    cdef Bitboard board
    cdef Priorities priorities
    cdef HashTable nodes
    cdef Frontier frontier
    cdef int goal
    cdef readonly long long positions

    cpdef bint can_go_on(self) noexcept
    cpdef void run(self, long long work)
    cpdef long long work(self) noexcept
    cdef int _add_children(self, int parent) except -1
    cdef int _consider(self, int node, int parent) except -1


@cython.final
cdef class Prover:
    cdef RelaxedGame game
    cdef list layers
    cdef int steps_left, visited, waiting
    cdef readonly long long positions
    cdef bint has_won

    cpdef bint can_go_on(self) noexcept
    cpdef bint proved_lost(self) noexcept
    @cython.locals(layer=HashTable)
    cpdef void run(self, long long work)
    cpdef long long work(self) noexcept
    cdef int _steps_left_in(self, int child) noexcept
    @cython.locals(layer=HashTable)
    cdef int _keep_children(self) except -1
