"""Where exercises come from: the player's mistakes, fresh positions and the strategy pages."""

from collections.abc import Iterator
from functools import partial
from itertools import islice

from patience._contract.advice import Example, Remark
from patience._contract.game import GameType
from patience._errors import PatienceError
from patience._formats.records import Record
from patience._games import GAMES
from patience._play import mixing
from patience._play.drill_positions import POSITIONS
from patience._play.exercise import show_exercise, that_was_the_last
from patience._play.links import strategy_address
from patience._play.mixing import Puzzle
from patience._play.reviews import fetch_review, games_to_review, readable
from patience._play.strategy import example_record, find_principle, strategy_of
from patience._play.window import Action, Window
from patience._search.searcher import ignore
from patience._store import exercises

_GAMES_TO_REVIEW = 3
"""For one puzzle. A strong player's games may have no mistake in them."""
_LOOKED_AT = 8
"""How far down the queue to look for one that the overused reflexes do not solve."""
_MOST_PASSED_OVER = 3
_REMEMBERED = 6
"""How many of the last sitting's puzzles count in the mix."""
_LOOKING = "Exercise", "Looking for one"


class Puzzles:
    """The player's own mistakes, with fresh positions among and after them, without end.

    With a `theme` it is a drill of one principle, in which the player's own all come first.
    """

    def __init__(
        self, window: Window, game: GameType | None, rules: str | None = None, theme: str = ""
    ) -> None:
        self._window, self._library, self._store = window, window.library, window.library.store
        self._game, self._rules, self._theme = game, rules, theme
        self._served: set[Record] = set()
        self._declined: set[Record] = set()
        self._unreviewed = readable(self._library, games_to_review(self._library, game))
        self._reflexes = exercises.latest_reflexes(self._store, game, _REMEMBERED)
        self._passed_over = 0

    def show_next(self, games_to_review: int = _GAMES_TO_REVIEW) -> None:
        waiting = self._waiting()
        if not waiting and games_to_review and (unreviewed := next(self._unreviewed, None)):
            go_on = partial(self.show_next, games_to_review - 1)
            fetch_review(self._window, unreviewed, lambda _review: go_on(), wait=_LOOKING)
            return

        def found(answer: tuple[list[Puzzle], Puzzle]) -> None:
            examined, puzzle = answer
            for record, mistake, reflexes in examined:
                exercises.note_examined(self._store, record, mistake, reflexes or frozenset())
            is_fresh = all(puzzle.record != each.record for each in waiting)
            self._passed_over = self._passed_over + 1 if waiting and is_fresh else 0
            self._offer(puzzle)

        search = partial(mixing.next_puzzle, waiting, self._wanted(waiting))
        self._window.search(search, found, long=True, wait=_LOOKING)

    def _waiting(self) -> list[Puzzle]:
        due = map(Puzzle._make, exercises.waiting(self._store, self._game, self._theme))
        unseen = (each for each in due if each.record not in self._served)
        wanted = (each for each in unseen if each.record.until(0) not in self._declined)
        return list(islice(wanted, _LOOKED_AT))

    def _wanted(self, waiting: list[Puzzle]) -> mixing.Wanted:
        if self._game:
            game, rules = self._game, self._rules
        elif waiting:
            game, rules = waiting[0].record.game, waiting[0].record.rules
        else:
            game = list(GAMES.values())[len(self._served) % len(GAMES)]
            rules = self._library.options.for_game(game).rules
        is_begun = waiting and exercises.standing(self._store, waiting[0].record).attempt
        is_unmixed = self._theme or is_begun or self._passed_over == _MOST_PASSED_OVER
        overused = frozenset() if is_unmixed else mixing.overused(self._reflexes)
        return mixing.Wanted(game, rules, self._theme, overused, self._spare(game, rules))

    def _spare(self, game: GameType, rules: str | None) -> Puzzle | None:
        """What a drill can fall back on: under its own rules first, and the longest untried."""

        def turn(spare: Puzzle) -> tuple[bool, float]:
            return spare.record.rules != rules, exercises.standing(
                self._store, spare.record
            ).tried_at

        spares = _spares(game, rules, self._theme) if self._theme else ()
        unseen = (each for each in spares if each.record not in self._served)
        return min(unseen, key=turn, default=None)

    def _offer(self, puzzle: Puzzle) -> None:
        record = puzzle.record

        def decline() -> None:
            self._declined.add(record.until(0))
            self.show_next()

        self._served.add(record)
        self._reflexes.append(puzzle.reflexes or frozenset())
        if self._theme:
            address = strategy_address(record.game, self._rules, self._theme, "drill")
        else:
            address = f"/puzzles/{record.game.name}"
        _offer(self._window, puzzle, address, self.show_next, bool(self._theme), decline)


def _spares(game: GameType, rules: str | None, theme: str) -> Iterator[Puzzle]:
    """Those that were found beforehand, if the theme is a rare one, and the strategy page's."""
    rows = (line.split("|") for line in POSITIONS.splitlines())
    examples = [
        Example(int(deal), moves, mistake, its_rules)
        for *kind, its_rules, deal, mistake, moves in rows
        if kind == [game.name, theme]
    ]
    for example in (*examples, find_principle(game, rules, theme).example):
        mistake = Remark(number=1, played=example.mistake, better=(), text="")
        yield Puzzle(example_record(game, example), mistake)


def try_example(window: Window, game: GameType, rules: str | None, name: str) -> None:
    """Show a principle's position as an exercise, and then those of the later principles."""
    principles, principle = strategy_of(game, rules).principles, find_principle(game, rules, name)

    def go_on() -> None:
        if later := principles[principles.index(principle) + 1 :]:
            try_example(window, game, rules, later[0].name)
        else:
            that_was_the_last(window)

    def found(puzzle: Puzzle) -> None:
        if not puzzle.mistake.grade:
            raise PatienceError("the coach finds nothing to teach in that position")
        _offer(
            window, puzzle, strategy_address(game, rules, principle.name, "example"), go_on, True
        )

    example = principle.example
    search = partial(mixing.examine, example_record(game, example), example.mistake)
    window.search(search, found, long=True, wait=("Exercise", "Setting it up"))


def _offer(
    window: Window,
    puzzle: Puzzle,
    address: str,
    go_on: Action,
    names_theme: bool,
    decline: Action = ignore,
) -> None:
    """A puzzle is advice on its cards, so one from an unfinished game is asked about first."""
    record, mistake, reflexes = puzzle

    def accept() -> None:
        window.library.store.note_exposure(record)
        exercises.note_examined(window.library.store, record, mistake, reflexes or frozenset())
        show_exercise(
            window, record, mistake, address, go_on, "theme" if names_theme else "nothing"
        )

    cost = window.cost_of_advice(record)
    window.ask_if_assisting("A puzzle from an unfinished game?", cost, accept, no=decline)
