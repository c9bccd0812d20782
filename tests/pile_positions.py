"""Every way to play the pile games, and small positions in them."""

import random
from itertools import product

from patience._formats.records import Record
from patience._games import GAMES
from patience._games.piles.game import PileGame
from patience._games.piles.position import Position

PILE_GAMES = {name: game for name, game in GAMES.items() if isinstance(game, PileGame)}
VARIANTS = [
    *(("klondike", rules) for rules in ("draw-1", "draw-3", "draw=2,passes=2,build=any")),
    ("klondike", "draw-1,passes=1,build=suit"),
    *(("freecell", rules) for rules in ("standard", "cells=2,build=suit")),
    *(("golf", rules) for rules in ("standard", "wrap")),
    *(("four-seasons", rules) for rules in ("classic,passes=2", "strict,passes=2,build=colour")),
]


def all_rules(game):
    """Every rule set with every combination of house rules."""
    values = product(*(rule.values for rule in game.house_rules.values()))
    chosen = [dict(zip(game.house_rules, each, strict=True)) for each in values]
    return sorted({game.write_rules(name, each) for name in game.rule_sets for each in chosen})


def start(name, rules=None, deal=1):
    record = Record.from_deal(GAMES[name], deal, rules)
    return record.game.declared(record.deck, record.rules)


def small_position(rules, seed):
    """The last few cards of each suit, dealt to few piles, after some random moves."""
    luck = random.Random(seed)
    is_single, start_rank = rules.foundations == "single", 0
    if rules.foundations == "dealt":
        start_rank = luck.randrange(13)
    suits = [[(start_rank + n) % 13 * 4 + suit for n in range(13)] for suit in range(4)]
    cuts = [0 if is_single else 13 - luck.randint(3, 6) for _ in suits]
    left = [card for suit, cut in zip(suits, cuts, strict=True) for card in suit[cut:]]
    luck.shuffle(left)
    up = [bytes(suit[:cut]) for suit, cut in zip(suits, cuts, strict=True)]
    if is_single:
        up, left = [bytes(left[:22])], left[22:]
    in_stock = luck.randint(len(left) // 4, len(left) // 2) if rules.draw else 0
    stock, left = bytes(left[:in_stock]), left[in_stock:]
    count = 5 if is_single else luck.randint(2, 4)
    columns = [bytes(left[n::count]) for n in range(count)]
    position = Position(
        rules._replace(columns=tuple(map(len, columns))),
        (*columns, *[b""] * rules.cells, *up, stock, b""),
        tuple((len(column) - 1) * rules.face_down for column in columns),
        start_rank=start_rank,
    )
    for _ in range(luck.randrange(8)):
        if moves := position.legal_moves():
            position = position.play(luck.choice(moves))
    return position
