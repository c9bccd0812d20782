cimport cython

from patience._engine cimport bits
from patience._engine.network cimport Network
from patience._games.grids.squares.reader cimport Reader

cdef int _GRAIN, _TRAITS, _KINDS, _STAGE, _HAND, _CROSSING
cdef int[53] _FEW_OR_MANY


@cython.final
cdef class Glance:
    cdef Reader reader
    cdef Network network
    cdef readonly int side, open_spots, banked
    cdef long long unseen
    cdef long long[10] hands
    cdef int[10] slots, gaps
    cdef long long[20] read_hand, read_unseen, wants
    cdef int[20] worth, kind, lean
    cdef int[60] traits

    cpdef void change(self, int spot, int card, int step) noexcept
    cdef bint is_choice(self, int spot) noexcept
    @cython.locals(other=int)
    cdef bint _has_twin(self, int hand, int first) noexcept
    @cython.locals(hand=int, slot=int, lean=int, trait=int, row=int, column=int, is_second=bint)
    cpdef int estimate(self) noexcept
    cdef void _add_crossing(self, int row, int column, int lean) noexcept
    cdef int _read(self, int hand) noexcept
