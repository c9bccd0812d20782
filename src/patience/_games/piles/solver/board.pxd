cimport cython

from patience._engine cimport bits
from patience._engine.storage cimport HashTable
from patience._games.piles.solver.search cimport Search

ctypedef long long cardset

cdef int _SPACE, _CELL, _UP, _DEAL, _TALON, _FACE_DOWN, _NO_CARD
cdef cardset _DECK
cdef cardset[53] _CARD
cdef int[52] _WORD, _SHIFT
cdef int _NOT_UP, _IN_TALON, _IN_USE, _ON_LOWER, _OUT_OF_RUN, _ON_WANTED


cdef class Board(Search):
    cdef HashTable table
    cdef object rules
    cdef bint is_plain, open_stock, groups, kings_only, take_back, is_single, wrap
    cdef int columns, cells, draw, passes, start_rank, dealt
    cdef int cursor, turns, top, spaces, free_cells, changes
    cdef long long depth
    cdef long long[6] words, first_words, saved_words
    cdef long long[8] saved
    cdef int[52] under, dealt_under, order, column
    cdef int[128] moved
    cdef cardset[13] neighbours
    cdef cardset[52] held, holders
    cdef cardset fill_spaces, tableau, covered, in_cells, up, talon, face_down

    @cython.locals(word=int, wide=cython.longlong)
    @cython.final
    cdef void _write(self, int card, int code) noexcept
    @cython.final
    cdef void _write_counters(self) noexcept
    @cython.locals(card=int, code=int)
    @cython.final
    cdef void _read(self) noexcept
    @cython.final
    cdef void _enter(self, int card, int place) noexcept
    @cython.locals(n=int)
    @cython.final
    cdef void _load(self, int node) noexcept
    @cython.locals(n=int)
    @cython.final
    cdef void _keep(self) noexcept
    @cython.locals(n=int)
    @cython.final
    cdef void _restore(self) noexcept
    @cython.final
    cdef cardset _wanted(self) noexcept
    @cython.locals(cards=cardset)
    @cython.final
    cdef cardset _talon_tops(self) noexcept
    @cython.locals(n=int)
    @cython.final
    cdef int _next_in_stock(self) noexcept
    @cython.final
    cdef bint _can_deal(self) noexcept
    @cython.final
    cdef void _deal(self) noexcept
    @cython.locals(bit=cardset, old=int)
    @cython.final
    cdef void _move(self, int card, int place) noexcept
    @cython.final
    cdef int _make(self, int card, int place) except -1
    @cython.final
    cdef cardset _single_cards(self) noexcept
    @cython.final
    cdef cardset _returners(self) noexcept
    @cython.final
    cdef bint _run_goes_on(self, int card) noexcept
    @cython.final
    cdef int _most_carried(self, int place) noexcept
    @cython.final
    cdef bint _fills_space(self, int card) noexcept
    @cython.locals(cards=cardset)
    cdef int expand(self) except -1
    @cython.locals(card=int, size=int, targets=cardset)
    @cython.final
    cdef int _try_tableau(self, int top) except -1
    @cython.final
    cdef int _try(self, int card, int place, int cost) except -1
    @cython.locals(cards=cardset)
    @cython.final
    cdef int _play_up(self) except -1
    @cython.locals(cards=cardset, lower=cardset, ready=cardset)
    @cython.final
    cdef bint _is_safe(self, int card) noexcept
    @cython.locals(n=int)
    @cython.final
    cdef int _add(self, int play) except -1
    @cython.locals(rank=int, spare=int, spare_below=int, above=int)
    @cython.final
    cdef bint _lacks_neighbours(self) noexcept
    @cython.locals(total=int, tops=cardset)
    @cython.final
    cdef int _estimate(self) noexcept
    @cython.locals(size=int, total=int, lowest=int, depth=int)
    @cython.final
    cdef int _trouble(self, int card, cardset wanted) noexcept
    cdef int retrace(self, int node, long long move) except -1
    @cython.locals(n=int)
    cdef void rewind(self) noexcept
    cdef bint is_won(self) noexcept
    @cython.locals(card=int, place=int, size=int, is_legal=bint)
    cdef int attempt(self, int play) noexcept
    @cython.locals(card=int, size=int, tops=cardset)
    @cython.final
    cdef int _run_size(self, int base, int target) noexcept
