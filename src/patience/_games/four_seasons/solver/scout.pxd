cimport cython

from patience._games.four_seasons.engine cimport bits
from patience._games.four_seasons.engine.rows cimport Rows
from patience._games.four_seasons.engine.table cimport Table
from patience._games.four_seasons.solver cimport relaxed, shapes
from patience._games.four_seasons.solver.agenda cimport Agenda
from patience._games.four_seasons.solver.promise cimport Promise
from patience._games.four_seasons.solver.relaxed cimport Relaxed

cdef int _PARENT, _SERVING, _LEAN


@cython.final
cdef class Scout:
    cdef Relaxed game
    cdef Table table
    cdef Promise promise
    cdef Rows rows
    cdef Agenda agenda
    cdef int goal
    cdef readonly long long positions
    cdef bint gave_up

    cpdef bint can_go_on(self) noexcept
    cpdef void run(self, long long work)
    cpdef long long work(self) noexcept
    cdef void _keep_children(self, int parent) noexcept
    cdef void _consider(self, int node, int parent) noexcept
