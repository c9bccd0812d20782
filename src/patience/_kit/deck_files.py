"""Decks as people type them, paste them and save them from spreadsheets."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress

from patience._errors import InputError, quote
from patience._kit.game import Game
from patience.cards import Card, Deck

MAX_DECK_BYTES = 1_000_000

# Everything else separates: blanks, list punctuation, quotes, and marks that editors hide.
_WORD = re.compile(r"""[^\s,;:|.()\[\]"'`\u2018\u2019\u201c\u201d\u200b\ufeff\x1a]+""")
_PROSE = re.compile(r"[^\W\d_]{3}")
_MOST_WORDS = 1000  # A numbered list of "ace of clubs" and so on has 208.
_MOST_NAMED = 5


def parse_deck(text: str, game: Game) -> tuple[Card, ...]:
    """The cards of a deck file, in dealing order. There must be enough for the game."""
    lines: dict[Card, int] = {}
    titles: list[int] = []
    words = 0
    for number, line in enumerate(text.replace("\r\n", "\n").replace("\r", "\n").split("\n"), 1):
        content = line.partition("#")[0]
        if not _WORD.search(content):
            continue
        words += len(_WORD.findall(content))
        if words > _MOST_WORDS:
            raise InputError(f"line {number}: over {_MOST_WORDS} words is too many for a deck")
        items = _read_line(content, next_place=len(lines) + 1)
        if not lines and _is_title(items):
            titles.append(number)
            continue
        for item in items:
            if isinstance(item, str):
                raise InputError(
                    f"line {number}: {quote(item)} is not a card; write cards like AS, 7D or 10H"
                )
            if item in lines:
                raise InputError(
                    f"line {number}: {_name(item)} appears twice, first on line {lines[item]}"
                )
            lines[item] = number
    try:
        return check_deck(lines, game.cards_needed)
    except InputError as error:
        if lines and titles:
            raise InputError(f"{error} (line {titles[-1]} was read as a title)") from None
        raise


def check_deck(cards: Iterable[Card], needed: int) -> tuple[Card, ...]:
    """The cards, if none is repeated and there are at least `needed`."""
    places: dict[Card, int] = {}
    for place, card in enumerate(cards, 1):
        if card in places:
            raise InputError(f"{_name(card)} appears twice, as cards {places[card]} and {place}")
        places[card] = place
    if not places:
        raise InputError(f"the deck has no cards, and the game needs {needed}")
    if len(places) < needed:
        message = f"the game needs {needed} cards, and the deck has {len(places)}"
        missing = [card for card in Deck() if card not in places]
        if len(missing) == needed - len(places):
            named = ", ".join(map(_name, missing[:_MOST_NAMED]))
            others = len(missing) - _MOST_NAMED
            message += f"; it is missing {named}" + (f" and {others} more" if others > 0 else "")
        raise InputError(message)
    return tuple(places)


def read_cards(text: str) -> list[Card]:
    """A short list of cards, such as a hand, in any spelling that a deck file allows."""
    return [Card.parse(item) if isinstance(item, str) else item for item in _read_words(text)]


def _read_line(line: str, next_place: int) -> list[Card | str]:
    """The cards on a line, and the words that are not cards."""
    label, colon, rest = line.partition(":")  # "Cross: 9H 3H 6D QD 4D"
    if colon and _PROSE.search(label) and not _has_card(label):
        line = rest if _has_card(rest) or not rest.strip() else line
    items = list(_read_words(line))
    if len(items) > 1 and items[0] in ("-", "*", str(next_place)):  # A bullet or a row number.
        return items[1:]
    return items


def _has_card(text: str) -> bool:
    return any(isinstance(item, Card) for item in _read_words(text))


def _read_words(text: str) -> Iterator[Card | str]:
    words = _WORD.findall(text)
    i = 0
    while i < len(words):
        item: Card | str = words[i]
        length = 3 if i + 1 < len(words) and words[i + 1].lower() == "of" else 2
        try:
            item, length = Card.parse(words[i]), 1
        except InputError:  # Rank and suit may stand apart: "10 S", "ten of spades".
            with suppress(InputError, IndexError):
                item = Card(words[i], words[i + length - 1])
        yield item
        i += length if isinstance(item, Card) else 1


def _is_title(items: Sequence[Card | str]) -> bool:
    """Mostly words. "Deck as dealt" is a title despite its AS; "1S" is a slip to report."""
    words = [item for item in items if isinstance(item, str)]
    if words and not "".join(words).strip("-=_*"):  # A title's underline.
        return len(words) == len(items)
    return 2 * len(words) > len(items) and any(map(_PROSE.search, words))


def _name(card: Card) -> str:
    return f"the {card.name} ({card})"
