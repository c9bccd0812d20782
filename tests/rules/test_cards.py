import doctest

import pytest

from patience import EmptyDeckError, InputError, cards
from patience.cards import Card, Deck, display


def test_the_module_example_holds():
    assert doctest.testmod(cards) == (0, 1)


@pytest.mark.parametrize(
    ("rank", "suit", "expected"),
    [
        (8, "S", (8, "S", 8)),
        ("Q", "h", (12, "H", 10)),
        ("ace", "♦", (1, "D", 1)),
        ("10", "Clubs", (10, "C", 10)),
    ],
)
def test_rank_suit_and_value(rank, suit, expected):
    card = Card(rank, suit)
    assert (card.get_rank(), card.get_suit(), card.get_value()) == expected


@pytest.mark.parametrize(("rank", "suit"), [(0, "S"), (14, "S"), (True, "S"), (5, "X"), (5, "")])
def test_a_card_that_does_not_exist_is_refused(rank, suit):
    with pytest.raises(InputError):
        Card(rank, suit)


@pytest.mark.parametrize("text", ["TS", "10S", "ST", "s10", "10♠", "♤t", "10♠\ufe0f", "0s", "🂪"])
def test_spellings_of_one_card(text):
    assert Card.parse(text) == Card(10, "S")


@pytest.mark.parametrize("text", ["", "S", "1S", "11S", "SS", "AA", "10", "AS2", "05S", "♠"])
def test_near_misses_are_not_guessed(text):
    with pytest.raises(InputError, match="is not a card"):
        Card.parse(text)


def test_every_card_reads_back_from_its_labels():
    assert all(Card.parse(str(card)) == Card.parse(card.code) == card for card in Deck())


def test_a_shuffled_deck_deals_each_card_once_and_then_says_it_is_empty():
    deck = Deck()
    deck.shuffle(seed=1)
    dealt = [deck.deal() for _ in range(52)]
    assert dealt != list(Deck())
    assert (len(set(dealt)), len(deck)) == (52, 0)
    with pytest.raises(EmptyDeckError, match="the deck is empty"):
        deck.deal()


def test_a_seed_repeats_a_shuffle():
    first, second = Deck(), Deck()
    first.shuffle(seed=5)
    second.shuffle(seed=5)
    assert list(first) == list(second)


def test_display_lines_cards_up(capsys):
    display(map(Card.parse, ["AS", "TH", "2C"]), columns=2)
    assert capsys.readouterr().out == " AS 10H\n 2C\n"
