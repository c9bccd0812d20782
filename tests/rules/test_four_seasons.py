import random

import pytest

from patience import IllegalMoveError, UnreadableMoveError
from patience._contract.game import replay
from patience._games.four_seasons import TEST_DECK
from patience._games.four_seasons.autoplay import automatic_moves
from patience._games.four_seasons.position import Position
from patience.cards import Card

OPENING = Position.deal(TEST_DECK, wrap=False)


def cards(text):
    return tuple(map(Card.parse, text.split()))


def after(position, *moves):
    return replay(position, moves)[-1]


def run_of(suit, start_rank, length=13):
    return tuple(Card((start_rank + i - 1) % 13 + 1, suit) for i in range(length))


def ending(rng, *, hand, left):
    """A random late position, with `left` cards still to go up."""
    start_rank = rng.randint(1, 13)
    lengths = dict.fromkeys("CDHS", 13)
    for suit in rng.choices("CDHS", k=left):
        lengths[suit] -= 1
    rest = [card for suit, n in lengths.items() for card in run_of(suit, start_rank)[n:]]
    rng.shuffle(rest)
    piles = [[] for _ in range(6)]
    for i, card in enumerate(rest[hand:]):
        piles[i + 1 if i < 5 else rng.choice([0, 0, 0, 1, 2, 3, 4, 5])].append(card)
    waste, *cross = map(tuple, piles)
    foundations = tuple(run_of(suit, start_rank, n) for suit, n in lengths.items())
    return Position(
        tuple(rest[:hand]), waste, tuple(cross), foundations, start_rank, rng.random() < 0.5
    )


def can_reach(position, goal):
    """Plain exhaustive search over the rules."""
    seen, stack = set(), [position]
    while stack:
        position = stack.pop()
        if goal(position):
            return True
        key = position.hand, position.waste, frozenset(position.cross)
        if key not in seen:
            seen.add(key)
            stack += sorted(map(position.play, position.legal_moves()), key=lambda p: p.score)
    return False


@pytest.mark.parametrize(
    ("text", "written"),
    [
        ("m h w3", "m h w3"),
        ("M W 1 F 2", "m w1 f2"),
        ("mww3", "m w w3"),
        ("m w0 +3", "m w w3"),
        ("m +4 f", "m w4 f2"),
        ("m h w", "d"),
        (" D ", "d"),
    ],
)
def test_ways_to_write_a_move(text, written):
    assert str(OPENING.parse_move(text)) == written


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("m x w1", "no pile 'x'"),
        ("m h w6", "no pile 'w6'"),
        ("m h f0", "no pile 'f0'"),
        ("m h1 w1", "no pile 'h1'"),
        ("m h", "two piles"),
        ("m h w1 w2", "two piles"),
    ],
)
def test_unreadable_moves(text, reason):
    with pytest.raises(UnreadableMoveError, match=reason):
        OPENING.parse_move(text)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("m f1 w1", "never leaves a foundation"),
        ("m f w1", "never leaves a foundation"),
        ("m w1 h", "no card can go to the hand"),
        ("m w w1", "the waste is empty"),
        ("m w1 w", "only from the hand"),
        ("m w1 w1", "already on w1"),
        ("m h w3", "a 10 cannot go on a 6; w3 needs a 5"),
        ("m h w1", "a 10 cannot go on a 9; w1 needs an 8"),
        ("m h f2", "f2 needs a Queen"),
        ("m w4 f1", "f1 needs the king of spades"),
    ],
)
def test_each_illegal_move_has_its_reason(text, reason):
    with pytest.raises(IllegalMoveError, match=reason):
        after(OPENING, text)


def test_there_is_no_redeal():
    with pytest.raises(IllegalMoveError, match="the hand is empty"):
        after(OPENING, *["d"] * 47)
    assert after(OPENING, *["d"] * 46).waste == TEST_DECK[6:]


def test_a_pile_is_a_stack():
    assert after(OPENING, "m w2 w5", "m w5 w2") == OPENING


@pytest.mark.parametrize("start_rank", range(1, 14))
def test_a_king_goes_on_an_ace_only_under_wrap_rules(start_rank):
    strict = OPENING._replace(
        hand=cards("KH"), cross=(cards("AC"), *OPENING.cross[1:]), start_rank=start_rank
    )
    with pytest.raises(IllegalMoveError, match="a King cannot go on an Ace"):
        after(strict, "m h w1")
    assert after(strict._replace(wrap=True), "m h w1").cross[0] == cards("AC KH")


def test_a_foundation_wraps_and_keeps_to_its_suit():
    position = OPENING._replace(hand=cards("AH 2S AS KS"))
    position = after(position, "m h f1", "m h f1", "m h f1")
    assert position.foundations[0] == cards("QS KS AS 2S")
    with pytest.raises(IllegalMoveError, match="needs the three of spades"):
        after(position._replace(hand=cards("3H")), "m h f1")


@pytest.mark.parametrize(
    ("hand", "blocked"), [("", True), ("5C", True), ("5C 6C", False), ("KS", False)]
)
def test_pseudo_blocked_needs_a_short_hand_and_no_card_to_go_up(hand, blocked):
    position = after(OPENING, "m w4 f")._replace(hand=cards(hand))
    assert position.pseudo_blocked == blocked


def test_game_over_is_said_exactly_when_no_card_can_ever_go_up():
    rng = random.Random(1)
    outcomes = []
    while len(outcomes) < 60:
        position = ending(rng, hand=0, left=rng.randint(10, 24))
        if position.pseudo_blocked:
            outcomes.append(position.game_over)
            assert position.game_over != can_reach(position, Position.foundation_moves)
    assert 5 < sum(outcomes) < 55


def test_game_over_is_not_claimed_when_the_search_is_cut_short(monkeypatch):
    position = OPENING._replace(hand=(), cross=tuple(map(cards, ["9H", "3H", "6D", "5C", "4D"])))
    assert position.game_over
    monkeypatch.setattr("patience._games.four_seasons.dead_end._MAX_POSITIONS", 2)
    assert not position.game_over


def test_autoplay_never_spoils_a_winnable_game():
    rng = random.Random(2)
    tried = 0
    while tried < 60:
        position = ending(rng, hand=2, left=12)
        played = after(position, *map(str, automatic_moves(position)))
        if played != position and not played.won:
            tried += 1
            assert can_reach(played, lambda p: p.won) == can_reach(position, lambda p: p.won)


def test_autoplay_keeps_a_card_that_another_needs_to_lie_on():
    # The 5H fits its foundation, but the 4C must rest on it to uncover the 3C.
    position = Position(
        hand=(),
        waste=cards("3C 4C"),
        cross=tuple(map(cards, ["5H", "9D", "JS", "KD", "7S"])),
        foundations=(run_of("H", 1, 4), run_of("C", 1, 2), run_of("D", 1, 4), run_of("S", 1, 4)),
        start_rank=1,
        wrap=False,
    )
    assert position.foundation_moves()
    assert automatic_moves(position) == []
