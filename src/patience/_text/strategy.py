"""A strategy page as scrolling text."""

from patience._contract.game import GameType
from patience._play.strategy import find_principle, strategy_command, strategy_of
from patience._text.printer import wrap


def strategy_text(game: GameType, rules: str | None, name: str | None = None) -> str:
    """The whole page, or the principle that has this name or number."""
    only = None if name is None else find_principle(game, rules, name)
    strategy = strategy_of(game, rules)
    parts = [f"Strategy for {game.title_under(rules)}", wrap(strategy.result)]
    for number, principle in enumerate(strategy.principles, 1):
        if only in (None, principle):
            heading = f"{number}. {principle.title} ({principle.name})"
            parts.append("\n".join(map(wrap, (heading, principle.text, principle.gain))))
    command = strategy_command(game, rules, only.name if only else "NUMBER")
    return "\n\n".join(
        [*parts, f"To try one position: {command} --try\nTo drill it: {command} --drill"]
    )
