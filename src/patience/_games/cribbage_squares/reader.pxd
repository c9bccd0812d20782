cimport cython

from patience._engine cimport bits
from patience._engine.network cimport Network
from patience._games.grids.squares.reader cimport Reader

cdef int _UNIT, _JACK, _SUIT_TRAITS, _GAIN_TRAITS
cdef int[52] _NUMBERING
cdef int[4] _SMALLER_HANDS


cdef class CribbageReader(Reader):
    cdef int[16] sums
    cdef int[15] counts
    cdef int number

    @cython.locals(points=int)
    cpdef int points(self, long long hand, long long starter) noexcept
    @cython.locals(points=int, gains=int, gain=int, rank=int, each=int, is_flushing=bint)
    cdef void read(self, long long hand, long long unseen) noexcept
    cdef int read_deck(self, long long unseen, Network network) noexcept
    @cython.locals(pairs=int, size=int, value=int, before=int, total=int, rank=int)
    cdef int _count(self, long long cards) noexcept
    @cython.locals(length=int, ways=int)
    cdef int _runs(self) noexcept
