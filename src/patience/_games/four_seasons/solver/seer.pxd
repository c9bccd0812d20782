cimport cython

from patience._games.four_seasons.engine cimport bits, unloading
from patience._games.four_seasons.engine.judge cimport Judge
from patience._games.four_seasons.engine.table cimport Table

cdef int _COMING, _COMING_WAIT, _COMING_FIT, _LOAD, _SUIT_WAIT, _CROSS_RELEASE
cdef int _WASTE_RELEASE, _DEADLINE, _LAST_DEADLINE, _PILE_RELEASE, _PILE_FED
cdef int[49] _SPAN


cdef class Seer(Judge):
    cdef int[52] arrival, release

    cpdef void watch(self, Table table)
    cdef void describe_cards(self) noexcept
    cdef void _describe_hand(self) noexcept
    @cython.locals(part=cython.longlong)
    cdef void _describe_deadlines(self) noexcept
    @cython.locals(under=int)
    cdef void describe_pile(self, int top) noexcept
    cdef int _until(self, int turn) noexcept
    cdef int _until_first(self, long long cards) noexcept
