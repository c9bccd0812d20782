cimport cython

from patience._games.four_seasons.engine cimport bits
from patience._games.four_seasons.engine.rows cimport Rows
from patience._games.four_seasons.solver cimport relaxed
from patience._games.four_seasons.solver.relaxed cimport Relaxed


@cython.final
cdef class Prover:
    cdef Relaxed game
    cdef list layers
    cdef Rows layer
    cdef int progress, node, waiting
    cdef readonly long long positions
    cdef bint gave_up

    cpdef bint can_go_on(self) noexcept
    cpdef void run(self, long long work)
    @cython.locals(layer=Rows)
    cdef void _keep_children(self) noexcept
