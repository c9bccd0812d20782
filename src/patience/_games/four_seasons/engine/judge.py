"""How promising a position is, just before a hand card is turned: the logit of winning it.

The judge describes the position to a network. It uses only which cards are still in the hand, never
their order, so the coach may ask it as well as the solver.
"""

from patience._engine import bits
from patience._engine.network import SAVED_SUMS, Network, load_weights
from patience._games.four_seasons.engine import packed, room
from patience._games.four_seasons.engine.table import Table

# A feature is a kind and three small numbers. Numbers past a kind's limits share its last place.
_STARTS = [0] * 48
_LIMITS = [0] * 144
_kinds = 0


def _kind(first: int, second: int = 1, third: int = 1) -> int:
    global _kinds
    _LIMITS[_kinds * 3] = first
    _LIMITS[_kinds * 3 + 1] = second
    _LIMITS[_kinds * 3 + 2] = third
    _STARTS[_kinds + 1] = _STARTS[_kinds] + first * second * third
    _kinds += 1
    return _kinds - 1


# A card's distance is how many of its suit must go up before it, and its blockers are those cards.
# Its face is its rank counted from the ace. The phase is the size of the hand, in eights.

# Once for a position:
_RULES = _kind(14, 6)  # The ace's rank, or none under wrap; the phase.
_HAND = _kind(47)  # The cards in the hand.
_WASTE_SIZE = _kind(24, 6)  # The cards in the waste; the phase.
# For each suit, and for each rank:
_SUIT = _kind(14, 4, 4)  # Its cards up; how many of the next are in the cross; where the next is.
_RANK = _kind(13, 5, 5)  # The rank; its cards in the cross; its cards in the hand.
# For each card in the cross:
_CROSS_CARD = _kind(13, 6, 3)  # Its rank; its blockers in the hand; its blockers in the waste.
# For each card in the waste, whose depth is the number of cards above it:
_WASTE_DEPTH = _kind(13, 8)  # Its rank; its depth.
_WASTE_FACE = _kind(14, 3)  # Its face; its depth.
_WASTE_PAIR = _kind(13, 14)  # Its rank; the rank beneath it.
_WASTE_WAIT = _kind(13, 4, 6)  # Its rank; its blockers beneath it; its blockers in the hand.
_WASTE_NEED = _kind(10, 3, 5)  # Its distance; its blockers beneath it; its depth.
_WASTE_PILES = _kind(8, 9, 3)  # The piles it needs to leave now; and once all is dealt; its depth.
_WASTE_OUTLOOK = _kind(9, 7, 2)  # Those piles once all is dealt; the phase; any blocker beneath.
_WASTE_HOLDERS = _kind(4, 5, 6)  # Its holders in play; in the hand; depth, and any blocker beneath.
# Once for a position:
_WASTE_WORST = _kind(10, 24)  # The most piles that any waste card needs; the cards in the hand.
_SPACES = _kind(6, 6, 3)  # The spaces; the phase; whether a pile takes the top of the waste.
# For each of the waste's top three cards:
_WASTE_PLACE = _kind(3, 4, 4)  # Its depth; the piles that take it; its distance.
# For each pile of the cross:
_PILE = _kind(13, 9)  # Its top's rank; its length.
_PILE_FACE = _kind(14, 9)  # Its top's face; its length.
_PILE_TOP = _kind(8, 5, 4)  # Its top's distance; the hand cards that fit on it; its length.
_PILE_BASE = _kind(13, 3, 5)  # Its base's rank; any holder on top, or buried; holders to come.
_PILE_WAIT = _kind(7, 4, 5)  # The most blockers of any card in the hand; in the waste; its length.
# For each covered card in the cross:
_BURIED = _kind(6, 5, 3)  # Its distance; its depth; whether its cover is in suit, nearer or not.
FEATURES = _STARTS[_kinds]


