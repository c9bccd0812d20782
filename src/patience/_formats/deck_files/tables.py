"""A table whose header says which columns hold the cards."""

import csv
import re
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from itertools import islice, pairwise
from typing import NamedTuple

from patience._contract.game import GameType
from patience._errors import InputError, quote
from patience._formats.card_words import cards_in, is_prose, read_words, split_words
from patience._formats.deck_files.lists import without_comment
from patience._formats.deck_files.piles import Line, is_pile_name, pile_named

_DELIMITERS = "\t;,| "
_MOST_LINES_ABOVE = 50
_MOST_COLUMNS = 100
_SAMPLE = 52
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


def as_list(lines: list[Line], game: GameType) -> list[Line]:
    """The lines, with the rows of any table reduced to their cards and labels."""
    filled = [line for line in lines if line.text.strip(_DELIMITERS)]
    for above, (_, text) in enumerate(filled[:_MOST_LINES_ABOVE]):
        if _lists_cards(without_comment(text)):
            break
        for delimiter in _DELIMITERS:
            if 0 < text.count(delimiter) < _MOST_COLUMNS:
                rows = _rows(filled[above:], delimiter)
                if table := _table(rows, game, is_sentence=delimiter == " "):
                    return filled[:above] + table
    return lines


def card_columns(header: Sequence[str]) -> list[int]:
    """The columns of a card's rank and suit, or the one of the whole card, or none."""
    rank, suit = _columns(header, _RANK), _columns(header, _SUIT)
    return [rank[0], suit[0]] if rank and suit else _columns(header, _CARD)


def _table(rows: Iterator[_Row], game: GameType, *, is_sentence: bool) -> list[Line] | None:
    """The cards under the first row, if it is a header and the next rows bear that out."""
    header = next(rows).cells
    piles = {i: name.strip(": ") for i, name in enumerate(header) if is_pile_name(name, game)}
    has_piles = len({pile_named(name, game) for name in piles.values()}) > 1
    has_piles &= not cards_in(read_words(" ".join(header)))
    has_suits = bool(_columns(header, _SUIT))
    columns = card_columns(header)
    if not has_piles and not (columns and (has_suits or not is_sentence)):
        return None
    rows = (row for row in rows if row.cells != header and split_words("".join(row.cells)))
    sample = list(islice(rows, _SAMPLE))
    if all(len(row.cells) == 1 for row in sample) and not _columns(header, ["card"]):
        return None  # It was a title with a comma.
    if has_piles:
        if not _hold_piles(sample, piles, len(header)):
            return None
        cells = ((row.line, piles[i], row.cell(i)) for row in (*sample, *rows) for i in piles)
        return [Line(line, f"{name}: {cell}") for line, name, cell in cells if cell]
    if not has_suits:  # Of several likely names, such as "Deck" and "Card", the one over cards.
        columns = [max(columns, key=lambda column: _count_cards(sample, [column]))]
    if 2 * _count_cards(sample, columns) <= len(sample) or _is_list(sample, columns):
        return None
    body = [*sample, *rows]
    _check_quotes(body, columns)
    while not body[-1].text(columns):
        body.pop()
    _check_positions(header, body)
    return list(_cards_in_rows(body, columns, game, _pile_column(header, sample, game)))


def _rows(lines: Sequence[Line], delimiter: str) -> Iterator[_Row]:
    """Without comments. But a header may start with "#", as the name of a column."""
    texts = (f"{text.strip() if delimiter == ' ' else text}\n" for _, text in lines)
    reader = csv.reader(texts, delimiter=delimiter, skipinitialspace=True)
    try:
        for cells in reader:
            first = "".join(cells[:1]).strip()
            is_column = first == "#" and reader.line_num == 1 and delimiter != " "
            is_comment = first and not without_comment(first) and not is_column
            yield _Row(lines[reader.line_num - 1].number, [] if is_comment else cells)
    except csv.Error:
        raise InputError(f"line {lines[reader.line_num - 1].number} is too long") from None


def _columns(header: Sequence[str], names: Sequence[str]) -> list[int]:
    """Those with any of the names, which may follow "card": "Card code" is "code"."""
    plain = [re.sub(r"^card(?=\w{2})", "", re.sub(r"[^a-z#]", "", name.lower())) for name in header]
    return [plain.index(name) for name in names if name in plain]


def _lists_cards(text: str) -> bool:
    words = read_words(text)
    return bool(cards_in(words)) and not is_prose(words)


def _count_cards(body: Sequence[_Row], columns: Sequence[int]) -> int:
    return sum(len(cards_in(read_words(row.text(columns))[:1])) for row in body)


def _hold_piles(body: Sequence[_Row], piles: Collection[int], width: int) -> bool:
    """Whether there are cards in each of these columns, and in no other."""
    others = [column for column in range(width + 1) if column not in piles]
    return all(_count_cards(body, [column]) for column in piles) and not any(
        _lists_cards(row.cell(column)) for row in body for column in others
    )


def _is_list(body: Sequence[_Row], columns: Sequence[int]) -> bool:
    """Whether most rows hold further cards, as under a title such as "Cards, shuffled"."""

    def holds_more(row: _Row) -> bool:
        own = set(read_words(row.text(columns)))
        others = [cell for column, cell in enumerate(row.cells) if column not in columns]
        items = [item for item in read_words(" ".join(others)) if item not in own]
        return _lists_cards(" ".join(map(str, items)))

    return 2 * sum(map(holds_more, body)) >= len(body)


def _check_quotes(body: Sequence[_Row], columns: Sequence[int]) -> None:
    """A remark that opens a quotation mark and never closes it takes in the rows below."""
    for row in body:
        inner = [text for cell in row.cells for text in cell.split("\n")[1:]]
        if _count_cards([_Row(0, re.split("[\t;,|]", text)) for text in inner], columns):
            raise InputError(f"line {row.line}: a quotation mark above this line is not closed")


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


def _pile_column(header: Sequence[str], body: Sequence[_Row], game: GameType) -> int | None:
    """The column that names piles: on most rows, or for all the cards of all piles but one."""
    for column in range(len(header)):
        cells = (row.cell(column) for row in body)
        counts = Counter(pile_named(cell, game) for cell in cells if is_pile_name(cell, game))
        whole = sum(counts[place] == size for place, (_, size) in enumerate(game.piles))
        if len(counts) > 1 and (2 * counts.total() > len(body) or whole >= len(game.piles) - 1):
            return column
    return next(iter(_columns(header, _PILE)), None)


def _cards_in_rows(
    body: Sequence[_Row], columns: Sequence[int], game: GameType, pile: int | None
) -> Iterator[Line]:
    last = max(row.line for row in body if _count_cards([row], columns))
    for row in body:
        text = without_comment(row.text(columns))
        is_prose_row = not cards_in(read_words(text)) and not is_pile_name(text, game)
        is_data = row is body[0] or (row.line < last and sum(map(bool, row.cells)) > 1)
        if not split_words(text) or (is_prose_row and is_data):
            raise InputError(f"line {row.line}: the row has no card")
        yield Line(row.line, text if pile is None else f"pile {row.cell(pile)}: {text}")
