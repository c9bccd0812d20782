"""The live light: what the solver, which sees every card, makes of the position on the table."""

import asyncio
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from patience._kit.advice import Solution
from patience._kit.game import Game, Position
from patience._tui.bars import Badge
from patience._tui.consultant import Consultant, NoAnswerError
from patience._tui.page import Page

_SECONDS_TO_SETTLE = 0.15  # A run of quick moves should not start a search for each.
_SECONDS_TO_SEARCH = 15.0
_VERDICTS = {
    "winnable": Badge("● still winnable", "good"),
    "lost": Badge("× lost", "bad"),  # noqa: RUF001
}


class LiveLight:
    """Answers are filed by position, so one can never be shown for another."""

    def __init__(
        self, page: Page, game: Game, consultant: Consultant, on_answer: Callable[[], None]
    ) -> None:
        self._page = page
        self._game = game
        self._consultant = consultant
        self._on_answer = on_answer
        self._answers: dict[Position, Solution] = {}
        self._watched: Position | None = None

    def badge(self, position: Position) -> Badge:
        answer = self._answers.get(position)
        if answer is None:
            return Badge("○ checking")
        if answer.score is not None:
            return Badge(f"● best possible {answer.score}", "good")
        return _VERDICTS.get(answer.verdict or "", Badge("? unknown", "accent"))

    def watch(self, position: Position | None) -> None:
        """Turn to this position, or rest."""
        if position is self._watched:
            return
        before, self._watched = self._watched, position
        self._page.abandon("light")
        if position is None or position in self._answers:
            return
        if before and (answer := self._carried_over(before, position)):
            self._answers[position] = answer
        else:
            self._page.begin("light", partial(self._search, position))

    def _carried_over(self, before: Position, after: Position) -> Solution | None:
        """No move saves a lost game, and the solver's own move keeps to its line."""
        answer = self._answers.get(before)
        if answer and answer.verdict == "lost":
            return answer if after in map(before.play, before.legal_moves()) else None
        if answer and answer.moves and before.play(before.parse_move(answer.moves[0])) == after:
            return replace(answer, moves=answer.moves[1:])
        return None

    async def _search(self, position: Position) -> None:
        await asyncio.sleep(_SECONDS_TO_SETTLE)
        try:
            answer = await self._consultant.ask(self._game, "solve", position, _SECONDS_TO_SEARCH)
        except NoAnswerError:
            answer = Solution(verdict="unknown")
        self._answers[position] = answer
        self._on_answer()
