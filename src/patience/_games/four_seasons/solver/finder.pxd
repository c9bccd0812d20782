cimport cython

from patience._games.four_seasons.engine cimport bits, unloading
from patience._games.four_seasons.engine.judge cimport Judge
from patience._games.four_seasons.engine.rows cimport Rows
from patience._games.four_seasons.engine.table cimport Table
from patience._games.four_seasons.engine.tree cimport Tree
from patience._games.four_seasons.solver cimport families
from patience._games.four_seasons.solver.families cimport Families
from patience._games.four_seasons.solver.queues cimport Queues

cdef int _STALENESS, _SHUFFLE, _BURST, _MODE, _WASTES, _END, _GAIN, _PRESS, _LOOSE, _LAG

cdef int root(int n) noexcept

@cython.final
cdef class Finder:
    cdef Table table
    cdef Judge judge
    cdef readonly Tree tree
    cdef Queues queues
    cdef readonly Families families
    cdef readonly Rows stocks, classes
    cdef int[::1] class_of
    cdef readonly int goal, waiting, turn, served
    cdef readonly long long work

    cpdef void run(self, long long work)
    cpdef bint can_go_on(self) noexcept
    @cython.locals(child=int)
    cdef void _expand(self, int node) noexcept
    cdef void _bump(self, int row) noexcept
    cdef int _priority(self, int kin) noexcept
    cdef void _push(self, int node, int kin) noexcept
    @cython.locals(beneath=cython.longlong)
    cdef int _pressure(self) noexcept
    @cython.locals(fixed=cython.longlong, value=int)
    cdef void _consider(self, int node, int parent) noexcept
