"""The strategy page of Four Seasons, and a player that follows it to the letter."""

from collections.abc import Iterator
from functools import reduce

from patience._contract.advice import Example, Principle
from patience._contract.game import State, Strategy, notation
from patience._games.four_seasons.notation import CROSS, DEAL, HAND, WASTE, Move
from patience._games.four_seasons.position import Position
from patience._games.four_seasons.rearranging import dig_out, open_space
from patience.cards import Card

NEAR = 5
"""The most cards of its suit that a near card waits for."""
DEPTH = 4
"""How many of the waste's cards the player tries in its head."""

UP = Principle(
    "put-up",
    "Put up all that you can",
    "Before you deal, put up the waste's card if it fits, and every card of the cross that does. "
    "Look under the tops too: a move within the cross can always be taken back, so shift whatever "
    "it takes to uncover one.",
    "If it puts up only the cards on top, it wins {}%.",
    Example(
        219, "d, m w w1, d, m w1 w2, m w1 f1, m w w1, d, m w3 w2, m h w3, d", "m h w2", "strict"
    ),
)
JOIN = Principle(
    "join-piles",
    "Join piles to open spaces",
    "Whenever one pile of the cross can be carried onto another, carry it, using the spaces and "
    "the other piles to rest its cards on. That costs nothing, and a space takes any card.",
    "If it never joins piles, it wins {}%.",
    Example(73, "d, d, m h w4", "d", "strict"),
)
DIG = Principle(
    "dig",
    "Dig for a card that can go up",
    f"If a card that can go up lies under {DEPTH} cards of the waste or fewer, and they all have "
    "places in the cross, bring them in and put it up, even if that takes your spaces.",
    "If it never looks down the waste for such a card, it wins {}%.",
    Example(
        125,
        "d, d, d, d, d, m w w4, d, d, d, d, d, d, m w w3, m w2 w3, m w w2, d, d, d, m w f1, d, "
        "m w w4, d, m w f2, m w2 f2",
        "d",
        "strict",
    ),
)
BUILD = Principle(
    "build",
    "Build from the waste when it costs no space",
    "Bring in the waste's card if it fits on a pile, in suit if you have the choice. Lend it a "
    f"space too if, within {DEPTH} cards from the waste, joining piles or putting cards up gives "
    "the space back.",
    "If it builds only with near cards, it wins {}%.",
    Example(48, "d", "d", "strict"),
)
DEAL_FIRST = Principle(
    "deal-first",
    "Deal first, then decide",
    "Playing from the hand is never better than this: deal the card, see the next one, and take "
    "the first from the waste if you still want to. And while the hand's card is nearer to going "
    "up than the waste's, spend no space on the waste's, but deal.",
    "If it takes no notice of the next card, it wins {}%.",
    Example(157, "", "m h w1", "strict"),
)
SPACE = Principle(
    "near-cards",
    "Spend spaces on near cards",
    f"Give a space only to a near card: one that waits for {NEAR} cards of its suit or fewer "
    "before it can go up. That one soon gives the space back. Any other would block its pile for "
    "most of the game: leave it in the waste, and deal. Once the hand is empty, bring in every "
    "card that has a place.",
    "If it gives a space to any card, it wins {}%.",
    Example(80, "m w4 f2, d, d", "m w w4", "strict"),
)
_PRINCIPLES = UP, JOIN, DIG, BUILD, DEAL_FIRST, SPACE

# From benchmarks/strategy.py: the share of deals 1-1000 won, and that without each principle.
_WINS = {
    "strict": (29.4, (20.3, 2.2, 27.0, 13.7, 27.6, 18.3)),
    "wrap": (53.0, (41.0, 3.6, 50.3, 26.6, 52.1, 38.0)),
    "classic": (52.1, (40.9, 3.7, 49.5, 28.9, None, 21.6)),
}


def page(rule_set: str) -> Strategy:
    whole, without = _WINS[rule_set]
    principles = [
        principle._replace(gain=principle.gain.format(wins))
        for principle, wins in zip(_PRINCIPLES, without, strict=True)
        if wins is not None
    ]
    result = f"wins {whole}% of deals 1-1000 under {rule_set}"
    return Strategy(principles, f"A player that goes by all the principles {result}.", _choose)


def _choose(state: State, without: str) -> list[str]:
    assert isinstance(state.position, Position)
    return notation(_Player(without).next_moves(state.position))


def spaces_to_be_had(position: Position) -> int:
    """The spaces that the cross has, once its piles are joined."""
    while moves := open_space(position):
        position = reduce(Position.play, moves, position)
    return position.cross.count(())


def nearer_in_hand(position: Position, card: Card) -> Card | None:
    """The hand's card, if it is face up and waits for fewer cards than this one."""
    coming = position.top(HAND)
    return coming if coming and position.distance(coming) < position.distance(card) else None


def unloading(position: Position) -> list[Move]:
    """The moves, if any, by which the page would dig or build from the waste."""
    return _Player("").unloading(position)


class _Player:
    """Every answer opens a space or has a move that cannot be taken back, so it never loops."""

    def __init__(self, without: str) -> None:
        self._without = without

    def next_moves(self, position: Position) -> list[Move]:
        if moves := self._tidying(position):
            return moves
        if not (move := _from_waste(position)):
            return [DEAL] if position.hand else []
        if not position.hand:
            return [move]
        if moves := self.unloading(position):
            return moves
        return [move] if self._is_worth_a_place(position, position.waste[-1]) else [DEAL]

    def _follows(self, principle: Principle) -> bool:
        return principle.name != self._without

    def _tidying(self, position: Position) -> list[Move]:
        """The moves that put one card up, or else open one space."""
        moves = [move for move in position.foundation_moves() if move.source != HAND][:1]
        if not moves and self._follows(UP):
            moves = dig_out(position)
        if not moves and self._follows(JOIN):
            moves = open_space(position)
        return moves

    def unloading(self, start: Position) -> list[Move]:
        """The fewest cards from the waste that uncover one to go up, or that cost no space."""
        for line, uncovers, end in self._trials(start):
            is_free = end.cross.count(()) >= start.cross.count(())
            if (uncovers and self._follows(DIG)) or (is_free and self._follows(BUILD)):
                return line
        return []

    def _trials(self, position: Position) -> Iterator[tuple[list[Move], bool, Position]]:
        """Bring in one card after another, and tidy up after each."""
        line: list[Move] = []
        for _ in range(DEPTH):
            if not (move := _from_waste(position)):
                return
            line, position = [*line, move], position.play(move)
            uncovers = any(map(position.goes_up, position.waste[-1:]))
            while moves := self._tidying(position):
                line, position = line + moves, reduce(Position.play, moves, position)
            yield line, uncovers, position

    def _is_worth_a_place(self, position: Position, card: Card) -> bool:
        if self._follows(DEAL_FIRST) and nearer_in_hand(position, card):
            return False
        return position.distance(card) <= NEAR or not self._follows(SPACE)


def _from_waste(position: Position) -> Move | None:
    """The waste's card onto a pile, in suit if there is a choice, or else into a space."""
    if not (card := position.top(WASTE)):
        return None
    tops = {pile: position.top(pile) for pile in CROSS}
    holders = {
        p: top for p, top in tops.items() if top and position.rank_held_by(top.rank) == card.rank
    }
    in_suit = [pile for pile, top in holders.items() if top.suit == card.suit]
    spaces = [pile for pile, top in tops.items() if not top]
    return next((Move(WASTE, pile) for pile in (*in_suit, *holders, *spaces)), None)
