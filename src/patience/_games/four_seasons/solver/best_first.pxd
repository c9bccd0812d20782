cimport cython

from patience._engine cimport bits
from patience._games.four_seasons.engine cimport bitboard
from patience._games.four_seasons.engine.bitboard cimport Bitboard, Tree
from patience._games.four_seasons.engine.pruning cimport WastePruning
from patience._engine.storage cimport Array, HashTable
from patience._games.four_seasons.solver cimport frontier, shapes
from patience._games.four_seasons.solver.families cimport Families
from patience._games.four_seasons.solver.frontier cimport Frontier, Priorities

cdef int _WASTE_AND_TURN, _UP, _FAMILY, _ON_COURSE, _STRAY_COST
cdef int _PRIORITY, _MEMBERS, _NODES_PER_VISIT, _BIAS, _GUIDED_BIAS, _CROSS_MOVE_COST


@cython.final
cdef class Guide:
    cdef HashTable stages
    cdef long long[48] opening_waste

    cdef int priority_bonus(self, Bitboard board, int family) noexcept


@cython.final
cdef class WinSearch:
    cdef Bitboard board
    cdef Priorities priorities
    cdef Families families
    cdef WastePruning pruning
    cdef Tree tree
    cdef Guide guide
    cdef HashTable groups
    cdef Array group_of
    cdef Frontier frontier
    cdef int goal
    cdef readonly long long positions
    cdef long long effort

    cpdef bint can_go_on(self) noexcept
    cpdef void run(self, long long work)
    cpdef long long work(self) noexcept
    @cython.locals(child=int)
    cdef int _expand(self, int node) except -1
    cdef int _consider(self, int node, int before) except -1
    cdef int _priority(self, int before) except? -1
    cdef int _push(self, int node, int group) except -1
