"""Moves as players type them and records store them, and the reasons why one is refused."""

import re
from collections.abc import Iterable
from functools import cache

from patience._errors import IllegalMoveError, UnreadableMoveError, quote
from patience._games.piles.position import Move, Position
from patience._games.piles.rules import CARDS, Rules, are_neighbours, places_of
from patience._wording import listing, plural

ANY_FOUNDATION = "f"
ANY_CELL = "c"
_LONGEST_MOVE = 20
_RANKS = {1: "an Ace", 8: "an 8", 11: "a Jack", 12: "a Queen", 13: "a King"}


def write(position: Position, move: Move) -> str:
    names = position.places.names
    is_deal = move == position.dealing()
    return "d" if is_deal else f"m {names[move.source]} {names[move.target]}"


def write_line(position: Position, moves: list[Move]) -> list[str]:
    line = []
    for move in moves:
        line.append(write(position, move))
        position = position.play(move)
    return line


def read_move(position: Position, text: str) -> Move:
    """The legal move that `d` or `m FROM TO` means, in any case, with or without blanks."""
    words = text.strip().lower()
    if words == "d":
        return deal(position)
    if not words.startswith("m") or len("".join(words.split())) > _LONGEST_MOVE:
        example = f"m {position.places.names[0]} f"
        raise UnreadableMoveError(f"{quote(text.strip())} is not a move; try {example}")
    return move_between(position, *settle(position, *read_piles(position.rules, words[1:])))


def read_line(position: Position, moves: Iterable[str]) -> list[Move]:
    line = []
    for text in moves:
        line.append(read_move(position, text))
        position = position.play(line[-1])
    return line


@cache
def spellings(rules: Rules) -> dict[str, str]:
    """Each way to type a pile, or any one of a kind, and its name."""
    places = places_of(rules)
    names = {name: name for name in (*places.names, ANY_FOUNDATION) if name}
    names |= {f"{sign}{n + 1}": places.names[n] for n in places.columns for sign in ("", "+")}
    names |= {"w0": "w"} if "w" in names else {}
    return names | (dict.fromkeys((ANY_CELL, "x"), ANY_CELL) if rules.cells else {})


def read_piles(rules: Rules, text: str) -> tuple[str, str]:
    """The two piles that a text names."""
    known, words = spellings(rules), text.split()
    if len(words) != 2 or not known.keys() >= {*words}:
        joined = "".join(words)
        words = list(joined) if len(joined) == 2 else re.findall(r"[^0-9][0-9]?|[0-9]", joined)
    if len(words) != 2 or (words[1] in known and "".join(words) in known and " " not in text):
        first, second = places_of(rules).names[:2]
        raise UnreadableMoveError(f"a move names two piles, from and to, as in m {first} {second}")
    return _name(rules, words[0]), _name(rules, words[1])


def _name(rules: Rules, word: str) -> str:
    if word not in spellings(rules):
        raise UnreadableMoveError(f"there is no pile {quote(word)}; the piles are {_all(rules)}")
    return spellings(rules)[word]


def _all(rules: Rules) -> str:
    places = places_of(rules)
    kinds = [places.stock], [places.waste], places.columns, places.cells, places.foundations
    ends = ([places.names[n] for n in (*kind[:1], *kind[1:][-1:])] for kind in kinds)
    return listing(list(filter(None, map("-".join, ends))))


def pile_number(position: Position, name: str) -> int:
    names, name = position.places.names, _name(position.rules, name)
    if name not in names:
        kind = "cell" if name == ANY_CELL else "foundation"
        raise IllegalMoveError(f"say which {kind} the card leaves, as in {name}1")
    return names.index(name)


def settle(position: Position, source: str, target: str) -> tuple[int, int]:
    """The numbers of two piles, where the second may stand for any foundation or any cell."""
    places, start = position.places, pile_number(position, source)
    target = _name(position.rules, target)
    if target == ANY_FOUNDATION:
        cards = position.face_up(start)
        return start, position.foundation_for(cards[-1]) if cards else places.foundations[0]
    if target != ANY_CELL:
        return start, places.names.index(target)
    for cell in places.cells:
        if not position.piles[cell]:
            return start, cell
    raise IllegalMoveError("no cell is free")


