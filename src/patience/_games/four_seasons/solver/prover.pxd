cimport cython

from patience._games.four_seasons.engine cimport bits
from patience._games.four_seasons.engine.storage cimport HashTable
from patience._games.four_seasons.solver cimport relaxed
from patience._games.four_seasons.solver.relaxed cimport Relaxed


@cython.final
cdef class Prover:
    cdef Relaxed game
    cdef list layers
    cdef HashTable layer
    cdef int progress, node, waiting
    cdef readonly long long positions
    cdef bint has_won

    cpdef bint can_go_on(self) noexcept
    cpdef void run(self, long long work)
    @cython.locals(layer=HashTable)
    cdef int _keep_children(self) except -1
