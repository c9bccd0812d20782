"""Each kind of reason is read back, and checked against the position and the better moves."""

import random
import re

from season_positions import dealt

from patience._games.four_seasons.notation import CROSS, FOUNDATIONS, HAND, WASTE, a_rank
from patience._games.four_seasons.review.lines import card_moves
from patience._games.four_seasons.review.reasons import fault
from patience.cards import Deck

CARDS = {card.name: card for card in Deck()}


class Case:
    def __init__(self, position, move, better):
        self.before, self.after, self.move = position, position.play(move), move
        self.card, self.covered = position.top(move.source), position.top(move.target)
        self.gone = set()
        for step in better:
            onto = position.top(step.target)
            where = f"on the {onto.name}" if onto else "into a space"
            where = {"f": "up"}.get(
                step.target[0], "to the waste" if step.target == WASTE else where
            )
            self.gone.add((position.top(step.source), where))
            position = position.play(step)

    def waits_for(self, card):
        up = {each for pile in self.before.foundations for each in pile}
        height = (card.rank - self.before.start_rank) % 13
        suit = (each for each in Deck() if each.suit == card.suit and each not in up)
        return sum((each.rank - self.before.start_rank) % 13 < height for each in suit)

    def homeless(self):
        return sum(
            {
                move.target
                for move in self.after._replace(hand=(card,)).legal_moves()
                if move.source == HAND
            }
            == {WASTE}
            for card in self.before.hand[:-1]
        )

    def can_hold(self, card):
        return card.rank == self.before.rank_held_by(self.card.rank)


ACTS = {
    "buried the CARD": lambda c, card: card in c.before.pile(c.move.target),
    "covered the CARD": lambda c, card: c.move.target in CROSS and card == c.covered,
    "went to the waste": lambda c: c.after.waste == (c.card,),
    "took the last space": lambda c: (c.before.cross.count(()), c.after.cross.count(())) == (1, 0),
    "took a space": lambda c: c.before.cross.count(()) - 1 == c.after.cross.count(()) > 0,
    "went up": lambda c: c.move.target in FOUNDATIONS,
}
HARMS = {
    ", which could have gone WHERE first": lambda c, where: (c.covered, where) in c.gone,
    ", when it could have gone WHERE": lambda c, where: (c.card, where) in c.gone,
    ", when it could have gone on the CARD, in suit": lambda c, card: (
        card.suit == c.card.suit and (c.card, f"on the {card.name}") in c.gone
    ),
    " in the waste, which must go up before it(?:; it could have gone WHERE)?": lambda c, where: (
        c.named.suit == c.card.suit
        and c.waits_for(c.named) < c.waits_for(c.card)
        and (where is None or (c.card, where) in c.gone)
    ),
    ", which is nearer to going up": lambda c: c.waits_for(c.named) < c.waits_for(c.card),
    ", which was needed for the CARD": lambda c, card: (card, "into a space") in c.gone,
    ", which was the place for the CARD": lambda c, card: (
        (card, f"on the {c.covered.name}") in c.gone
    ),
    r", and left no place for (\d+) of the (\d+) unseen cards": lambda c, some, unseen: (
        (int(some), int(unseen)) == (c.homeless(), c.before.unseen)
    ),
    r", the only card on top that takes (an? \w+)": lambda c, rank: (
        rank == a_rank(c.card.rank)
        and [c.before.top(p).rank for p in CROSS if c.before.top(p)].count(c.covered.rank) == 1
    ),
    r", and must wait for (\d+) cards? of its suit to go up": lambda c, cards: (
        int(cards) == c.waits_for(c.card)
    ),
    ", though it was ready to go up": lambda c: c.before.goes_up(c.card),
    " too soon: it was the place for the CARD": lambda c, card: (
        (card, f"on the {c.card.name}") in c.gone
    ),
    ", and can no longer hold the CARD from the waste": lambda c, card: (
        card in c.before.waste and c.can_hold(card)
    ),
    r", and can no longer hold (an? \w+), with (\d) of them still to go up": lambda c, rank, down: (
        [
            a_rank(card.rank)
            for card in Deck()
            if c.can_hold(card) and card not in sum(c.before.foundations, ())
        ]
        == [rank] * int(down)
    ),
    " before the CARD had gone WHERE": lambda c, card, where: (card, where) in c.gone,
    "|, and cannot come back to the cross": lambda c: c.move.target not in CROSS,
}


def read(patterns, text, *, whole):
    for pattern in patterns:
        regex = pattern.replace("CARD", r"(\w+ of \w+)")
        regex = regex.replace("WHERE", r"(up|to the waste|into a space|on the \w+ of \w+)")
        if match := (re.fullmatch if whole else re.match)(regex, text):
            return (
                pattern,
                [CARDS.get(group, group) for group in match.groups()],
                text[match.end() :],
            )
    raise AssertionError(text)


def turn(position, chance):
    """Random moves to the end of a turn, with a liking for those that make progress."""
    moves = []
    while not moves or moves[-1].source != HAND:
        legal = position.legal_moves()
        weights = [3 if m.target in FOUNDATIONS else 0.2 if m.target == WASTE else 1 for m in legal]
        moves += chance.choices(legal, weights)
        position = position.play(moves[-1])
    return moves, position


def test_every_kind_of_reason_is_true_of_its_position():
    tested = set()
    for deal in range(1, 41):
        chance, position = random.Random(deal), dealt(deal, wrap=deal % 2)
        while position.hand:
            better, end = turn(position, chance)
            for move in (move for move in position.legal_moves() if not move.is_cross_move):
                case = Case(position, move, better)
                text = fault(position, move, card_moves(position, better))
                clause = text.removeprefix(f"The {case.card.name} ")
                act, named, rest = read(ACTS, clause, whole=False)
                harm, said, _ = read(HARMS, rest.removesuffix("."), whole=True)
                case.named = named[0] if named else None
                assert ACTS[act](case, *named), text
                assert HARMS[harm](case, *said), text
                tested |= {act, harm}
            position = end
    assert tested == {*ACTS, *HARMS}
