"""The solver's judge, which also knows the order of the hand."""

from patience._games.four_seasons.engine import bits, unloading
from patience._games.four_seasons.engine.judge import Judge, feature_count, kind
from patience._games.four_seasons.engine.table import Table

_COMING = kind(10, 13)
_COMING_WAIT = kind(10, 8, 3)
_COMING_FIT = kind(10, 3, 3)
_LOAD = kind(8, 8)
_SUIT_WAIT = kind(13, 12)
_CROSS_RELEASE = kind(13, 12)
_WASTE_RELEASE = kind(12, 6, 2)
_DEADLINE = kind(2, 14, 3)
_LAST_DEADLINE = kind(2, 14, 6)
_PILE_RELEASE = kind(12, 5)
_PILE_FED = kind(12, 12)
FEATURES = feature_count()

# Far-off turns are told apart less finely than near ones.
_SPAN = [sum(turns > edge for edge in (0, 1, 2, 3, 5, 7, 10, 14, 19, 26, 35)) for turns in range(49)]


class Seer(Judge):
    def watch(self, table: Table) -> None:
        Judge.watch(self, table)
        self.arrival = [0] * 52
        self.release = [0] * 52
        for turn in range(table.end):
            self.arrival[table.order[turn]] = turn + 1
        for card in range(4, 52):
            self.release[card] = max(self.release[card - 4], self.arrival[card - 4])

    def describe_cards(self) -> None:
        Judge.describe_cards(self)
        table = self.table
        cards = bits.wanted(table.up)
        while cards:
            card = bits.lowest(cards)
            cards &= cards - 1
            self.note(_SUIT_WAIT, card >> 2, self._until(self.arrival[card]), 0)
        cards = table.cross()
        while cards:
            card = bits.lowest(cards)
            cards &= cards - 1
            self.note(_CROSS_RELEASE, card >> 2, self._until(self.release[card]), 0)
        self._describe_hand()
        self._describe_deadlines()

    def _describe_hand(self) -> None:
        table = self.table
        cross = table.cross()
        for turn in range(table.dealt, min(table.dealt + 10, table.end)):
            ahead = turn - table.dealt
            card = table.order[turn]
            wait = _SPAN[max(self.release[card] - turn, 0)]
            earlier = table.undealt[table.dealt] & ~table.undealt[turn]
            holders = table.holders(card >> 2)
            held = table.held(card >> 2)
            self.note(_COMING, ahead, card >> 2, 0)
            self.note(_COMING_WAIT, ahead, (wait + 1) * 2 // 3, bits.ahead_of(table.waste, card))
            self.note(
                _COMING_FIT,
                ahead,
                2 if holders & earlier else 1 if holders & cross else 0,
                2 if held & earlier else 1 if held & cross else 0,
            )
        for step in range(8):
            turn = table.dealt + 1 + step * (step + 3) // 3
            if turn <= table.end:
                stuck = table.waste | table.undealt[turn]
                forced = bits.held_back_by(stuck) & ~stuck
                runs = unloading.fewest_runs(table.ace, forced, bits.DECK & ~(table.up | stuck), -1)
                self.note(_LOAD, step, runs, 0)

    def _describe_deadlines(self) -> None:
        """How long each waste card can stay, if the cross is to need only four or five piles."""
        table = self.table
        for piles in range(4, 6):
            part = 0
            last = table.end
            slack = 13
            for turn in range(table.dealt):
                card = table.order[turn]
                if not table.waste & bits.CARD[card]:
                    continue
                last = unloading.deadline(table, table.up, part, card, table.dealt, last, piles)
                part |= bits.CARD[card]
                slack = 13 if last == table.end else _SPAN[last + 1 - table.dealt]
                self.note(_DEADLINE, piles - 4, slack, (table.dealt - turn + 2) // 6)
                if piles == 5:
                    wait = self._until(self.release[card])
                    age = (table.dealt - turn) // 3
                    self.note(_WASTE_RELEASE, wait, age, self.release[card] > last)
            self.note(_LAST_DEADLINE, piles - 4, slack, table.hand_size() // 8)

    def describe_pile(self, top: int) -> None:
        Judge.describe_pile(self, top)
        table = self.table
        base = top
        length = 0
        release = self.release[top]
        while (under := table.under(base)) != bits.NO_CARD:
            release = max(release, self.release[under])
            base = under
            length += 1
        self.note(_PILE_RELEASE, self._until(release), length, 0)
        taker = self._until_first(table.held(top >> 2))
        self.note(_PILE_FED, taker, self._until_first(table.holders(base >> 2)), 0)

    def _until(self, turn: int) -> int:
        return _SPAN[max(turn - self.table.dealt, 0)]

    def _until_first(self, cards: int) -> int:
        """How long until the hand brings one of the cards; 0 for never."""
        cards &= self.table.undealt[self.table.dealt]
        first = 0
        while cards:
            turn = self.arrival[bits.lowest(cards)]
            first = min(first, turn) if first else turn
            cards &= cards - 1
        return self._until(first)
