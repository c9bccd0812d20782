"""Four Seasons positions for the advisor's tests, and a plain search to judge them."""

import random
from functools import cache

from patience._formats.deals import shuffled
from patience._games.four_seasons import GAME
from patience._games.four_seasons.position import Position
from patience.cards import Card


def dealt(deal, *, wrap=False):
    return Position.deal(GAME.arrange(shuffled(str(deal))), wrap=wrap)


def classic(deal):
    return GAME.begin(GAME.arrange(shuffled(str(deal))), "classic").position


def late(seed, *, wrap):
    """A random position with a full cross, a few cards in the hand and a jumbled waste."""
    chance = random.Random(seed)
    start = chance.randint(1, 13)
    suits = [[Card((start + n - 1) % 13 + 1, suit) for n in range(13)] for suit in "CDHS"]
    heights = chance.choice([(7, 7, 7, 7), (3, 6, 9, 10), (1, 3, 11, 13), (0, 8, 9, 11)])
    left = [card for suit, height in zip(suits, heights, strict=True) for card in suit[height:]]
    chance.shuffle(left)
    foundations = [tuple(suit[:height]) for suit, height in zip(suits, heights, strict=True)]
    position = Position((), (), (), tuple(foundations), start, wrap)
    cross = [[left.pop()] for _ in range(5)]
    for pile in chance.choices(cross, k=3):
        fits = [card for card in left if card.rank == position.rank_held_by(pile[-1].rank)]
        if fits:
            pile.append(fits[0])
            left.remove(fits[0])
    hand = chance.randint(0, 3)
    return position._replace(
        hand=tuple(left[:hand]), waste=tuple(left[hand:]), cross=tuple(map(tuple, cross))
    )


@cache
def plain_verdict(start, limit=400):
    """From every legal move of the rules, with no pruning. None if that takes too long."""
    stack, seen = [start], set()
    while stack:
        position = stack.pop()
        if position.won:
            return "winnable"
        key = len(position.hand), position.waste, frozenset(position.cross)
        if key not in seen:
            seen.add(key)
            if len(seen) > limit:
                return None
            moves = sorted(position.legal_moves(), key=lambda move: move.target.startswith("f"))
            stack += map(position.play, moves)
    return "lost"
