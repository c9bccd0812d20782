"""Write the manual's strategy pages, from the principles that the product shows.

python scripts/strategy_pages.py
"""

import textwrap
from collections.abc import Iterator
from pathlib import Path

from patience._contract.advice import Principle
from patience._contract.game import GameType
from patience._games import GAMES
from patience._play.strategy import example_record, strategy_command
from patience._play.view import Board
from patience._text.printer import Printer

DOCS = Path(__file__).parent.parent / "docs"
_NOTICE = "<!-- Written by scripts/strategy_pages.py. Change the game's principles, and run it. -->"
_INTRODUCTION = """\
Each game has a few principles that can be kept in mind. A hint or a review cites one when it
separates the better move from the other, and it is then the theme of the
[exercise](review.md#exercises). Reading them does not make a game assisted.

The figures are for a player that follows the page and nothing else, and for the same player
without one principle: `python benchmarks/strategy.py GAME DEALS [RULES]`.

| Where | The page | The principle that a hint cites |
|---|---|---|
| The tables | Strategy, on the start screen or in the rules | Why, or `y` |
| The text game | `strategy` | `why` |
| The command line | `patience strategy GAME [--rules RULES] [--json]` | |

Each principle has a position to try (`--try`), which counts as
[advice on that deal](saving.md#what-counts-as-help), and a drill (`--drill`).
[Statistics](saving.md#statistics) names those that cost you most."""


def pages() -> dict[Path, str]:
    games = [game for game in GAMES.values() if game.strategy(game.choose_rules(None))]
    links = "\n".join(f"- [{game.title}](strategy/{game.name}.md)" for game in games)
    parts = {DOCS / f"strategy/{game.name}.md": list(_page(game)) for game in games}
    parts[DOCS / "strategy.md"] = ["# Strategy", links, _INTRODUCTION]
    return {
        path: "\n\n".join(filter(None, [*text, _NOTICE])) + "\n" for path, text in parts.items()
    }


def _page(game: GameType) -> Iterator[str]:
    """The default rules in full, and then what differs under each other rule set."""
    yield f"# Strategy for {game.title}"
    yield "[How these are measured, and where the product shows them](../strategy.md)."
    first_under: dict[tuple[str, str], str | None] = {}
    for rules in game.rule_sets or [None]:
        if not (strategy := game.strategy(rules)):
            continue
        level = "###" if len(game.rule_sets) > 1 else "##"
        if len(game.rule_sets) > 1:
            yield f"## Under `{rules}`"
        yield _fill(strategy.result)
        for number, principle in enumerate(strategy.principles, 1):
            yield f"{level} {number}. {principle.title}"
            first = first_under.setdefault((principle.name, principle.text), rules)
            if first != rules:
                yield _fill(f"As under `{first}`. {principle.gain}")
            else:
                yield from (_fill(principle.text), _fill(principle.gain))
                yield from _position(game, rules, principle)


def _position(game: GameType, rules: str | None, principle: Principle) -> Iterator[str]:
    record = example_record(game, principle.example)
    board = Board.of(record, record.end(), len(record.moves), None)
    deep = [pile for pile in board.layout.piles if pile.spread and not pile.fan and pile.cards[1:]]
    picture = game.draw(board.layout, lambda _card, label: label).strip("\n")
    piles = "\n".join(Printer().look(board, pile.name) for pile in deep)
    lines = "\n\n".join(filter(None, (picture, piles and f"From the top down:\n{piles}")))
    command = strategy_command(game, rules, principle.name)
    yield f"Find the best play in {record.origin}, at move {board.number + 1}:\n`{command} --try`"
    yield "\n".join(["```text", *map(str.rstrip, lines.splitlines()), "```"])


def _fill(text: str) -> str:
    return textwrap.fill(text, 100, break_on_hyphens=False)


if __name__ == "__main__":
    for path, text in pages().items():
        path.parent.mkdir(exist_ok=True)
        path.write_text(text, "utf-8")
