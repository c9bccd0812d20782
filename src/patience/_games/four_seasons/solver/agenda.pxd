cimport cython

from patience._games.four_seasons.engine.storage cimport Array

cdef int _PRIORITY, _FIRST_CHILD, _SIBLING, _ENDGAME_SHARE


@cython.final
cdef class Agenda:
    cdef Array nodes
    cdef int[48] roots
    cdef int last_turn, serving, waiting, turn, served

    cdef int priority(self, int node) noexcept
    cdef int push(self, int turn, int node, int priority) except -1
    cdef int pop(self) noexcept
    @cython.locals(stack=int, root=int, first=int, second=int, rest=int)
    cdef int _meld_children(self, int node) noexcept
    cdef int _meld(self, int root, int other) noexcept
