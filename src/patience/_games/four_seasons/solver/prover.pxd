cimport cython

from patience._games.four_seasons.engine cimport packed
from patience._games.four_seasons.engine.storage cimport HashTable
from patience._games.four_seasons.solver cimport relaxed
from patience._games.four_seasons.solver.relaxed cimport Relaxed
from patience._engine cimport bits


@cython.final
cdef class Prover:
    cdef Relaxed game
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
