import doctest
import pickle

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


def test_cards_format_sort_and_compare_colours():
    ten, ace, other_ten = map(Card.parse, ["TH", "AS", "TD"])
    assert f"{ten:>4}|{ace:<3s}|{ace}" == " 10H|AS |AS"
    assert sorted([ten, ace, other_ten]) == [ace, other_ten, ten]
    assert ten >= other_ten > ace
    assert (ten.has_same_color(other_ten), ten.has_same_color(ace)) == (True, False)


def test_a_card_never_changes_and_its_old_pickles_load():
    card = Card(10, "H")
    with pytest.raises(AttributeError):
        card.rank = 2
    with pytest.raises(AttributeError):
        del card.suit
    release_1 = b"cpatience.cards\nCard\n)\x81(N(dV_rank\nI10\nsV_suit\nVH\nstb."
    assert pickle.loads(release_1) == pickle.loads(pickle.dumps(card)) == card


def test_a_deck_does_what_programs_for_the_course_ask(capsys):
    deck = Deck()
    assert str(deck).splitlines()[1].split()[:2] == ["AD", "2D"]
    deck.discard(50)
    deck.add_card_top(Card(1, "H"))
    deck.add_card_bottom(Card(2, "H"))
    deck.display(3)
    assert capsys.readouterr().out == " AH  QS  KS\n 2H\n"
    assert (deck.top(), deck.bottom()) == (Card(1, "H"), Card(2, "H"))
    assert (deck.cards_left(), deck.cards_count(), deck.empty()) == (4, 4, False)
    deck.discard(9)
    assert (deck.top(), deck.bottom(), deck.is_empty(), str(deck)) == (None, None, True, "")


@pytest.mark.parametrize(
    ("method", "argument"),
    [("discard", -1), ("discard", "2"), ("add_card_top", "AS"), ("shuffle", {}), ("display", 0)],
)
def test_a_deck_refuses_a_bad_argument_and_stays_whole(method, argument):
    deck = Deck()
    with pytest.raises(InputError):
        getattr(deck, method)(argument)
    assert list(deck) == list(Deck())
