cimport cython

from patience._engine cimport bits
from patience._games.four_seasons.engine cimport bitboard
from patience._games.four_seasons.engine.bitboard cimport Bitboard
from patience._engine.storage cimport Array

cdef int[1024] _TOP
cdef long long _ONES


cdef int run_in(long long shape, int slot) noexcept
cdef int top_of(int run) noexcept
cdef bint takes(int run, int rank, int ace) noexcept
cdef int with_top(int run, int rank) noexcept
cdef int without_top(int run) noexcept
cdef long long with_run(long long shape, int slot, int run) noexcept
@cython.locals(a=int, b=int, c=int, d=int, e=int)
cdef long long in_order(long long shape) noexcept
@cython.locals(shape=cython.longlong, run=int)
cdef long long shape_of(Bitboard board) noexcept
cdef void lay_out(long long shape, Bitboard board) noexcept
@cython.locals(total=int)
cdef int neatness(long long shape) noexcept
cdef long long uncovered(long long shape) noexcept


@cython.final
cdef class CardPlaces:
    cdef long long[4] options

    cdef void clear(self) noexcept
    cdef void copy(self, CardPlaces other) noexcept
    cdef void load(self, Array rows, Py_ssize_t row, Py_ssize_t column) noexcept
    cdef void store(self, Array rows, Py_ssize_t row, Py_ssize_t column) noexcept
    cdef void allow(self, long long cards, long long places) noexcept
    cdef long long places_of(self, int card) noexcept
    cdef void forget(self, int card) noexcept
    @cython.locals(cards=cython.longlong)
    cdef long long placed_cards(self) noexcept
    @cython.locals(places=cython.longlong)
    cdef void follow(self, Array rows, Py_ssize_t row, Py_ssize_t column) noexcept
    cdef void close(self) noexcept

cdef long long _whole_ranks(long long cards, int suit) noexcept


@cython.final
cdef class NumberedShape:
    cdef long long runs
    cdef long long[5] places

    cdef int run_in(self, int slot) noexcept
    cdef long long shape(self) noexcept
    cdef void number(self, long long shape) noexcept
    @cython.locals(run=int, card=int)
    cdef void read(self, Bitboard board) noexcept
    cdef void load(self, Array rows, Py_ssize_t row, Py_ssize_t column) noexcept
    cdef void store(self, Array rows, Py_ssize_t row, Py_ssize_t column) noexcept
    cdef int lift(self, int slot) noexcept
    cdef void drop(self, int place, int slot) noexcept
    cdef void match(self, NumberedShape other, CardPlaces card_places) noexcept
