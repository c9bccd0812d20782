"""Deal from a deck, then score a Blackjack Square hand and a whole grid."""

from patience import score_grid, score_hand
from patience.cards import Card, Deck, display

hand = [Card("A", "S"), Card("Q", "h")]
for card in hand:
    print(f"{card.name}: rank {card.get_rank()}, suit {card.get_suit()}, value {card.get_value()}")
print("Together they score", score_hand(hand))

deck = Deck()
deck.shuffle(seed=7)
grid = [deck.deal() for _ in range(16)]
display(grid, columns=8)
print(f"As a grid these score {score_grid(grid)}, and {len(deck)} cards are left")
