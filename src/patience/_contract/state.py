"""A position together with its game, so that it can be played without knowing its type."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from functools import cache
from typing import TYPE_CHECKING, Generic, TypeAlias, TypeVar

from patience._contract.layout import Cards, Hand, Layout, Move, Note, Pile, Step, run_between

if TYPE_CHECKING:
    from patience._contract.advice import Hint, Playout, Remark, Review, Solution
    from patience._contract.game import Difficulty, GameType, M, P, Position, Progress, Solitaire
    from patience.cards import Card

SOLVER_SECONDS = 10.0
SOLVER_MEGABYTES = 500

# Covariant because neither type appears in a public method: moves come and go as notation.
P_co = TypeVar("P_co", bound="Position", covariant=True)
M_co = TypeVar("M_co", covariant=True)


class GameState(Generic[P_co, M_co]):
    """It never changes. Each method forwards to the one of its name in `Solitaire` or `Advisor`."""

    __slots__ = ("_game", "_position")

    def __init__(self, game: Solitaire[P_co, M_co], position: P_co) -> None:
        self._game = game
        self._position = position

    def __eq__(self, other: object) -> bool:
        return isinstance(other, GameState) and self._position == other._position

    def __hash__(self) -> int:
        return hash(self._position)

    @property
    def game(self) -> GameType:
        return self._game

    @property
    def unseen(self) -> int:
        return self._position.unseen

    @property
    def score(self) -> int:
        return self._position.score

    @property
    def won(self) -> bool:
        return self._position.won

    @property
    def finished(self) -> bool:
        return self._position.finished

    def legal_moves(self) -> list[str]:
        return _notation(self._game.legal_moves(self._position))

    def play(self, text: str) -> tuple[str, State]:
        """The move in its standard spelling, and what it leads to."""
        move = self._game.parse_move(self._position, text)
        return str(move), GameState(self._game, self._game.play(self._position, move))

    def options(self) -> list[Move]:
        """The legal moves, each with its piles and its card."""
        game, position = self._game, self._position
        described, moved = _describer(game), game.moved
        return [described(move, moved(position, move)) for move in game.legal_moves(position)]

    def make(self, text: str) -> tuple[Move, State]:
        """As `play`, but the move comes with its piles and its card."""
        game, position = self._game, self._position
        move = game.parse_move(position, text)
        after = game.play(position, move)
        return _describer(game)(move, game.moved(position, move)), GameState(game, after)

    def redeal(self, deck: Cards) -> State:
        return GameState(self._game, self._game.redeal(self._position, deck))

    def standing(self) -> int:
        return self._game.standing(self._position)

    def after(self, *moves: str) -> State:
        state: State = self
        for move in moves:
            _, state = state.play(move)
        return state

    def layout(self) -> Layout:
        return self._game.layout(self._position)

    def piles(self) -> tuple[Pile, ...]:
        return self._game.piles_of(self._position)

    def step(self, move: str, layout: Layout | None = None) -> Step:
        """What a legal move does. The `layout` spares working it out again."""
        layout = layout or self.layout()
        piles = layout.by_name()
        source, target = self._game.route(self._game.parse_move(self._position, move))
        return Step(move, piles[source].top, piles[source], piles[target], source == layout.dealt)

    def steps(self, moves: Iterable[str]) -> list[Step]:
        """The same for moves that follow one another, with each run as one step."""
        steps = []
        state: State = self
        for group in self.gather(moves):
            before, state = state, state.after(*group)
            steps.append(
                run_between(before.layout(), state.layout()) if group[1:] else before.step(group[0])
            )
        return steps

    def preview(self, move: str) -> tuple[Hand, ...]:
        return self._game.preview(self._position, self._game.parse_move(self._position, move))

    def read(self, line: str) -> list[str]:
        return _notation(self._game.read(self._position, line))

    def carry(self, source: str, target: str, count: int | None = None) -> list[str]:
        return _notation(self._game.carry(self._position, source, target, count))

    def gather(self, moves: Iterable[str]) -> list[list[str]]:
        line, position = [], self._position
        for text in moves:
            line.append(self._game.parse_move(position, text))
            position = self._game.play(position, line[-1])
        return list(map(_notation, self._game.gather(self._position, line)))

    def obvious_moves(self, source: str) -> list[str]:
        return _notation(self._game.obvious_moves(self._position, source))

    def safe_moves(self) -> list[str]:
        return _notation(self._game.safe_moves(self._position))

    def finishing_moves(self) -> list[str]:
        return _notation(self._game.finishing_moves(self._position))

    def warning(self) -> Note | None:
        return self._game.warning(self._position)

    def announcement(self) -> str | None:
        return self._game.announcement(self._position)

    def solve(
        self, time_limit: float = SOLVER_SECONDS, memory_mb: int = SOLVER_MEGABYTES, jobs: int = 1
    ) -> Solution:
        return self._game.advisor().solve(self._position, time_limit, memory_mb, jobs)

    def hint(self) -> Hint:
        return self._game.advisor().hint(self._position)

    def coach(self) -> Playout:
        return self._game.advisor().coach(self._position)

    def review(
        self, moves: Sequence[str], progress: Progress | None = None, deep: bool = False
    ) -> Review:
        return self._game.advisor().review(self._position, moves, progress, deep)

    def judge(self, moves: Sequence[str]) -> Remark | None:
        return self._game.advisor().judge(self._position, moves)

    def difficulty(self) -> Difficulty:
        return self._game.advisor().difficulty(self._position)


State: TypeAlias = "GameState[Position, object]"


@cache
def _describer(game: Solitaire[P, M]) -> Callable[[M, Card | None], Move]:
    """A game has few moves and few cards, and a search meets each pair again and again."""
    return cache(lambda move, card: Move(str(move), *game.route(move), card))


def _notation(moves: Iterable[object]) -> list[str]:
    return list(map(str, moves))
