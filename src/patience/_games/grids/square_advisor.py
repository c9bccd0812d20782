"""The advisor of Poker Squares and Cribbage Squares, and the words of its hints and reviews."""

from collections.abc import Callable
from operator import itemgetter

from patience._engine.network import Network, load_weights
from patience._games.grids.advisor import BestGrid, GridAdvisor, HandChange, hand_changes
from patience._games.grids.rules import Grid, Position
from patience._games.grids.square import Square, as_square
from patience._games.grids.square_evaluator import SquareEvaluator
from patience._games.grids.square_solver import SquareSolver
from patience._wording import plural


class SquareAdvisor(GridAdvisor):
    def evaluator(self, grid: Grid) -> SquareEvaluator:
        square, package = as_square(grid), type(grid).__module__.rpartition(".")[0]
        network = Network(load_weights(package, square.weights))
        return SquareEvaluator(grid, network, square.hand_evaluator())

    def search(self, position: Position, should_stop: Callable[[int], bool]) -> BestGrid:
        return SquareSolver(position, should_stop).solve()

    def reason(self, position: Position, spot: int) -> str:
        """The hand that gains more comes first."""
        effects = sorted(_effects(position, spot), key=lambda effect: -effect.gain)
        first, second = (effect.hand for effect in effects)
        if not (first.before or second.before):
            return f"{first.name} and {second.name} are both empty, so it spoils nothing."
        return " ".join(f"{effect.outcome('then has', 'ends with')}." for effect in effects)

    def nudge(self, position: Position, spot: int) -> str:
        best = max(_effects(position, spot), key=lambda effect: effect.gain)
        card = best.hand.after[-1].name
        if len(position.legal_moves()) == 1:
            return f"Only one spot is left for the {card}."
        if best.scored:
            return f"The {card} can add {plural(best.scored, 'point')} to a hand at once."
        if best.now.aim and best.gain > 0 and best.hand.before:
            return f"The {card} can help a hand towards {best.now.aim}."
        return f"Ask which row and which column can best spare a place for the {card}."

    def explain_mistake(self, position: Position, played: int, advised: int) -> str:
        """Of the hands that the two spots do not share, one that suffers and one that gains."""
        suffering = sorted(_effects(position, played, advised), key=lambda effect: effect.gain)
        _, harm = min((effect.harm() for effect in suffering), key=itemgetter(0))
        best = max(_effects(position, advised, played), key=lambda effect: effect.gain)
        card, gain = best.hand.after[-1], best.outcome("would have had", "would have ended with")
        return f"With the {card.name} on spot {played}, {harm}. On spot {advised}, {gain}."


class _Effect:
    """What the waiting card would do to one hand's points and outlook."""

    def __init__(self, square: Square, hand: HandChange) -> None:
        self.square, self.hand = square, hand
        self.was = square.outlook(hand.before, hand.unseen)
        self.now = square.outlook(hand.after, hand.unseen)
        self.gain = self.now.worth - self.was.worth
        self.points = square.points(hand.after, hand.size)
        self.scored = self.points - square.points(hand.before, hand.size)

    def outcome(self, has: str, ends_with: str) -> str:
        """What the hand is left with. The verbs set the tense."""
        hand, holding = self.hand, self.square.holding(self.hand.after)
        if not self.square.is_open(hand.after):
            worth = f", for {plural(self.points, 'point')}" if self.points else ""
            return f"{hand.name} {ends_with} {holding}{worth}"
        if not hand.before:
            return f"{hand.name} {has} only this card"
        use = f"help it towards {self.now.aim}" if self.now.aim else "add to its points"
        return f"{hand.name} {has} {holding}, and {hand.of_unseen(self.now.outs)} would {use}"

    def harm(self) -> tuple[int, str]:
        """The worst that the card does to the hand: a rank, where 0 is the gravest, and words."""
        (name, _, before, after, unseen), was = self.hand, self.was
        outs = self.hand.of_unseen(was.outs)
        if self._spoils_aim():
            return 0, f"{name} could no longer make {was.aim}, which {outs} would have helped"
        is_helped = self.scored or (self.now.aim and self.gain > 0)
        loss = self.square.loss(before, after[-1], unseen)
        if loss and not is_helped:
            return 1, f"{name} could {loss}"
        if before and was.outs and not is_helped:
            use = f"helped it towards {was.aim}" if was.aim else "scored"
            return 2, f"{name} gained nothing from a place where {outs} would have {use}"
        holding = self.square.holding(after)
        if loss:
            had = f"had {holding}, but " if self.scored else ""
            return 3, f"{name} {had}could {loss}"
        if not before:
            return 4, f"{name} was no longer empty, and so no longer open to any card"
        return 5, f"{name} had only {holding}"

    def _spoils_aim(self) -> bool:
        """Whether the hand can no longer become what it was heading for, and has less."""
        possible, hand, aim = self.square.possible, self.hand, self.was.aim
        if not (aim and self.was.outs) or aim in (possible(hand.after, hand.unseen) or ()):
            return False
        return self.points < (possible(hand.before, hand.unseen) or {}).get(aim, 0)


def _effects(position: Position, spot: int, other: int = 0) -> list[_Effect]:
    square = as_square(position.grid)
    return [_Effect(square, hand) for hand in hand_changes(position, spot, other)]


ADVISOR = SquareAdvisor()
