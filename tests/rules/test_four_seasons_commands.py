"""What a line at the prompt stands for, which is also what a key of the table does."""

import random
from collections import Counter
from functools import reduce

import pytest
from season_positions import dealt, late

from patience import IllegalMoveError, UnreadableMoveError
from patience._games.four_seasons import GAME, commands
from patience._games.four_seasons.notation import CROSS, FOUNDATIONS, SOURCES, Move
from patience._games.four_seasons.position import Position
from patience.cards import Card


def cards(text):
    return tuple(map(Card.parse, text.split()))


def table(cross, *, hand="", waste=""):
    piles = tuple(map(cards, cross.split("|")))
    return Position(cards(hand), cards(waste), piles, (cards("2C"), (), (), ()), 2, wrap=False)


def after(position, moves):
    return reduce(Position.play, moves, position)


def outcome(position, line):
    """The moves, which are legal, or else None for a refusal."""
    try:
        moves = commands.read(position, line)
        after(position, moves)
    except IllegalMoveError:
        return None
    assert moves
    return moves


def positions(chance, count):
    """From every stage of games played at random."""
    for seed in range(count):
        position = (late if seed % 3 == 0 else dealt)(seed + 1, wrap=seed % 2 == 0)
        for _ in range(chance.randrange(60)):
            if moves := position.legal_moves():
                position = position.play(chance.choice(moves))
        yield position


def respelled(chance, line):
    words = (chance.choice([word, word.upper()]) for word in line.split())
    return chance.choice(["", " "]) + chance.choice(["", " ", " \t "]).join(words)


def test_a_short_move_or_a_run_carries_just_the_cards_that_it_names():
    chance, sizes = random.Random(1), Counter()
    for position in positions(chance, 60):
        for _ in range(12):
            source, target = chance.choice(SOURCES), chance.choice(CROSS)
            count = chance.choice([None, 1, 2, 3])
            short = f"{source[-1]} {target[-1]}"
            line = f"run {source} {target} {count}" if count else short
            moves = outcome(position, line)
            assert outcome(position, respelled(chance, line)) == moves
            if count in (None, 1) and not position.objection(single := Move(source, target)):
                assert moves == [single]
            if moves and source != target:
                end = after(position, moves)
                size = len(position.pile(source)) - len(end.pile(source))
                expected = {name: position.pile(name) for name in SOURCES + FOUNDATIONS}
                expected[target] += expected[source][-size:]
                expected[source] = expected[source][:-size]
                assert {name: end.pile(name) for name in expected} == expected
                assert size == (count or size)
                sizes[size] += 1
    assert sizes[1] > 10
    assert sizes[2] > 0


def test_a_card_that_fits_its_foundation_goes_there_in_every_form():
    chance, fitted = random.Random(2), 0
    for position in positions(chance, 60):
        ready = {move.source: move for move in position.foundation_moves()}
        for source in SOURCES:
            key, expected = source[-1], [ready[source]] if source in ready else None
            assert outcome(position, respelled(chance, f"{key} f")) == expected
            if expected:
                assert outcome(position, f"{key} {key}") == expected
                assert outcome(position, "f")[0] in ready.values()
                fitted += 1
    assert fitted > 10


def test_one_gesture_commits_one_card_at_most_and_sees_no_hidden_one():
    chance, helped = random.Random(3), Counter()
    for position in positions(chance, 150):
        hidden = chance.sample(position.hand[:-1], position.unseen)
        other = position._replace(hand=(*hidden, *position.hand[-1:]))
        for line in ("f", "h h", "w w", "3 3"):
            moves = outcome(position, line)
            assert outcome(other, line) == moves
            if moves:
                assert all(move.is_cross_move for move in moves[:-1])
                assert line != "f" or moves[-1].target in FOUNDATIONS
                helped[line] += len(moves) > 1
    assert min(helped[line] for line in ("f", "h h", "w w")) > 0


def test_up_leaves_no_card_for_f_and_unloads_the_waste_only_to_win():
    wins = others = 0
    for position in positions(random.Random(4), 90):
        if moves := outcome(position, "up"):
            end = after(position, moves)
            assert outcome(end, "f") is None
            assert end.won or all(
                move.is_cross_move or move.target in FOUNDATIONS for move in moves
            )
            wins, others = wins + end.won, others + (not end.won)
        else:
            assert outcome(position, "f") is None
    assert wins > 0
    assert others > 10


def test_nonsense_is_refused_in_one_printable_line():
    chance, refusals = random.Random(5), 0
    scraps = [*"hwfmd0123456789+-, \t\0\x1b", "run", "w3", "f9", "up", "skip", "٣", "²", "9" * 5000]
    for position in positions(chance, 10):
        for _ in range(200):
            line = "".join(chance.choices(scraps, k=chance.randrange(6)))
            try:
                after(position, commands.read(position, line))
            except (IllegalMoveError, UnreadableMoveError) as error:
                refusal = str(error)
                assert refusal.isprintable()
                assert len(refusal) < 160
                refusals += 1
    assert refusals > 1500


@pytest.mark.parametrize("line", ["3", "3 5 1", "h 1 2", "run w3", "run 1 2 3 4", "7 1", "f9 1"])
def test_a_line_that_is_nearly_a_command_plays_nothing(line):
    with pytest.raises(UnreadableMoveError):
        commands.read(dealt(1), line)


@pytest.mark.parametrize(
    ("line", "cross", "hand", "expected"),
    [
        ("f", "3C 2H | 3D | KD | KS | KH", "9S", "m w1 f2"),
        ("f", "2H AS | 2S AD | | KS | KH", "9S", "m w1 w3, m w1 f2"),
        ("up", "2H AS | 4H | | KS | KH", "9S 3H", "m w1 w3, m w1 f2, m h f2, m w2 f2"),
        ("skip", "9S | 9D | 9H | KD | KS", "5S 8D 4D 6C QH", "d, d, d"),
        ("skip", "9S | 9D | 9H | KD | KS", "5S 3C 4D", "d"),
        ("skip", "9S | 9D | 9H | KD | KS", "5S 4D", "d, d"),
    ],
)
def test_what_one_word_plays(line, cross, hand, expected):
    assert ", ".join(map(str, commands.read(table(cross, hand=hand), line))) == expected


def test_up_wins_an_ending_in_which_the_waste_must_make_way():
    suits = [tuple(Card(rank, suit) for rank in range(1, 14)) for suit in "CDHS"]
    foundations = (*suits[:3], suits[3][:10])
    position = Position((), cards("JS QS KS"), ((),) * 5, foundations, 1, wrap=False)
    assert after(position, commands.read(position, "up")).won


def test_each_shortcut_has_keys_of_its_own_and_a_line_that_reads():
    keys = [key for shortcut in GAME.shortcuts for key in shortcut.keys]
    assert len(set(keys)) == len(keys)
    position = table("AS | 9D | 9H | KD | 4S", hand="5S 4D", waste="8S")
    position = position._replace(start_rank=1, foundations=(cards("AC"), (), (), ()))
    assert all(outcome(position, shortcut.line) for shortcut in GAME.shortcuts)
