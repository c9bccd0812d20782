"""What a placement does to its row and its column, in words."""

from collections.abc import Sequence
from typing import NamedTuple

from patience._kit.figures import plural
from patience._kit.grid.rules import Position
from patience._kit.squares.rules import Outlook, Square, square_of, unseen_after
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
        """Whether the hand can no longer become what it was heading for."""
        reach = self.square.reach(self.after, self.unseen)
        is_open = reach is None or self.was.aim in reach
        return bool(self.was.aim and self.was.helpers and not self.scored and not is_open)

    def most(self, hand: Sequence[Card]) -> int:
        """What it could still score, or 0 if it is too early to say."""
        reach = self.square.reach(hand, self.unseen)
        points = self.square.points(hand, self.square.side)
        return 0 if reach is None else max(reach.values(), default=points)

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
    if best.scored:
        return f"The {card} can add {plural(best.scored, 'point')} to a hand at once."
    if best.now.aim and best.gain > 0 and best.before:
        return f"The {card} can help a hand towards {best.now.aim}."
    return f"Ask which row and which column can best spare a place for the {card}."


def contrast(position: Position, played: int, advised: int) -> str:
    """Of the hands that the two spots do not share, one that suffers and one that gains."""
    worst = min(_changes(position, played, advised), key=lambda c: (not c.spoils(), c.gain))
    best = max(_changes(position, advised, played), key=lambda change: change.gain)
    harm = worst.outcome("had", "ended with")
    if worst.spoils():
        harm = (
            f"{worst.name} could no longer make {worst.was.aim}, "
            f"which {worst.share(worst.was)} would have helped"
        )
    elif not worst.was.aim and worst.most(worst.after) < worst.most(worst.before):
        now, was = worst.most(worst.after), worst.most(worst.before)
        harm = f"{worst.name} could make at most {now}, where it could have made {was}"
    promise = best.outcome("would have had", "would have ended with")
    return (
        f"With the {worst.after[-1].name} on spot {played}, {harm}. On spot {advised}, {promise}."
    )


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
