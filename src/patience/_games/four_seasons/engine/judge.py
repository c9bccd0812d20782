"""How promising a position is, just before a hand card is turned: the logit of winning it.

The judge describes the position to a network. It uses only which cards are still in the hand, never
their order, so the coach may ask it as well as the solver.
"""

from patience._games.four_seasons.engine import bits, unloading
from patience._games.four_seasons.engine.table import Table
from patience._network import SHELVES, Network, load_weights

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


_RULES = _kind(14, 6)
_HAND = _kind(47)
_WASTE_SIZE = _kind(24, 6)
_SUIT = _kind(14, 4, 4)
_RANK = _kind(13, 5, 5)
_CROSS_CARD = _kind(13, 6, 3)
_WASTE_DEPTH = _kind(13, 8)
_WASTE_FACE = _kind(14, 3)
_WASTE_PAIR = _kind(13, 14)
_WASTE_WAIT = _kind(13, 4, 6)
_WASTE_NEED = _kind(10, 3, 5)
_WASTE_PILES = _kind(8, 9, 3)
_WASTE_OUTLOOK = _kind(9, 7, 2)
_WASTE_HOLDERS = _kind(4, 5, 6)
_WASTE_WORST = _kind(10, 24)
_SPACES = _kind(6, 6, 3)
_WASTE_PLACE = _kind(3, 4, 4)
_PILE = _kind(13, 9)
_PILE_FACE = _kind(14, 9)
_PILE_TOP = _kind(8, 5, 4)
_PILE_BASE = _kind(13, 3, 5)
_PILE_WAIT = _kind(7, 4, 5)
_BURIED = _kind(6, 5, 3)
FEATURES = _STARTS[_kinds]


class Judge:
    def __init__(self, network: Network) -> None:
        self.network = network
        self.shelved = [0] * 128

    def watch(self, table: Table) -> None:
        self.table = table
        for shelf in range(SHELVES):
            self.shelved[2 * shelf] = -1

    def value(self) -> int:
        # Rearranging the cross leaves most features alone, so their sum is kept.
        table = self.table
        stock = table.stock()
        shelf = (stock % 1009 + table.up % 997) & 63
        if self.shelved[2 * shelf] == stock and self.shelved[2 * shelf + 1] == table.up:
            self.network.unshelve(shelf)
        else:
            self.network.clear()
            self._describe_cards()
            self.network.shelve(shelf)
            self.shelved[2 * shelf] = stock
            self.shelved[2 * shelf + 1] = table.up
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
        self._note(_RULES, table.ace, self._stage(), 0)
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
            in_waste = bits.ahead_of(table.waste, card)
            self._note(_CROSS_CARD, card >> 2, bits.ahead_of(hand, card), in_waste)
        self._describe_waste()

    def _describe_waste(self) -> None:
        table = self.table
        hand = table.undealt[table.dealt]
        depth = 0
        for suit in range(4):
            depth += bits.of_suit(table.waste, suit)
        self._note(_WASTE_SIZE, depth, self._stage(), 0)
        part = 0
        rank_beneath = 13
        most_piles = 0
        for turn in range(table.dealt):
            card = table.order[turn]
            if not table.waste & bits.CARD[card]:
                continue
            rank = card >> 2
            depth -= 1
            beneath = bits.ahead_of(part, card)
            self._note(_WASTE_DEPTH, rank, depth, 0)
            self._note(_WASTE_FACE, self._face(rank), depth, 0)
            self._note(_WASTE_PAIR, rank, rank_beneath, 0)
            self._note(_WASTE_WAIT, rank, beneath, bits.ahead_of(hand, card))
            self._note(_WASTE_NEED, bits.ahead_of(~table.up, card), beneath, (depth + 1) // 2)
            piles_now = unloading.piles_to_leave(table.ace, table.up, part | hand, card)
            piles_at_end = unloading.piles_to_leave(table.ace, table.up, part, card)
            self._note(_WASTE_PILES, piles_now, piles_at_end, (depth + 2) // 3)
            self._note(_WASTE_OUTLOOK, piles_at_end, self._stage(), min(beneath, 1))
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
        if waste_top != bits.NO_CARD:
            has_place = 2 if table.tops & table.holders(waste_top >> 2) else 1
        self._note(_SPACES, table.spaces(), self._stage(), has_place)
        waste = table.waste
        for depth in range(3):
            if (card := table.top_of(waste, table.dealt)) != bits.NO_CARD:
                waste &= ~bits.CARD[card]
                places = bits.of_rank(table.tops & table.holders(card >> 2), ((card >> 2) + 1) % 13)
                self._note(_WASTE_PLACE, depth, places, bits.ahead_of(~table.up, card))
        tops = table.tops
        while tops:
            self._describe_pile(bits.lowest(tops))
            tops &= tops - 1

    def _describe_pile(self, top: int) -> None:
        table = self.table
        hand = table.undealt[table.dealt]
        card = top
        length = 1
        distance = top_distance = bits.ahead_of(~table.up, top)
        in_hand = bits.ahead_of(hand, top)
        in_waste = bits.ahead_of(table.waste, top)
        while (under := table.under(card)) != bits.NO_CARD:
            distance_above = distance
            distance = bits.ahead_of(~table.up, under)
            relation = 0 if under & 3 == card & 3 else 1 if distance > distance_above else 2
            self._note(_BURIED, distance, length - 1, relation)
            in_hand = max(in_hand, bits.ahead_of(hand, under))
            in_waste = max(in_waste, bits.ahead_of(table.waste, under))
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

    def _stage(self) -> int:
        return (self.table.hand_size() + 4) // 8

    def _face(self, rank: int) -> int:
        """The rank counted from the ace, which is where strict rules cut the runs."""
        return 13 if self.table.ace == bits.NO_ACE else (rank + 13 - self.table.ace) % 13


def trained_judge() -> Judge:
    return Judge(Network(load_weights("patience._games.four_seasons.engine", "judge.weights")))
