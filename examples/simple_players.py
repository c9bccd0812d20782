"""Write a simple player for each game, and see how it does beside the coach."""

import patience

DEALS = range(1, 6)


def four_seasons_move(game: patience.Game) -> str | None:
    """Put a card up if one fits, else build on the cross from the hand or waste, else deal."""
    moves = game.legal_moves()
    up = [move for move in moves if move.target.startswith("f")]
    across = [move for move in moves if move.source in ("h", "w") and move.target != "w"]
    deal = [move for move in moves if move.target == "w"]
    return next(iter(up + across + deal), None)


def blackjack_square_move(game: patience.Game) -> str:
    """Aces and tens go to the two-card columns, where they can make a blackjack."""
    (card,) = game.piles["deal"]
    moves = game.legal_moves()
    corners = [spot for spot in moves if spot in ("1", "5", "6", "10")]
    others = [spot for spot in moves if spot not in corners]
    return (corners + others if card.get_value() in (1, 10) else others + corners)[0]


PLAYERS = {"four-seasons": four_seasons_move, "blackjack-square": blackjack_square_move}

if __name__ == "__main__":
    for name, choose in PLAYERS.items():
        ours, coach = (
            patience.evaluate(each, name, DEALS).mean_score for each in (choose, "coach")
        )
        print(f"{name}: our mean score is {ours:.1f}, and the coach's is {coach:.1f}")
