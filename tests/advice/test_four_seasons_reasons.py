"""Each kind of reason is read back, and checked against the position and the better moves."""

import random
import re
from functools import cache, partial, reduce
from itertools import accumulate, pairwise

import pytest
from season_positions import classic, dealt

from patience._contract.game import replay
from patience._games.four_seasons import GAME, advisor
from patience._games.four_seasons.coach.player import Coach
from patience._games.four_seasons.notation import CROSS, DEAL, FOUNDATIONS, HAND, WASTE
from patience._games.four_seasons.position import Position
from patience._games.four_seasons.reasons import compare, fault
from patience.cards import Deck


def reachable(start, allowed):
    """By the rules alone, with no short cut."""
    queue, seen = [start], set()
    for position in queue:
        yield position
        for move in filter(allowed, position.legal_moves()):
            after = position.play(move)
            if (key := (after.waste, frozenset(after.cross))) not in seen:
                seen.add(key)
                queue.append(after)


def most_spaces(position):
    return max(at.cross.count(()) for at in reachable(position, lambda move: move.is_cross_move))


def is_up(position, card):
    return any(card in pile for pile in position.foundations)


def can_be_played(position, card):
    later = reachable(position, lambda move: move.source != HAND)
    return card in position.waste and any(card not in at.waste for at in later)


def waits_for(position, card):
    def height(each):
        return (each.rank - position.start_rank) % 13

    suit = (each for each in Deck() if each.suit == card.suit and not is_up(position, each))
    return sum(height(each) < height(card) for each in suit)


class Case:
    def __init__(self, start, better, move, card):
        self.start, self.card, self.played = start, card, start.play(move)
        self.line = list(accumulate(better, Position.play, initial=start))
        self.end, self.waits = self.line[-1], waits_for(start, card)
        own = [n for n, each in enumerate(better) if self.line[n].top(each.source) == card]
        self.later = self.line[own[0] + 1 :] if own else []
        self.before = self.line[own[0]] if own else None
        onto = self.before.top(better[own[0]].target) if own else None
        self.onto = onto and onto.name
        self.is_up = is_up(self.end, card)
        self.stays = card in self.end.waste

    def gains(self, position):
        return most_spaces(position) - most_spaces(self.before)


FACTS = {
    "can go up": ("put-up", lambda c: c.is_up and not c.waits),
    "can go up once it is uncovered": (
        "put-up",
        lambda c: c.is_up and not c.waits and any(c.card in pile[:-1] for pile in c.start.cross),
    ),
    "can go up this turn": ("put-up", lambda c: c.is_up),
    r"can be dug out from under (\d) cards? of the waste to go up": (
        "dig",
        lambda c, cover: c.is_up and c.start.waste[-1 - int(cover)] == c.card,
    ),
    "has a place once piles are joined": ("join-piles", lambda c: c.later and not c.stays),
    "costs no space if piles are joined first": (
        "join-piles",
        lambda c: most_spaces(c.played) < most_spaces(c.start) and c.gains(c.later[0]) >= 0,
    ),
    r"can go on the (\w+ of \w+) without costing a space": (
        "build",
        lambda c, onto: onto == c.onto and c.gains(c.later[0]) >= 0,
    ),
    "needs only the loan of a space, which comes back": (
        "build",
        lambda c: any(c.gains(at) >= 0 for at in c.later),
    ),
    r"is worth a space, as it waits for only (\d) cards? of its suit": (
        "near-cards",
        lambda c, waits: int(waits) == c.waits <= 5 and c.gains(c.later[0]) < 0,
    ),
    r"is worth a space here, though it waits for (\d+) cards of its suit": (
        "",
        lambda c, waits: int(waits) == c.waits > 5 and c.gains(c.later[0]) < 0,
    ),
    r"waits for (\d+) cards of its suit, too many for a space": (
        "near-cards",
        lambda c, waits: (
            int(waits) == c.waits > 5 and c.stays and most_spaces(c.played) < most_spaces(c.start)
        ),
    ),
    r"is further from going up than the (\w+ of \w+), and gives way to it": (
        "deal-first near-cards",
        lambda c, name: (
            name == c.start.hand[-1].name and waits_for(c.start, c.start.hand[-1]) < c.waits
        ),
    ),
    "can still be played from the waste once you have seen the next card": (
        "deal-first",
        lambda c: can_be_played(c.end, c.card),
    ),
    "can go up later, and till then can hold a lower card": (
        "",
        lambda c: any(c.card in pile for at in c.line for pile in at.cross),
    ),
    "is better left in the waste": ("", lambda c: c.stays),
}
ACTS = {
    r"Dealing buried the (\w+ of \w+)": lambda at, move, name: (
        move == DEAL and at.waste[-1].name == name
    ),
    "Dealing turned the next card": lambda at, move: move == DEAL and not at.waste,
    r"The .*? covered the (\w+ of \w+)( at the cost of a space)?": lambda at, move, name, cost: (
        at.top(move.target).name == name
        and bool(cost) == (most_spaces(at.play(move)) < most_spaces(at))
    ),
    "The .*? took (the last|a) space": lambda at, move, which: (
        move.target in CROSS
        and not at.top(move.target)
        and (which == "a") == (at.cross.count(()) > 1)
    ),
    "The .*? went up": lambda _, move: move.target in FOUNDATIONS,
}


