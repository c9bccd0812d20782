"""A table whose header says which columns hold the cards."""

import csv
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from patience._errors import InputError, quote
from patience._kit.deck_files.entries import Dealer, Line
from patience._kit.deck_files.piles import is_pile_name, pile_named
from patience._kit.deck_files.words import has_words, holds_card, is_prose, read_items
from patience.cards import Card

_DELIMITERS = "\t;,| "
_MOST_LINES_ABOVE = 50
# What a column may be called, the likeliest first.
_CARD = ("code", "card", "cards", "deck", "name")
_RANK = ("rank", "face", "value", "number", "card")
_SUIT = ("suit", "suite")
_POSITION = ("position", "pos", "order", "index", "no", "#")
_PILE = ("pile",)


class _Row(NamedTuple):
    line: int
    cells: list[str]

    def cell(self, column: int) -> str:
        return self.cells[column].strip() if column < len(self.cells) else ""

    def text(self, columns: Sequence[int]) -> str:
        return " of ".join(filter(None, map(self.cell, columns)))


def as_list(lines: Sequence[str], game: Dealer) -> list[Line]:
    """The lines, with the rows of any table reduced to their cards and labels."""
    numbered = [Line(number, text) for number, text in enumerate(lines, 1)]
    for above, (_, text) in enumerate(numbered[:_MOST_LINES_ABOVE]):
        for delimiter in _DELIMITERS:
            if delimiter in text and (table := _table(numbered[above:], delimiter, game)):
                return numbered[:above] + table
        if _lists_cards(text.partition("#")[0]):
            break
    return numbered


def card_columns(header: Sequence[str]) -> list[int]:
    """The columns of a card's rank and suit, or the one of the whole card, or none."""
    rank, suit = _columns(header, _RANK), _columns(header, _SUIT)
    return [rank[0], suit[0]] if rank and suit else _columns(header, _CARD)


def _table(lines: Sequence[Line], delimiter: str, game: Dealer) -> list[Line] | None:
    """The cards under the first line, if that is a header."""
    rows = _rows(lines, delimiter)
    header = next(rows, _Row(0, [])).cells
    piles = {i: name for i, name in enumerate(header) if is_pile_name(name, game)}
    kinds = {pile_named(name, game) for name in piles.values()}
    is_by_pile = len(kinds) > 1 and 2 * len(piles) > len(list(filter(None, header)))
    columns = card_columns(header)
    if len(header) < 2 or _lists_cards(lines[0].text) or not (columns or is_by_pile):
        return None
    body = [row for row in rows if row.cells != header and has_words("".join(row.cells))]
    if is_by_pile:
        if any(has_words("".join(row.cells[len(header) :])) for row in body):
            return None
        cells = ((row.line, name, row.cell(i)) for row in body for i, name in piles.items())
        return [Line(line, f"{name.strip(': ')}: {cell}") for line, name, cell in cells if cell]
    if not _columns(header, _SUIT):
        # Of several likely names, such as "Deck" and "Card", take the one with cards under it.
        columns = [max(columns, key=lambda column: _count_cards(body, [column]))]
    if 2 * _count_cards(body, columns) <= len(body) or _is_list(body, columns):
        return None
    while not body[-1].text(columns):
        body.pop()
    _check_positions(header, body)
    return list(_cards_in_rows(body, columns, _pile_column(header, body, game)))


def _rows(lines: Sequence[Line], delimiter: str) -> Iterator[_Row]:
    """The first line may start with "#", as the name of a column; any other is a comment."""
    texts = (text.strip() if delimiter == " " else text for _, text in lines)
    reader = csv.reader(texts, delimiter=delimiter, skipinitialspace=True)
    try:
        for cells in reader:
            first = "".join(cells[:1]).strip()
            if not first.startswith("#") or (reader.line_num, first, delimiter != " ") == (
                1,
                "#",
                True,
            ):
                yield _Row(lines[reader.line_num - 1].number, cells)
            elif reader.line_num == 1:
                return
    except csv.Error:  # A cell too long for the csv module leaves what follows it unread.
        raise InputError(f"line {lines[reader.line_num - 1].number} is too long") from None


def _columns(header: Sequence[str], names: Sequence[str]) -> list[int]:
    """Those with any of the names, which may follow "card": "Card code" is "code"."""
    plain = [re.sub(r"^card(?=\w{2})", "", re.sub(r"[^a-z#]", "", name.lower())) for name in header]
    return [plain.index(name) for name in names if name in plain]


def _lists_cards(text: str) -> bool:
    items = [item for item, _ in zip(read_items(text), range(100), strict=False)]
    return holds_card(items) and not is_prose(items)


def _count_cards(body: Sequence[_Row], columns: Sequence[int]) -> int:
    return sum(isinstance(next(read_items(row.text(columns)), ""), Card) for row in body)


def _is_list(body: Sequence[_Row], columns: Sequence[int]) -> bool:
    """Whether most rows hold further cards, as under a title such as "Cards, shuffled"."""

    def holds_more(row: _Row) -> bool:
        own = set(read_items(row.text(columns)))
        others = [cell for column, cell in enumerate(row.cells) if column not in columns]
        items = [item for item in read_items(" ".join(others)) if item not in own]
        return _lists_cards(" ".join(map(str, items)))

    return 2 * sum(map(holds_more, body)) >= len(body)


def _check_positions(header: Sequence[str], body: Sequence[_Row]) -> None:
    for column in _columns(header, _POSITION):
        numbered = [row for row in body if re.fullmatch("[0-9]{1,6}", row.cell(column))]
        steps = [(int(a.cell(column)), int(b.cell(column)), b.line) for a, b in pairwise(numbered)]
        for before, position, line in steps:
            if position < before and (position > 1 or before == position + 1):  # Not a new deck.
                raise InputError(
                    f"line {line}: column {quote(header[column])} is out of order; "
                    "sort the rows by it, or remove it"
                )


def _pile_column(header: Sequence[str], body: Sequence[_Row], game: Dealer) -> int | None:
    """The column that is called "pile", or that names whole piles and leaves at most one out."""
    if named := _columns(header, _PILE):
        return named[0]
    for column in range(len(header)):
        cells = (row.cell(column) for row in body)
        counts = Counter(pile_named(cell, game) for cell in cells if is_pile_name(cell, game))
        whole = sum(counts[place] == size for place, (_, size) in enumerate(game.piles))
        if counts and whole == len(counts) >= len(game.piles) - 1:
            return column
    return None


def _cards_in_rows(
    body: Sequence[_Row], columns: Sequence[int], pile: int | None
) -> Iterator[Line]:
    for before, row in pairwise([body[0], *body]):
        if row.line > before.line + 1:
            yield Line(row.line - 1, "")
        if not has_words(text := row.text(columns)):
            raise InputError(f"line {row.line}: the row has no card")
        yield Line(row.line, text if pile is None else f"pile {row.cell(pile)}: {text}")
