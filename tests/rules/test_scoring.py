"""`patience score` and its functions, on cards as they are typed, printed and published."""

import pytest
from driver import exit_status, lines, refusal, run, spawn

from patience import InputError, new_game, score_grid, score_hand

BLACKJACK, POKER, CRIBBAGE = "blackjack-square", "poker-squares", "cribbage-squares"
ROWS = [[rank + suit for rank in "9TJQK"] for suit in "CDHS"] + [["AC", "2D", "3H", "4S", "5C"]]
POKER_POINTS = 4 * 75 + 15 + 5 * 50


def grid(row, above=(), below=()):
    rows = (row.format(n=n, cards=" ".join(cards)) for n, cards in enumerate(ROWS, 1))
    return lines(*above, *rows, *below)


@pytest.mark.parametrize(
    "text",
    [
        grid("{cards}").replace("T", "X"),
        grid("{cards}").replace(" ", ""),
        grid("{cards}  75", below=["50 50 50 50 50  565 Total"]),
        grid("Row {n}: {cards} = 75 (straight flush)", above=["The grid as dealt"]),
        grid("{n} | {cards} |", above=["    A  B  C  D  E", "  +----+"]),
        grid("R{n},{cards}").replace(" ", ","),
    ],
    ids=range(6),
)
def test_a_published_grid(text):
    assert score_grid(text, POKER) == POKER_POINTS


@pytest.mark.parametrize(
    "text",
    [
        *("5♣5♦5♥J♠5♠", "5c5d5hjs 5s", "5C 5D 5H JS + 5S", "5S + 5C 5D 5H JS"),
        *("Cut: 5S\nHand: 5C 5D 5H JS", "starter 5S, hand JS 5C 5D 5H", "5C+5D+5H+JS+5S = 29"),
    ],
)
def test_a_cribbage_hand_has_its_starter_last_unless_it_is_marked(text):
    assert score_hand(text, CRIBBAGE) == 29


@pytest.mark.parametrize("game", [BLACKJACK, POKER, CRIBBAGE])
def test_what_the_program_prints_is_scored_alike(game):
    played = run(game, "--deal", 3, "--no-save", stdin=lines(*map(str, range(1, 26)))).stdout
    screen = played.rpartition("(q to quit): ")[2].partition("\n")[2]
    board, scorecard = screen[: screen.index("Row 1")], screen[screen.index("Row 1") :]
    assert run("score", "--game", game, "-", stdin=screen).stdout == scorecard.replace("\n\n", "\n")
    points = int(scorecard.split()[-1])
    assert score_grid(board, game) == score_grid(scorecard, game) == points
    hand = run("score", "--game", game, "AS", "10H", "5D", "5C", "JS").stdout
    assert score_hand(hand, game) == int(hand.split()[-1])


@pytest.mark.parametrize(
    ("game", "text", "cause"),
    [
        (BLACKJACK, "AS 5X 10H", "'5X' is not a card"),
        (BLACKJACK, "AS KS 5", "'5' is not a card"),
        (BLACKJACK, "AS KS total 5H", "'total' is not a card"),
        (POKER, "AS KS QS JS 2 of clbs TS", "'2' is not|'clbs' is not"),
        (POKER, "AS KS QS JS 5X TS", "'5X' is not a card"),
        (POKER, grid("{cards} 75").replace("QH", "QX"), "'QX' is not a card"),
        (POKER, grid("{cards} 75").replace("QH", "Dame"), "'Dame' is not a card"),
        (POKER, grid("Column {n}: {cards}"), "row by row"),
        (CRIBBAGE, "5C 5D + 5H\nJS 4C + 5S", "one starter, not 5H and 5S"),
        (POKER, "AS " * 40_000, "too long"),
    ],
    ids=range(10),
)
def test_a_doubtful_word_is_refused(game, text, cause):
    with pytest.raises(InputError, match=cause):
        score_hand(text, game)


def test_british_is_english():
    assert new_game(POKER, rules="British").rules == "english"
    straight = "2C 3D 4H 5S 6C"
    assert run("score", "--game", POKER, "--rules", "british", straight).stdout.endswith(" 12\n")


def test_a_repeated_card_is_scored_with_a_warning():
    with pytest.warns(UserWarning, match="five of spades is there more than once") as caught:
        assert score_hand("5S 5S 5H 5D 5C", CRIBBAGE) == 40
    assert caught[0].filename == __file__
    with pytest.warns(UserWarning, match="ace of spades"):
        score_grid(["AS"] * 16)


@pytest.mark.parametrize(("locale", "heart"), [("C.UTF-8", "♥"), ("C", r"\u2665")])
@pytest.mark.parametrize("command", ["score", "blackjack-square"])
def test_a_terminal_shows_symbols_if_it_can_and_never_control_codes(command, locale, heart):
    word, env = "z♥\N{RIGHT-TO-LEFT OVERRIDE}", {"LC_ALL": locale}
    with spawn(command, *["AS", word] * (command == "score"), env=env) as child:
        if command != "score":
            child.expect_exact("quit): ")
            child.send(f"{word}\rq\r")
        child.expect_exact(rf"'z{heart}\u202e'")
        exit_status(child)


def test_piped_messages_are_ascii():
    assert r"'z\u2665'" in refusal(run("score", "AS", "z♥"))
    assert r"'z\u2665'" in run(BLACKJACK, stdin="z♥").stdout
