cimport cython

from patience._games.four_seasons.engine cimport packed
from patience._games.four_seasons.engine.storage cimport HashTable
from patience._games.four_seasons.engine.table cimport Table
from patience._games.four_seasons.solver cimport relaxed, shapes
from patience._games.four_seasons.solver.agenda cimport Agenda
from patience._games.four_seasons.solver.priorities cimport Priorities
from patience._games.four_seasons.solver.relaxed cimport Relaxed

cdef int _PARENT, _SERVING


@cython.final
cdef class Scout:
    cdef Relaxed game
    cdef Table table
    cdef Priorities priorities
    cdef HashTable nodes
    cdef Agenda agenda
    cdef int goal
    cdef readonly long long positions

    cpdef bint can_go_on(self) noexcept
    cpdef void run(self, long long work)
    cpdef long long work(self) noexcept
    cdef int _add_children(self, int parent) except -1
    cdef int _consider(self, int node, int parent) except -1
