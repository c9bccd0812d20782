"""Write a simple player for each game, and see how it does beside the coach."""

from statistics import mean

import patience

DEALS = range(1, 6)


def four_seasons_move(game: patience.Game) -> str | None:
    """Put a card up if one fits, else build on the cross from the hand or waste, else deal."""
    moves = game.legal_moves()
    up = [move for move in moves if move.split()[-1].startswith("f")]
    across = [move for move in moves if move.startswith(("m h w", "m w w"))]
    deal = [move for move in moves if move == "d"]
    return next(iter(up + across + deal), None)


def blackjack_square_move(game: patience.Game) -> str | None:
    """Aces and tens go to the two-card columns, where they can make a blackjack."""
    if game.finished:
        return None
    (card,) = game.piles["deal"]
    moves = game.legal_moves()
    corners = [spot for spot in moves if spot in ("1", "5", "6", "10")]
    others = [spot for spot in moves if spot not in corners]
    return (corners + others if card.get_value() in (1, 10) else others + corners)[0]


PLAYERS = {"four-seasons": four_seasons_move, "blackjack-square": blackjack_square_move}

for name, choose in PLAYERS.items():
    ours, coached = [], []
    for number in DEALS:
        game = patience.new_game(name, deal=number)
        coached.append(patience.coach(game).score)
        while move := choose(game):
            game.play(move)
        ours.append(game.score)
    print(f"{name}: our mean score is {mean(ours):.1f}, and the coach's is {mean(coached):.1f}")
