cimport cython

from patience._games.four_seasons.engine cimport bits, unloading
from patience._games.four_seasons.engine.rows cimport Rows
from patience._games.four_seasons.engine.table cimport Table
from patience._games.four_seasons.solver cimport families
from patience._games.four_seasons.solver.families cimport Families


@cython.final
cdef class Prover:
    cdef Table table
    cdef readonly Families families
    cdef readonly Rows positions
    cdef Rows verdicts
    cdef list layers
    cdef readonly int progress, node, count
    cdef int waiting, dealt, family
    cdef bint gave_up, paused
    cdef long long waste, up, loose
    cdef long long[5] piles, fixed, draft

    cdef void _start(self) noexcept
    cpdef bint can_go_on(self) noexcept
    cpdef void run(self, long long work)
    cdef void _load(self, int node) noexcept
    @cython.locals(safe=cython.longlong)
    cdef void _expand(self) noexcept
    cdef long long _exposed(self) noexcept
    @cython.locals(cards=cython.longlong)
    cdef long long _buried(self) noexcept
    cdef void _keep_cross(self, long long waste, int dealt, long long up) noexcept
    cdef void _change_cross(
        self, int action, int card, long long waste, int dealt, long long up
    ) noexcept
    cdef bint _take(self, int card, int slot, int run) noexcept
    cdef void _narrow(self, int rank) noexcept
    @cython.locals(loose=cython.longlong)
    cdef void _reach(self, long long waste, int dealt, long long up, int family, int slots) noexcept
    @cython.locals(layer=Rows, step=int)
    cdef void _save(
        self, long long waste, int dealt, long long up, int family, long long loose
    ) noexcept
    cdef bint _can_unload(self, long long up, long long waste, int dealt) noexcept
