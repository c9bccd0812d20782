cimport cython

from patience._games.four_seasons.engine cimport bits
from patience._games.four_seasons.engine.storage cimport HashTable
from patience._games.four_seasons.solver cimport relaxed
from patience._games.four_seasons.solver.relaxed cimport Relaxed


@cython.final
cdef class Prover:
    cdef Relaxed game
    cdef readonly HashTable this_turn
    cdef HashTable next_turn
    cdef readonly int turn
    cdef int visited
    cdef readonly long long positions
    cdef bint has_won

    cpdef bint can_go_on(self) noexcept
    cpdef bint proved_lost(self) noexcept
    cpdef void run(self, long long work)
    cpdef long long work(self) noexcept
    cdef int _turn_of_first(self) noexcept
    cdef int _visit(self, int row) except -1
