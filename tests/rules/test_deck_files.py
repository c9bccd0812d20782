import json

import pytest
from driver import refusal, run
from hypothesis import given
from hypothesis import strategies as st

from patience import InputError
from patience._games import GAMES
from patience._kit.deals import shuffled
from patience._kit.deck_files import parse_deck

SEASONS, SQUARE = GAMES["four-seasons"], GAMES["blackjack-square"]
DECK = shuffled("7")
CODES = [card.code for card in DECK]
PLAIN = " ".join(CODES)
SYMBOLS = str.maketrans("CDHS", "♣♦♥♠")

FORMS = {
    "one a line": "\n".join(CODES),
    "old Mac lines": "\r".join(CODES),
    "lower case, suit first": ", ".join(code[::-1].lower() for code in CODES),
    "symbols": "\u00a0".join(str(card).translate(SYMBOLS) for card in DECK),
    "quoted with semicolons": ";".join(f'"{card}"' for card in DECK),
    "curly quotes": "\t".join(f"\u201c{card}\u201d" for card in DECK),
    "a JSON list": json.dumps(CODES),
    "comments": "# AS first?\n\n" + "\n".join(f"{code} # not KS" for code in CODES),
    "a title that holds a card": f"Deck as dealt\n=====\n\n{PLAIN}.",
    "labels": f"Cross: {' '.join(CODES[:5])}\nThe rest: {' '.join(CODES[5:])}",
    "a title with a colon": f"Deal: 7\n{PLAIN}",
    "numbered": "\n".join(f"{n}. {code}" for n, code in enumerate(CODES, 1)),
    "bulleted": "\n".join(f"- {code}" for code in CODES),
    "in words": "\n".join(card.name.title() for card in DECK),
    "two columns": "rank,suit\n" + "\n".join(f"{card.code[0]},{card.suit}" for card in DECK),
}


@pytest.mark.parametrize("form", FORMS)
def test_a_deck_reads_alike_however_it_is_written(form):
    assert parse_deck(FORMS[form], SEASONS) == DECK


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("AS 2S\n3S as", r"line 2: the ace of spades \(AS\) appears twice, first on line 1"),
        ("AS\n\n2S 3X", "line 3: '3X' is not a card"),
        ("AS\nJoker", "line 2: 'Joker' is not a card"),
        (f"1S\n{PLAIN}", "line 1: '1S' is not a card"),
        (f"Joker {PLAIN}", "line 1: 'Joker' is not a card"),
        (PLAIN.replace("QH", ""), r"has 51; it is missing the queen of hearts \(QH\)$"),
        ("Queeen\n" + PLAIN.replace("QH", ""), "line 1 was read as a title"),
        ("# nothing\n", "no cards"),
        ("x " * 100_000, "line 1: over 1000 words"),
    ],
    ids=range(9),
)
def test_a_fault_is_named_with_its_line(text, message):
    with pytest.raises(InputError, match=message):
        parse_deck(text, SEASONS)


def test_blackjack_square_needs_only_twenty_cards():
    assert parse_deck(" ".join(CODES[:20]), SQUARE) == DECK[:20]
    with pytest.raises(InputError, match="needs 20 cards, and the deck has 19"):
        parse_deck(" ".join(CODES[:19]), SQUARE)


@given(st.lists(st.sampled_from([*CODES[:9], "\n", "of", "10", "#", ":", "-"]) | st.text()))
def test_any_text_gives_distinct_cards_or_one_printable_line(words):
    try:
        cards = parse_deck(" ".join(words), SQUARE._replace(cards_needed=1))
    except InputError as error:
        message = str(error)
    else:
        message = ""
        assert len(set(cards)) == len(cards) > 0
    assert message.isprintable()


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_on_windows_is_dealt(tmp_path, encoding):
    path = tmp_path / "deck.txt"
    path.write_text("My deck\n" + FORMS["symbols"], encoding=encoding, newline="\r\n")
    assert f"Deal: {DECK[0]}" in run("blackjack-square", "--deck", path).stdout


def test_a_huge_file_is_refused(tmp_path):
    path = tmp_path / "deck.txt"
    path.write_text(PLAIN + " " * 1_100_000)
    assert "1 MB" in refusal(run("four-seasons", "--deck", path))
