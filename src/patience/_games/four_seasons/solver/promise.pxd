cimport cython

from patience._games.four_seasons.engine cimport bits
from patience._games.four_seasons.engine.judge cimport Judge
from patience._games.four_seasons.engine.rows cimport Rows
from patience._games.four_seasons.engine.table cimport Table

cdef int _CARD_UP, _CARD_IN_WASTE, _TURN_TO_WAIT, _SAME_STAGE, _SAME_WASTE
cdef int _ENDGAME_STEP, _JUDGING_WORK
cdef int[4096] _ROOTS

cdef int root_of(int count) noexcept


@cython.final
cdef class Promise:
    cdef Table table
    cdef Judge judge
    cdef Rows tallies
    cdef int[52] release
    cdef int lean
    cdef long long work

    cdef int of_table(self, int parent) noexcept
    @cython.locals(total=int, wait=int)
    cdef int _leaning(self) noexcept
    cdef int _tally(self, long long up) noexcept
