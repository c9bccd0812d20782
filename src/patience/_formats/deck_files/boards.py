"""The opening board of a game with columns, as people label it and as other programs print it.

fc-solve and PySolFC print a column on each line, from its bottom, after any talon. Solvitaire's
JSON has the same piles. A picture of the table has a row on each line.
"""

import re
from collections.abc import Iterator, Sequence

from patience._contract.game import GameType
from patience._errors import InputError, quote
from patience._formats.card_words import cards_in, is_prose, only_cards, read_words
from patience._formats.deck_files.lists import check_order, without_comment
from patience._formats.deck_files.piles import Entry, Line
from patience._formats.json_objects import Fields
from patience._wording import plural

_TABLEAU = "tableau"
_KINDS = {
    "stock": "stock|talon",
    "foundation": "foundations?|founds|hole|base|f",
    "waste": "waste",
    "cells": "(?:free ?)?cells?|fc",
    _TABLEAU: "tableau(?: piles)?|columns|piles",
}
_COLUMN = re.compile(r"(?:t|col|column|pile|tableau|cascade) ?([0-9]{1,2})")
_NO_CARD = re.compile(r"\b[CDHS]-0\b|[<>]")  # An empty foundation, and the marks of a hidden card.

_Row = tuple[str | None, list[Entry]]
"""The pile that a line names, if any, and its cards."""


def read_boards(lines: Sequence[Line], game: GameType) -> list[list[Entry]]:
    """Each board's cards in the order of a record's deck. There are none in a plain list."""
    if not game.board:
        return []
    boards: list[list[_Row]] = [[]]
    count = 0
    for pile, entries in _rows(lines, game):
        if count == 52 and (entries or pile == _TABLEAU):
            boards.append([])
            count = 0
        boards[-1].append((pile, entries))
        count += len(entries)
    if not _is_board(boards[0], game):
        return []
    return [_in_order(rows, game) for rows in boards]


def board_lines(fields: Fields, line: int) -> list[Line]:
    """Piles in JSON, as the lines that would list them."""
    lines = []
    for key, value in fields.items():
        pile, items = _pile_named(key), value if isinstance(value, list) else [value]
        if pile == _TABLEAU:
            lines += [f"t{n}: {cards}" for n, cards in enumerate(items, 1)]
        elif pile:
            is_solvitaire = "tableau piles" in fields  # Its stock has the top card last.
            lines.append(f"{key}: {items[::-1] if is_solvitaire else items}")
    return [Line(line, text) for text in lines]


def _pile_named(label: str) -> str | None:
    label = re.sub(r"^the |\(.*\)", "", " ".join(label.lower().split())).strip(" *_-\"'")
    if column := _COLUMN.fullmatch(label):
        return f"t{int(column[1])}"
    return next((kind for kind, names in _KINDS.items() if re.fullmatch(names, label)), None)


def _rows(lines: Sequence[Line], game: GameType) -> Iterator[_Row]:
    for number, line in lines:
        text = _NO_CARD.sub(" ", without_comment(line))
        label, _, rest = text.partition(":")
        pile = _pile_named(label)
        words = read_words(rest if pile else text)
        if pile == "stock":
            check_order(number, label, game, is_title=False)
        elif pile and re.search(r"top (card )?first|from (the |its )?top", label.lower()):
            raise InputError(
                f"line {number}: list a column from its bottom, with the top card last"
            )
        cards = only_cards(words) if pile else [] if is_prose(words) else cards_in(words)
        if pile or cards:
            yield pile, [Entry(card, number) for card in cards]


def _row_lengths(game: GameType) -> list[int]:
    sizes = [size for name, size in game.board.items() if name[1:].isdigit()]
    return [sum(size > row for size in sizes) for row in range(max(sizes))]


def _is_board(rows: list[_Row], game: GameType) -> bool:
    """Without labels it must have a board's shape, and not be a list that is merely wrapped."""
    lengths = [len(entries) for _, entries in rows]
    if any(pile for pile, _ in rows) or lengths == _row_lengths(game):
        return True
    return len(lengths) == len(game.board) and len(set(lengths[:-1])) > 1


def _in_order(rows: list[_Row], game: GameType) -> list[Entry]:
    piles: dict[str, list[Entry]] = {name: [] for name in game.board}
    loose, last = [], None
    for pile, entries in rows:
        if pile is None and last and last in piles and len(piles[last]) < game.board[last]:
            pile = last  # A long pile goes on over several lines.
        if pile in (None, _TABLEAU):
            loose += [entries] if entries else []
        elif pile in piles:
            piles[pile] += entries
        elif entries:
            raise InputError(
                f"line {entries[0].line}: {game.title} starts with no card in {quote(pile)}, "
                "so this is no opening deal"
            )
        last = pile
    columns = [name for name in piles if name[1:].isdigit()]
    if list(map(len, loose)) == _row_lengths(game):
        for row in loose:
            for name, entry in zip(_with_room(columns, piles, game), row, strict=False):
                piles[name].append(entry)
    else:
        for entries in loose:
            name = next(iter(_with_room(list(piles), piles, game, empty=True)), list(piles)[-1])
            piles[name] += entries
    for name, entries in piles.items():
        if len(entries) != game.board[name]:
            where = f"line {entries[0].line}: " if entries else ""
            raise InputError(
                f"{where}{name} has {plural(len(entries), 'card')}, not {game.board[name]}"
            )
    return [entry for entries in piles.values() for entry in entries]


def _with_room(
    names: list[str], piles: dict[str, list[Entry]], game: GameType, *, empty: bool = False
) -> list[str]:
    return [name for name in names if len(piles[name]) < (1 if empty else game.board[name])]
