cimport cython

from patience._games.four_seasons.engine.judge cimport Judge
from patience._games.four_seasons.engine.storage cimport HashTable
from patience._games.four_seasons.engine.table cimport Table
from patience._engine cimport bits

cdef int _CARD_UP, _CARD_IN_WASTE, _TURN_TO_WAIT, _SAME_STAGE, _SAME_WASTE
cdef int _WASTE_AND_TURN, _UP, _COUNT, _ENDGAME_STEP, _JUDGING_WORK
cdef int[4096] _ROOTS

cdef int root_of(int count) noexcept


@cython.final
cdef class Priorities:
    cdef Table table
    cdef Judge judge
    cdef HashTable tallies
    cdef int[52] release
    cdef int lean
    cdef long long work

    cdef int of_table(self, int parent) except? -1
    @cython.locals(total=int, wait=int)
    cdef int _leaning(self) noexcept
    cdef int _tally(self, long long up) except -1
