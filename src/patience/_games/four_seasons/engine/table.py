"""A position packed into a few sets of cards, and the moves that change it.

The cross is held without pile numbers, so the orders of its five piles are one position. It has
`tops`, and `bases`, which lie on nothing. Any other card lies on one of the next rank, whose suit
takes two bits to name: one is in the set `on_odd_suit`, and the other in `on_high_suit`.

A move is `card * 64 + target`, where the target is a card, SPACE, UP or WASTE.
"""

from collections.abc import Sequence

from patience._engine import bits
from patience._games.four_seasons.engine import packed
from patience._games.four_seasons.engine.storage import HashTable

_WASTE_AND_TURN, _UP, _BASES, _ON_ODD_SUIT, _ON_HIGH_SUIT, _TOPS = range(6)


class Table:
    def __init__(
        self, ace: int, cross: Sequence[Sequence[int]], waste: Sequence[int], hand: Sequence[int]
    ) -> None:
        """Piles run from the bottom up, and the hand is in dealing order. Other cards are up."""
        self.ace = ace
        self.face_down = False  # If it is set, the hand's card can only be dealt.
        self.order = [0] * 48  # The waste and then the hand, as they were or will be dealt.
        self.end = 0
        for card in (*waste, *hand):
            self.order[self.end] = card
            self.end += 1
        self.order[self.end] = packed.NO_CARD
        self.undealt = [0] * 48  # The hand at each turn.
        for turn in range(self.end - 1, -1, -1):
            self.undealt[turn] = self.undealt[turn + 1] | bits.CARD[self.order[turn]]

        self.dealt = len(waste)
        self.waste = self.undealt[0] & ~self.undealt[self.dealt]
        self.up = bits.DECK & ~self.undealt[0]
        self.tops = self.bases = self.on_odd_suit = self.on_high_suit = 0
        for pile in cross:
            target = packed.SPACE
            for card in pile:
                self.up &= ~bits.CARD[card]
                self.drop(card, target)
                target = card
        self.moves = [0] * 48

    def cross(self) -> int:
        return bits.DECK & ~(self.up | self.waste | self.undealt[self.dealt])

    def hand_size(self) -> int:
        return self.end - self.dealt

    def won(self) -> bool:
        return self.up == bits.DECK

    def top_of(self, waste: int, dealt: int) -> int:
        """The top card of a waste: the one that was dealt last."""
        if not waste:
            return packed.NO_CARD
        while not waste & bits.CARD[self.order[dealt - 1]]:
            dealt -= 1
        return self.order[dealt - 1]

    def under(self, card: int) -> int:
        """The card beneath this one in the cross."""
        if self.bases & bits.CARD[card]:
            return packed.NO_CARD
        suit = (self.on_odd_suit >> card & 1) + 2 * (self.on_high_suit >> card & 1)
        return ((card >> 2) + 1) % 13 * 4 + suit

    def holders(self, rank: int) -> int:
        """The cards that one of this rank may lie on."""
        above = (rank + 1) % 13
        return 0 if above == self.ace else bits.RANK[above]

    def held(self, rank: int) -> int:
        """The cards that may lie on one of this rank."""
        return 0 if rank == self.ace else bits.RANK[(rank + 12) % 13]

    def spaces(self) -> int:
        spaces = 5
        bases = self.bases
        while bases:
            bases &= bases - 1
            spaces -= 1
        return spaces

    def safe_cards(self, up: int) -> int:
        """The cards that can go up now without turning a won game into a lost one.

        A card that stays down is of use only to hold one of the rank below. It is safe when each of
        those is up already or is safe itself, for then any line that uses it can send them up too.
        """
        wanted = packed.wanted(up)
        safe = 0
        rest = wanted
        while rest:
            rank = bits.lowest(rest) >> 2
            rest &= ~bits.RANK[rank]
            if not self.held(rank) & ~(up | safe):
                safe |= wanted & bits.RANK[rank]
        return safe

    def list_moves(self) -> int:
        """Fill `moves` and return their number. A safe move stands alone: it is as good as any."""
        hand = 0 if self.face_down else bits.CARD[self.order[self.dealt]] & bits.DECK
        table = self.tops | bits.CARD[self.top_of(self.waste, self.dealt)] & bits.DECK
        ready = (table | hand) & packed.wanted(self.up)
        if ready and (safe := ready & self.safe_cards(self.up)):
            self.moves[0] = bits.lowest(safe & table or safe) * 64 + packed.UP
            return 1

        count = 0
        while ready:
            self.moves[count] = bits.lowest(ready) * 64 + packed.UP
            count += 1
            ready &= ready - 1
        has_space = self.spaces() > 0
        sources = table | hand
        while sources:
            card = bits.lowest(sources)
            sources &= sources - 1
            targets = self.tops & self.holders(card >> 2)
            if has_space and not self.bases & bits.CARD[card]:
                targets |= bits.CARD[packed.SPACE]
            while targets:
                self.moves[count] = card * 64 + bits.lowest(targets)
                count += 1
                targets &= targets - 1
        if self.dealt < self.end:
            self.moves[count] = self.order[self.dealt] * 64 + packed.WASTE
            count += 1
        return count

    def is_shuffle(self, move: int) -> bool:
        """Whether the move stays within the cross. Those, and only those, can be taken back."""
        return move & 63 <= packed.SPACE and self.tops & bits.CARD[move >> 6] != 0

    def play(self, move: int) -> None:
        card = move >> 6
        target = move & 63
        if self.tops & bits.CARD[card]:
            self._lift(card)
        elif self.waste & bits.CARD[card]:
            self.waste &= ~bits.CARD[card]
        else:
            self.dealt += 1
        if target == packed.UP:
            self.up |= bits.CARD[card]
        elif target == packed.WASTE:
            self.waste |= bits.CARD[card]
        else:
            self.drop(card, target)

    def foresee(self, move: int) -> None:
        """Play the hand card's move, unless a player could not tell where that leads."""
        if not self.face_down:
            self.play(move)

    def clear_cross(self, waste: int, dealt: int, up: int) -> None:
        """Go to another stage of the same deal, with the cross still to be dropped into place."""
        self.waste, self.dealt, self.up = waste, dealt, up
        self.tops = self.bases = self.on_odd_suit = self.on_high_suit = 0

    def swap_with_next(self, turn: int) -> None:
        """Let a card that is further down the hand change places with the next one."""
        self.order[self.dealt], self.order[turn] = self.order[turn], self.order[self.dealt]
        while turn > self.dealt:
            self.undealt[turn] = self.undealt[turn + 1] | bits.CARD[self.order[turn]]
            turn -= 1

    def _lift(self, card: int) -> None:
        others = bits.DECK & ~bits.CARD[card]
        self.tops = (self.tops | bits.CARD[self.under(card)]) & others
        self.bases &= others
        self.on_odd_suit &= others
        self.on_high_suit &= others

    def drop(self, card: int, target: int) -> None:
        self.tops = self.tops & ~bits.CARD[target] | bits.CARD[card]
        if target == packed.SPACE:
            self.bases |= bits.CARD[card]
        if target & 1:
            self.on_odd_suit |= bits.CARD[card]
        if target & 2:
            self.on_high_suit |= bits.CARD[card]

    def waste_and_turn(self) -> int:
        return packed.with_turn(self.waste, self.dealt)

    def draft_stage(self, rows: HashTable) -> None:
        """Write the two columns that say which cards are where, however the cross is arranged."""
        rows.draft[_WASTE_AND_TURN] = self.waste_and_turn()
        rows.draft[_UP] = self.up

    def draft_position(self, rows: HashTable) -> None:
        """Write six columns, of which the first five tell positions apart."""
        self.draft_stage(rows)
        rows.draft[_BASES] = self.bases
        rows.draft[_ON_ODD_SUIT] = self.on_odd_suit
        rows.draft[_ON_HIGH_SUIT] = self.on_high_suit
        rows.draft[_TOPS] = self.tops

    def load(self, rows: HashTable, row: int) -> None:
        first = row * rows.width
        self.waste = packed.waste_of(rows.cells[first + _WASTE_AND_TURN])
        self.dealt = packed.turn_of(rows.cells[first + _WASTE_AND_TURN])
        self.up = rows.cells[first + _UP]
        self.bases = rows.cells[first + _BASES]
        self.on_odd_suit = rows.cells[first + _ON_ODD_SUIT]
        self.on_high_suit = rows.cells[first + _ON_HIGH_SUIT]
        self.tops = rows.cells[first + _TOPS]
