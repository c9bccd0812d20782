cimport cython

from patience._games.four_seasons.engine.rows cimport Rows
from patience._games.four_seasons.engine.table cimport Table
from patience._games.four_seasons.engine.tree cimport Tree
from patience._games.four_seasons.engine.unloading cimport Unloading
from patience._games.four_seasons.solver cimport promise, shapes
from patience._games.four_seasons.solver.agenda cimport Agenda
from patience._games.four_seasons.solver.families cimport Families
from patience._games.four_seasons.solver.plan cimport Plan
from patience._games.four_seasons.solver.promise cimport Promise

cdef int _PRIORITY, _MEMBERS, _SERVING, _LEAN, _GUIDED_LEAN, _SHUFFLE_COST


@cython.final
cdef class Finder:
    cdef Table table
    cdef Promise promise
    cdef Families families
    cdef Unloading unloading
    cdef Tree tree
    cdef Plan plan
    cdef Rows kins
    cdef int[::1] kin_of
    cdef Agenda agenda
    cdef int goal
    cdef readonly long long positions
    cdef long long effort

    cpdef bint can_go_on(self) noexcept
    cpdef void run(self, long long work)
    cpdef long long work(self) noexcept
    @cython.locals(child=int)
    cdef void _expand(self, int node) noexcept
    cdef void _consider(self, int node, int before) noexcept
    cdef int _priority(self, int before) noexcept
    cdef void _push(self, int node, int kin) noexcept
