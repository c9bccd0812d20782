"""Getting a game's review, and keeping what it teaches: statistics and puzzles."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial

from patience._contract.advice import Remark, Review
from patience._contract.game import GameType
from patience._errors import PatienceError
from patience._play import searches
from patience._play.library import Library, PastGame
from patience._play.mixing import is_grave
from patience._play.window import Window
from patience._store import exercises, reviews


def fetch_review(
    window: Window,
    game: PastGame,
    then: Callable[[Review], object],
    *,
    deep: bool = False,
    wait: tuple[str, str] | None = None,
) -> None:
    """Get a game's review from the store, or work it out and keep it there."""
    record, store = game.record, window.library.store
    stored = reviews.stored_review(store, record, deep=deep)

    def found(review: Review) -> None:
        if game.game_id:
            reviews.note_reviewed(store, game.game_id, record, review)
            exercises.queue(store, record, _puzzles_in(review, game))
        if (verdict := review.facts.get("verdict")) != "unknown":
            window.library.note_verdict(record.until(0), verdict)
        then(review)

    def worked_out(fresh: Review) -> None:
        review = _with_new_reasons(stored.review, fresh) if stored else fresh
        if not fresh.cut_short:  # Then it is worth trying again, on a quieter machine.
            reviews.keep_review(store, record, review, deep=stored.deep if stored else deep)
        found(review)

    if stored and not stored.has_old_reasons:
        found(stored.review)
    else:
        search = partial(searches.review, record, deep and not stored)
        window.search(search, worked_out, long=True, wait=wait)


def games_to_review(library: Library, game: GameType | None) -> list[int]:
    """The latest first. The game that is still being played is left alone."""
    playing = library.unfinished()
    unjudged = reviews.unjudged_games(library.store, game)
    return [game_id for game_id in unjudged if not playing or game_id != playing.id]


def readable(library: Library, game_ids: list[int]) -> Iterator[PastGame]:
    for game_id in game_ids:
        with suppress(PatienceError):
            yield library.find(game_id)


def _puzzles_in(review: Review, game: PastGame) -> list[Remark]:
    """The grave mistakes that have a theme, or all of them in a game with no strategy page."""
    needs_theme = game.record.game.strategy(game.record.rules) is not None
    mistakes = (remark for remark in review.remarks if is_grave(remark) and remark.better)
    return [mistake for mistake in mistakes if mistake.principle or not needs_theme]


def _with_new_reasons(old: Review, fresh: Review) -> Review:
    """An old review keeps its figures and its findings, which may have taken long to reach."""
    # A deep review may have put the turning point elsewhere.
    turning = fresh.facts.get("turning_point")
    refuted = None if turning == old.facts.get("turning_point") else turning
    by_number = {remark.number: remark for remark in fresh.remarks if remark.number != refuted}

    def reworded(remark: Remark) -> Remark:
        new = by_number.get(remark.number)
        if new and new.better and bool(new.grade) == bool(remark.grade):
            return replace(remark, better=new.better, text=new.text, principle=new.principle)
        text = (
            "The coach preferred another move." if remark.grade else "No win was found after this."
        )
        return replace(remark, text=text)

    remarks = {remark.number: reworded(remark) for remark in old.remarks}
    praise = tuple(each for each in fresh.praise if each.number not in remarks)
    return replace(old, remarks=tuple(remarks.values()), praise=praise)
