"""The good moves that were hard to find, in any game.

A move is praised when it cost nothing, while the move that gains most at once would have
been graded.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from patience._contract.advice import Remark, Review
from patience._contract.game import Progress, State, notation, replay
from patience._contract.layout import Move

_MOST_PRAISED = 2
_MOST_EXAMINED = 12
"""Of a game's decisions. Each costs about as much as two moves of the review."""
_MOST_TEMPTATIONS = 3
"""Where more moves look equally good, none of them stands out."""
_MOVES_OF_DELAY = 4

_Effect = tuple[object, str]


class _Sacrifice(NamedTuple):
    """A move that passed up a quick gain."""

    gain: int
    number: int
    state: State
    played: str
    tempting: list[str]


def full_review(
    start: State, moves: Sequence[str], progress: Progress | None = None, deep: bool = False
) -> Review:
    """The advisor's review, with its praise."""
    review = start.review(moves, progress, deep)
    return review if review.cut_short else replace(review, praise=well_found(review, start, moves))


def well_found(review: Review, start: State, moves: Sequence[str]) -> tuple[Remark, ...]:
    sacrifices = sorted(_sacrifices(review, start, moves), key=lambda each: -each.gain)
    avoided = list(filter(None, map(_mistake_avoided, sacrifices[:_MOST_EXAMINED])))
    avoided.sort(key=lambda remark: -remark.cost)
    # To have avoided an inaccuracy is worth a word only as the best that a game has to show.
    worthy = [remark for remark in avoided if remark.grade != "inaccuracy"] or avoided[:1]
    return tuple(sorted(worthy[:_MOST_PRAISED], key=lambda remark: remark.number))


def _sacrifices(review: Review, start: State, moves: Sequence[str]) -> Iterator[_Sacrifice]:
    """Those that cost nothing, in a game not yet lost. A temptation that lasts counts once."""
    states, remarked = replay(start, moves), {remark.number for remark in review.remarks}
    made = [state.make(move)[0] for state, move in zip(states, moves, strict=False)]
    resisted: set[_Effect] = set()
    for number, (state, cost) in enumerate(zip(states, review.costs, strict=False), 1):
        if cost or number in remarked or not review.course[number]:
            continue
        played, value = made[number - 1], states[number].greedy_value()
        gains = {move: state.after(move).greedy_value() - value for move in state.options()}
        # Another place for the same card tempts first.
        own = {move: gain for move, gain in gains.items() if move.source == played.source}
        rivals = own if max(own.values(), default=0) > 0 else gains
        gain = max(rivals.values())
        tempting = [move for move in rivals if rivals[move] == gain]
        effects = set(map(_effect, tempting))
        is_put_off = effects.intersection(map(_effect, made[number : number + _MOVES_OF_DELAY]))
        if gain <= 0 or len(tempting) > _MOST_TEMPTATIONS or is_put_off or effects & resisted:
            continue
        if state.judge([played]):  # A move that decides nothing has avoided nothing yet.
            resisted |= effects
            yield _Sacrifice(gain, number, state, str(played), notation(tempting))


def _effect(move: Move) -> _Effect:
    return move.card, move.target


def _mistake_avoided(sacrifice: _Sacrifice) -> Remark | None:
    """The remark on the best of the tempting moves, if even that is graded."""
    mistakes = []
    for move in sacrifice.tempting:
        remark = sacrifice.state.judge([move])
        if not (remark and remark.grade):
            return None
        mistakes.append(remark)
    mildest = min(mistakes, key=lambda mistake: mistake.cost)
    return replace(mildest, number=sacrifice.number, better=(sacrifice.played,))
