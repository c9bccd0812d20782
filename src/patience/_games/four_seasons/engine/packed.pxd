from patience._engine cimport bits

cdef int NO_CARD, SPACE, UP, WASTE, NO_ACE

cdef int ahead_of(long long cards, int card) noexcept
cdef long long held_back_by(long long cards) noexcept
cdef long long wanted(long long up) noexcept
cdef long long with_turn(long long waste, int dealt) noexcept
cdef long long waste_of(long long waste_and_turn) noexcept
cdef int turn_of(long long waste_and_turn) noexcept