class Judge:
    def __init__(self, network: Network) -> None:
        self.network = network
        # The stage whose sums the network has saved in each slot.
        self.saved_waste_and_turn = [0] * 64
        self.saved_up = [0] * 64

    def watch(self, table: Table) -> None:
        self.table = table
        for slot in range(SAVED_SUMS):
            self.saved_up[slot] = -1

    def value(self) -> int:
        # Rearranging the cross leaves most features alone, so their sum is saved.
        waste_and_turn, up = self.table.waste_and_turn(), self.table.up
        slot = (waste_and_turn % 1009 + up % 997) & 63
        if self.saved_waste_and_turn[slot] == waste_and_turn and self.saved_up[slot] == up:
            self.network.restore(slot)
        else:
            self.network.clear()
            self._describe_cards()
            self.network.save(slot)
            self.saved_waste_and_turn[slot] = waste_and_turn
            self.saved_up[slot] = up
        self._describe_piles()
        return self.network.value()

    def features(self) -> list[int]:
        self.network.clear()
        self._describe_cards()
        self._describe_piles()
        return self.network.features()

    def _note(self, kind: int, first: int, second: int, third: int) -> None:
        place = min(first, _LIMITS[kind * 3] - 1)
        place = place * _LIMITS[kind * 3 + 1] + min(second, _LIMITS[kind * 3 + 1] - 1)
        place = place * _LIMITS[kind * 3 + 2] + min(third, _LIMITS[kind * 3 + 2] - 1)
        self.network.add(_STARTS[kind] + place)

    def _describe_cards(self) -> None:
        """Which cards are where, however the cross is arranged."""
        table = self.table
        hand = table.undealt[table.dealt]
        cross = table.cross()
        self._note(_RULES, table.ace, self._phase(), 0)
        self._note(_HAND, table.hand_size(), 0, 0)
        for suit in range(4):
            height = bits.of_suit(table.up, suit)
            card = height * 4 + suit
            while card < 52 and cross & bits.CARD[card]:
                card += 4
            blocker = 0 if card >= 52 else 1 if hand & bits.CARD[card] else 2
            self._note(_SUIT, height, (card >> 2) - height, blocker)
        for rank in range(13):
            self._note(_RANK, rank, bits.of_rank(cross, rank), bits.of_rank(hand, rank))
        while cross:
            card = bits.lowest(cross)
            cross &= cross - 1
            in_waste = packed.ahead_of(table.waste, card)
            self._note(_CROSS_CARD, card >> 2, packed.ahead_of(hand, card), in_waste)
        self._describe_waste()

    def _describe_waste(self) -> None:
        table = self.table
        hand = table.undealt[table.dealt]
        depth = 0
        for suit in range(4):
            depth += bits.of_suit(table.waste, suit)
        self._note(_WASTE_SIZE, depth, self._phase(), 0)
        part = 0
        rank_beneath = 13
        most_piles = 0
        for turn in range(table.dealt):
            card = table.order[turn]
            if not table.waste & bits.CARD[card]:
                continue
            rank = card >> 2
            depth -= 1
            beneath = packed.ahead_of(part, card)
            self._note(_WASTE_DEPTH, rank, depth, 0)
            self._note(_WASTE_FACE, self._face(rank), depth, 0)
            self._note(_WASTE_PAIR, rank, rank_beneath, 0)
            self._note(_WASTE_WAIT, rank, beneath, packed.ahead_of(hand, card))
            self._note(_WASTE_NEED, packed.ahead_of(~table.up, card), beneath, (depth + 1) // 2)
            piles_now = room.piles_to_leave(table.ace, table.up, part | hand, card)
            piles_at_end = room.piles_to_leave(table.ace, table.up, part, card)
            self._note(_WASTE_PILES, piles_now, piles_at_end, (depth + 2) // 3)
            self._note(_WASTE_OUTLOOK, piles_at_end, self._phase(), min(beneath, 1))
            holders = table.holders(rank) & ~(table.up | part)
            self._note(
                _WASTE_HOLDERS,
                bits.of_rank(holders & ~hand, (rank + 1) % 13),
                bits.of_rank(holders & hand, (rank + 1) % 13),
                min(depth // 2, 2) * 2 + min(beneath, 1),
            )
            most_piles = max(most_piles, piles_at_end)
            part |= bits.CARD[card]
            rank_beneath = rank
        self._note(_WASTE_WORST, most_piles, table.hand_size() // 2, 0)

    def _describe_piles(self) -> None:
        """How the cross is arranged."""
        table = self.table
        waste_top = table.top_of(table.waste, table.dealt)
        has_place = 0
        if waste_top != packed.NO_CARD:
            has_place = 2 if table.tops & table.holders(waste_top >> 2) else 1
        self._note(_SPACES, table.spaces(), self._phase(), has_place)
        waste = table.waste
        for depth in range(3):
            if (card := table.top_of(waste, table.dealt)) != packed.NO_CARD:
                waste &= ~bits.CARD[card]
                places = bits.of_rank(table.tops & table.holders(card >> 2), ((card >> 2) + 1) % 13)
                self._note(_WASTE_PLACE, depth, places, packed.ahead_of(~table.up, card))
        tops = table.tops
        while tops:
            self._describe_pile(bits.lowest(tops))
            tops &= tops - 1

    def _describe_pile(self, top: int) -> None:
        table = self.table
        hand = table.undealt[table.dealt]
        card = top
        length = 1
        distance = top_distance = packed.ahead_of(~table.up, top)
        in_hand = packed.ahead_of(hand, top)
        in_waste = packed.ahead_of(table.waste, top)
        while (under := table.under(card)) != packed.NO_CARD:
            distance_above = distance
            distance = packed.ahead_of(~table.up, under)
            relation = 0 if under & 3 == card & 3 else 1 if distance > distance_above else 2
            self._note(_BURIED, distance, length - 1, relation)
            in_hand = max(in_hand, packed.ahead_of(hand, under))
            in_waste = max(in_waste, packed.ahead_of(table.waste, under))
            card = under
            length += 1
        rank = top >> 2
        self._note(_PILE, rank, length - 1, 0)
        self._note(_PILE_FACE, self._face(rank), length - 1, 0)
        takers = bits.of_rank(hand & table.held(rank), (rank + 12) % 13)
        self._note(_PILE_TOP, top_distance, takers, length - 1)
        holders = table.holders(card >> 2)
        exposure = 2 if holders & table.tops else 1 if holders & table.cross() else 0
        to_come = bits.of_rank(hand & holders, ((card >> 2) + 1) % 13)
        self._note(_PILE_BASE, card >> 2, exposure, to_come)
        self._note(_PILE_WAIT, in_hand, in_waste, length - 1)

    def _phase(self) -> int:
        return (self.table.hand_size() + 4) // 8

    def _face(self, rank: int) -> int:
        """The rank counted from the ace, which is where strict rules cut the runs."""
        return 13 if self.table.ace == packed.NO_ACE else (rank + 13 - self.table.ace) % 13


def trained_judge(face_down: bool = False) -> Judge:
    """A player who must cover the waste without seeing the next card has a network apart."""
    name = "classic.weights" if face_down else "judge.weights"
    return Judge(Network(load_weights("patience._games.four_seasons.engine", name)))
