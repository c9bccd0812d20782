"""A game's strategy page, and the principles that hints, exercises and statistics cite."""

from patience._contract.advice import Example, Principle
from patience._contract.game import GameType, Strategy
from patience._errors import InputError, quote
from patience._formats.records import Record, record_from_fields
from patience._play.links import strategy_address
from patience._play.mixing import moves_in
from patience._play.view import Button, Row, View
from patience._play.window import Screen, Window
from patience._wording import listing


def strategy_of(game: GameType, rules: str | None) -> Strategy:
    if strategy := game.strategy(rules):
        return strategy
    raise InputError(f"{game.title_under(rules)} has no strategy page")


def find_principle(game: GameType, rules: str | None, name: str) -> Principle:
    """By its name, or by its number on the page."""
    principles = strategy_of(game, rules).principles
    for number, principle in enumerate(principles, 1):
        if name.lower() in (principle.name, str(number)):
            return principle
    names = listing([principle.name for principle in principles], "or")
    raise InputError(f"{game.title_under(rules)} has no principle {quote(name)}; use {names}")


def cited(game: GameType, rules: str | None, name: str) -> Principle | None:
    """The principle that a hint or a remark names. A stored one may have left the page since."""
    strategy = game.strategy(rules) if name else None
    return next((p for p in strategy.principles if p.name == name), None) if strategy else None


def example_record(game: GameType, example: Example) -> Record:
    """The game as far as an example's position."""
    deal, moves, _, rules = example
    fields = {"game": game.name, "rules": rules, "deal": str(deal), "moves": moves_in(moves)}
    return record_from_fields(fields)


def strategy_command(game: GameType, rules: str | None, name: str) -> str:
    """The command line that shows a principle."""
    option = "" if rules == game.choose_rules(None) else f" --rules {rules}"
    return f"patience strategy {game.name} {name}{option}"


def principle_button(
    label: str, kind: str, keys: str, game: GameType, rules: str | None, principle: Principle
) -> Button:
    address = strategy_address(game, rules, principle.name, kind)
    return Button(label, ("open", address), keys, detail=f"{label}: {principle.title}")


class StrategyScreen(Screen):
    """The whole page, or the one principle that was cited."""

    def __init__(
        self, window: Window, address: str, game: GameType, rules: str | None, only: str | None
    ) -> None:
        super().__init__(window)
        self._address, self._game, self._rules = address, game, rules
        self._strategy = strategy_of(game, rules)
        self._only = None if only is None else find_principle(game, rules, only)

    def view(self) -> View:
        rows = [
            self._row(number, principle)
            for number, principle in enumerate(self._strategy.principles, 1)
            if self._only in (None, principle)
        ]
        title = f"Strategy for {self._game.title_under(self._rules)}"
        return View("strategy", title, rows=rows, content={"text": self._strategy.result})

    def _row(self, number: int, principle: Principle) -> Row:
        buttons = [
            principle_button("Try it", "example", "enter,t", self._game, self._rules, principle),
            principle_button("Drill it", "drill", "d", self._game, self._rules, principle),
        ]
        return Row(f"{number}. {principle.title}", principle.text, [principle.gain], buttons)

    def buttons(self) -> list[Button]:
        whole = "open", strategy_address(self._game, self._rules)
        return [*[Button("All principles", whole, "a")] * bool(self._only), *super().buttons()]
