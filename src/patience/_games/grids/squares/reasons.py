"""What a placement does to its row and its column, in words."""

from collections.abc import Sequence
from operator import itemgetter
from typing import NamedTuple

from patience._games.grids.rules import Position
from patience._games.grids.squares.rules import Outlook, Square, square_of, unseen_after
from patience._wording import plural
from patience.cards import Card


class _Change(NamedTuple):
    """One hand, without the waiting card and with it."""

    square: Square
    name: str
    before: Sequence[Card]
    after: Sequence[Card]
    unseen: frozenset[Card]
    was: Outlook
    now: Outlook

    @property
    def gain(self) -> float:
        return self.now.worth - self.was.worth

    @property
    def scored(self) -> int:
        points, side = self.square.points, self.square.side
        return points(self.after, side) - points(self.before, side)

    def spoils(self) -> bool:
        """Whether the hand can no longer become what it was heading for, and has less."""
        square, aim = self.square, self.was.aim
        if not (aim and self.was.helpers) or aim in (square.reach(self.after, self.unseen) or ()):
            return False
        pay = (square.reach(self.before, self.unseen) or {}).get(aim, 0)
        return square.points(self.after, square.side) < pay

    def harm(self) -> tuple[int, str]:
        """The worst that can be said of it, after its rank among such things: 0 is the gravest."""
        name, was = self.name, self.was
        if self.spoils():
            helpers = self.share(was)
            return 0, f"{name} could no longer make {was.aim}, which {helpers} would have helped"
        is_helped = self.scored or (self.now.aim and self.gain > 0)
        loss = self.square.loss(self.before, self.after[-1], self.unseen)
        if loss and not is_helped:
            return 1, f"{name} could {loss}"
        if self.before and was.helpers and not is_helped:
            use = f"helped it towards {was.aim}" if was.aim else "scored"
            return 2, f"{name} gained nothing from a place where {self.share(was)} would have {use}"
        holding = self.square.holding(self.after)
        if loss:
            had = f"had {holding}, but " if self.scored else ""
            return 3, f"{name} {had}could {loss}"
        if not self.before:
            return 4, f"{name} was no longer empty, and so no longer open to any card"
        return 5, f"{name} had only {holding}"

    def outcome(self, has: str, makes: str) -> str:
        square, holding = self.square, self.square.holding(self.after)
        if not square.is_open(self.after):
            points = square.points(self.after, square.side)
            return f"{self.name} {makes} {holding}" + f", for {plural(points, 'point')}" * (
                points > 0
            )
        if len(self.after) == 1:
            return f"{self.name} {has} only this card"
        return f"{self.name} {has} {holding}, and {self.share(self.now)} would {_help(self.now)}"

    def share(self, outlook: Outlook) -> str:
        return f"{outlook.helpers or 'none'} of the {len(self.unseen)} unseen cards"


def reason(position: Position, spot: int) -> str:
    """The hand that gains more comes first."""
    changes = sorted(_changes(position, spot), key=lambda change: -change.gain)
    if all(len(change.after) == 1 for change in changes):
        return f"{changes[0].name} and {changes[1].name} are both empty, so it spoils nothing."
    return " ".join(f"{change.outcome('then has', 'ends with')}." for change in changes)


def nudge(position: Position, spot: int) -> str:
    best = max(_changes(position, spot), key=lambda change: change.gain)
    card = best.after[-1].name
    if len(position.legal_moves()) == 1:
        return f"Only one spot is left for the {card}."
    if best.scored:
        return f"The {card} can add {plural(best.scored, 'point')} to a hand at once."
    if best.now.aim and best.gain > 0 and best.before:
        return f"The {card} can help a hand towards {best.now.aim}."
    return f"Ask which row and which column can best spare a place for the {card}."


def contrast(position: Position, played: int, advised: int) -> str:
    """Of the hands that the two spots do not share, one that suffers and one that gains."""
    suffering = sorted(_changes(position, played, advised), key=lambda change: change.gain)
    _, harm = min((change.harm() for change in suffering), key=itemgetter(0))
    best = max(_changes(position, advised, played), key=lambda change: change.gain)
    promise = best.outcome("would have had", "would have ended with")
    return f"With the {best.after[-1].name} on spot {played}, {harm}. On spot {advised}, {promise}."


def _changes(position: Position, spot: int, other: int = 0) -> list[_Change]:
    square, seen = square_of(position), position.deck[: len(position.placed) + 1]
    unseen, changes = unseen_after(seen), []
    for name, spots in square.hands.items():
        if spot in spots and other not in spots:
            before = position.cards_at(spots)
            after = [*before, seen[-1]]
            outlooks = square.outlook(before, unseen), square.outlook(after, unseen)
            changes.append(_Change(square, name, before, after, unseen, *outlooks))
    return changes


def _help(outlook: Outlook) -> str:
    return f"help it towards {outlook.aim}" if outlook.aim else "add to its points"