def turn(position, chance):
    """Random moves to the end of a turn, with a liking for those that make progress."""
    moves = []
    while not moves or moves[-1].source != HAND:
        legal = position.legal_moves()
        weights = [3 if m.target in FOUNDATIONS else 0.4 if m.source == HAND else 1 for m in legal]
        moves += chance.choices(legal, weights)
        position = position.play(moves[-1])
    return moves


def read(patterns, match):
    return next((pattern, found.groups()) for pattern in patterns if (found := match(pattern)))


def turns():
    for deal in range(1, 25):
        chance, position = random.Random(deal), dealt(deal, wrap=deal % 2)
        while len(position.hand) > 30:
            yield position, (moves := turn(position, chance))
            position = reduce(Position.play, moves, position)
    for deal, moves, _, _ in (principle.example for principle in GAME.strategy(None).principles):
        position = replay(dealt(deal), filter(None, moves.split(", ")))[-1]
        yield position, Coach().plan(position).moves
    yield dealt(102), Coach().plan(dealt(102)).moves


def test_every_kind_of_reason_is_true_of_its_position():
    tested = set()
    for position, better in turns():
        for move in (move for move in position.legal_moves() if not move.is_cross_move):
            reason = compare(position, better, [move])
            text = fault(position, move, reason)
            act, said = read(ACTS, partial(re.match, string=text))
            assert ACTS[act](position, move, *said), text
            tested.add(act)
            if reason:
                fact, said = read(FACTS, partial(re.fullmatch, string=reason.fact))
                principle, is_true = FACTS[fact]
                assert reason.name in (principle.split() or [""]), text
                assert is_true(Case(position, better, move, reason.card), *said), text
                tested.add(fact)
    assert tested == {*ACTS, *FACTS}


@cache
def hints(start):
    game, position = [], start
    while (hint := advisor.hint(position)).moves:
        game.append((position, hint))
        position = replay(position, hint.moves)[-1]
    return game


@pytest.mark.parametrize(("made", "card"), [(12, "six of hearts"), (49, "three of hearts")])
def test_a_card_that_is_dealt_only_to_see_the_next_is_not_said_to_be_refused(made, card):
    positions = replay(dealt(101), (move for _, hint in hints(dealt(101)) for move in hint.moves))
    hint = advisor.hint(positions[made])
    assert hint.principle == "deal-first"
    assert hint.reason.startswith(f"Deal: the {card} can still be played from the waste")


@pytest.mark.parametrize("deal", [36, 101])
def test_no_hint_is_contradicted_by_the_next(deal):
    claims = 0
    for (_, hint), (position, following) in pairwise(hints(dealt(deal))):
        end = replay(position, following.moves)[-1]
        for card in Deck():
            refusal = f"{card.name} (waits for[^.]*a space|is better left in the waste)\\."
            if re.search(refusal, hint.reason):
                claims += 1
                assert card in end.waste, hint.reason
            if f"{card.name} can still" in hint.reason:
                claims += 1
                assert can_be_played(position, card), hint.reason
    assert claims


@pytest.mark.parametrize("start", [dealt(20261229), classic(4)], ids=["strict", "classic"])
def test_a_hint_cites_its_own_page_or_says_why_not_and_offers_no_false_choice(start):
    titles = {each.name: each.title for each in GAME.strategy(start.rules).principles}
    for position, hint in hints(start):
        if hint.principle:
            assert titles[hint.principle] in hint.reason
        elif position.unseen > 1:
            assert re.search("No principle|close call|nothing to choose", hint.reason)
        if "nothing to choose" in hint.nudge + hint.reason:
            later = reachable(position, lambda move: move.is_cross_move)
            assert all(m == DEAL or m.is_cross_move for at in later for m in at.legal_moves())
        if asked := re.search("the (.*) is worth a place", hint.nudge):
            later = reachable(position, lambda move: move.source != HAND)
            moves = ((at, move) for at in later for move in at.legal_moves())
            assert any(
                m.source in (HAND, WASTE)
                and m.target in CROSS
                and at.top(m.source).name == asked[1]
                for at, m in moves
            )
