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
cdef int count(long long cards) noexcept
cdef int digit_sum(long long counts) noexcept
cdef long long sole_suit(long long cards) noexcept
