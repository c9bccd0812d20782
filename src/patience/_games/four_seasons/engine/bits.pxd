cdef int NO_CARD, SPACE, UP, WASTE, NO_ACE
cdef long long DECK, _EVEN_RANKS
cdef long long[53] CARD
cdef long long[13] RANK
cdef long long[4] SUIT
cdef int[67] _BIT_BY_REMAINDER
cdef int[16] _FOUR_BIT_COUNTS

cdef int lowest(long long cards) noexcept
cdef int of_rank(long long cards, int rank) noexcept
cdef long long rank_counts(long long cards) noexcept
cdef int of_suit(long long cards, int suit) noexcept
cdef int ahead_of(long long cards, int card) noexcept
cdef long long held_back_by(long long cards) noexcept
cdef long long wanted(long long up) noexcept
cdef int count(long long cards) noexcept
cdef long long with_turn(long long waste, int dealt) noexcept
cdef long long waste_of(long long waste_and_turn) noexcept
cdef int turn_of(long long waste_and_turn) noexcept
