cimport cython

from patience._engine cimport bits
from patience._engine.storage cimport Array
from patience._games.piles.coach.evaluator cimport Evaluator
from patience._games.piles.solver.stacks cimport cardset

cdef int _SURE, _UP, _NODE, _MOVE, _VALUE, _PATIENCE
cdef cardset[53] _CARD


cdef class Planner(Evaluator):
    cdef Array options, at_once
    cdef cardset[3] goal
    cdef readonly int chosen, value

    @cython.locals(node=int)
    cpdef int plan(self, int effort) except? -1
    cpdef int plan_only(self, int play) except? -1
    cdef void _forget_options(self) noexcept
    cdef int _visit(self) except -1
    @cython.locals(cards=cardset)
    cdef bint _turns_safely(self) except -1
    @cython.locals(way=int)
    cdef int _try(self, int card, int place, cardset supplied) except -1
    cdef int _uncover(self, long long move) except -1
    cdef int _take(self, int option) except -1
    @cython.locals(n=int)
    cpdef void go_on(self, Planner planner, int option, int card)
    cdef bint is_won(self) noexcept
