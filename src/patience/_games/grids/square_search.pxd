cimport cython

from patience._engine cimport bits
from patience._games.grids.square_evaluator cimport HandEvaluator

cdef int _BETWEEN_CHECKS


@cython.final
cdef class Annealer:
    cdef HandEvaluator game
    cdef int side, choices, total
    cdef long long starter, seed
    cdef long long[25] cards
    cdef int[25] free
    cdef long long[10] hands
    cdef int[10] points
    cdef readonly int best
    cdef readonly long long[25] solution

    @cython.locals(left=cython.longlong, tolerance=cython.longlong, one=int, other=int, before=int)
    cpdef void anneal(self, long long steps, int heat) noexcept
    cdef void _swap(self, int one, int other) noexcept
    cdef void _exchange(self, int one, int other, long long both) noexcept
    cdef void _change(self, int hand, long long both) noexcept
    cdef int _random(self, int bound) noexcept


@cython.final
cdef class BranchAndBound:
    cdef int hands, leading, lead, filled
    cdef object should_stop
    cdef bint[11] is_twin
    cdef int[100] shared
    cdef int[110] first, last
    cdef long long[::1] pool
    cdef long long[10] chosen
    cdef readonly long long[10] solution
    cdef readonly int best
    cdef readonly long long work, positions
    cdef long long next_check

    @cython.locals(alike=int, end=int, same_way=int, across=int, made=int, top=int, place=int)
    cdef bint _fill(self, int hand, int points, int free) except -1
    cdef bint _is_hopeless(self, int hand, int same_way, int across) noexcept
    @cython.locals(points=int)
    cdef int _bound(self, int depth, int start, int end) noexcept
    @cython.locals(shares=int, room=int, cards=int, covered=cython.longlong)
    cdef int _bound_twins(self, int first, int last, int twins) noexcept
    @cython.locals(
        now=int, first=int, each=Py_ssize_t,
        cards=cython.longlong, option=cython.longlong, common=cython.longlong,
    )
    cdef int _filter(self, int depth, int start, int end, int place, Py_ssize_t free) noexcept
