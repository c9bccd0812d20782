cimport cython

from patience._games.four_seasons.engine.storage cimport Array, HashTable
from patience._games.four_seasons.engine.table cimport Table
from patience._games.four_seasons.engine.tree cimport Tree
from patience._games.four_seasons.engine.unloading cimport Unloading
from patience._games.four_seasons.solver cimport priorities, shapes
from patience._games.four_seasons.solver.agenda cimport Agenda
from patience._games.four_seasons.solver.families cimport Families
from patience._games.four_seasons.solver.guide cimport Guide
from patience._games.four_seasons.solver.priorities cimport Priorities

cdef int _FAMILY, _PRIORITY, _MEMBERS, _SERVING, _LEAN, _GUIDED_LEAN, _SHUFFLE_COST


@cython.final
cdef class Finder:
    cdef Table table
    cdef Priorities priorities
    cdef Families families
    cdef Unloading unloading
    cdef Tree tree
    cdef Guide guide
    cdef HashTable groups
    cdef Array group_of
    cdef Agenda agenda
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