def deal(position: Position) -> Move:
    if move := position.dealing():
        return move
    rules = position.rules
    if not rules.draw:
        raise IllegalMoveError("this game has no stock to deal from")
    if not position.waste:
        raise IllegalMoveError(f"the {rules.stock_name} is empty")
    passes = "only one pass" if rules.passes == 1 else f"only {rules.passes} passes"
    raise IllegalMoveError(f"the {rules.stock_name} is empty, and the rules allow {passes}")


def move_between(position: Position, source: int, target: int) -> Move:
    for move in (position.dealing(), *position.moves_from(source)):
        if move and move[:2] == (source, target):
            return move
    cards = position.run(source) if position.rules.groups else position.face_up(source)[-1:]
    raise IllegalMoveError(objection(position, source, target, cards))


def label(position: Position, pile: int) -> str:
    """A pile in a sentence: "t3", "the waste"."""
    places = position.places
    if pile == places.stock:
        return f"the {position.rules.stock_name}"
    return {"w": "the waste", "f": "the foundation"}.get(places.names[pile], places.names[pile])


def a_rank(card: int) -> str:
    """The card's rank with its article: "a 10", "an Ace"."""
    return _RANKS.get(CARDS[card].rank, f"a {CARDS[card].rank}")


def any_of(cards: frozenset[int]) -> str:
    """Cards of one rank: "a red 5", "a 5" or "the five of hearts"."""
    card = min(cards)
    if len(cards) == 1:
        return f"the {CARDS[card].name}"
    colour = "red" if CARDS[card].is_red else "black"
    return a_rank(card) if len(cards) == 4 else f"a {colour} {a_rank(card).split()[1]}"


def why_not_from(position: Position, source: int) -> str | None:
    """Why no card can be played from a pile, if none can."""
    if source in position.places.foundations and not position.rules.take_back:
        return "a card never leaves a foundation"
    if not position.piles[source]:
        return f"{label(position, source)} is empty"
    if not position.face_up(source):
        return f"{label(position, source)} is face down, so its cards can only be dealt"
    return None


def objection(position: Position, source: int, target: int, cards: bytes) -> str:
    """Why none of these cards can go from one pile to the other."""
    places, there = position.places, label(position, target)
    if reason := why_not_from(position, source):
        return reason
    if source == target:
        return f"that card is already on {there}"
    if target == places.stock:
        return f"no card can go to {there}"
    if target == places.waste:
        return f"the waste takes cards only from {label(position, places.stock)}"
    if target in places.columns:
        return _column_objection(position, source, target, cards)
    if source in places.foundations:
        return "a card can leave a foundation only for the tableau"
    if target in places.cells:
        return f"{there} is taken, and a cell holds one card"
    return _foundation_objection(position, cards[-1], target)


def _column_objection(position: Position, source: int, target: int, cards: bytes) -> str:
    there, taken = label(position, target), position.taken_by(target)
    if not position.rules.build:
        return "no card can go on the tableau; play to the foundation"
    if not position.piles[target]:
        return f"only a King can fill a space, not {a_rank(cards[0])}"
    top = position.piles[target][-1]
    if not taken:
        return f"nothing goes on {a_rank(top)} in the tableau"
    needs = f"{there} needs {any_of(taken)}"
    if len(cards) > 1:
        return f"{needs}, and the {plural(len(cards), 'card')} that can leave " + (
            f"{label(position, source)} include none"
        )
    if are_neighbours(position.rules, cards[0], top):
        return f"the {CARDS[cards[0]].name} cannot go on the {CARDS[top].name}; {needs}"
    return f"{a_rank(cards[0])} cannot go on {a_rank(top)}; {needs}"


def _foundation_objection(position: Position, card: int, target: int) -> str:
    there, pile = label(position, target), position.piles[target]
    wanted = [other for other in range(52) if position.fits_foundation(other, target)]
    if not pile:
        return f"{a_rank(card)} cannot start a foundation; {there} needs {a_rank(wanted[0])}"
    if not wanted:
        return f"{there} is complete"
    if len(wanted) > 1:
        ranks = " or ".join(map(a_rank, wanted[::4]))
        return f"{a_rank(card)} cannot go on {a_rank(pile[-1])}; {there} needs {ranks}"
    refusal = f"the {CARDS[card].name} cannot go on the {CARDS[pile[-1]].name}"
    return f"{refusal}; {there} needs the {CARDS[wanted[0]].name}"
