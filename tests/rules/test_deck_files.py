import json
from copy import copy

import pytest
from driver import refusal, run
from hypothesis import given
from hypothesis import strategies as st

from patience import InputError, new_game
from patience._formats.card_words import read_cards
from patience._formats.deals import shuffled
from patience._formats.deck_files import parse_deck, parse_decks
from patience._games import GAMES

SEASONS, SQUARE = GAMES["four-seasons"], GAMES["blackjack-square"]
DECK = SEASONS.arrange(shuffled("7"))
CODES = [card.code for card in DECK]
PLAIN = " ".join(CODES)
CROSS, BASE, HAND = " ".join(CODES[:5]), CODES[5], " ".join(CODES[6:])
PILES = ["cross"] * 5 + ["base"] + ["stock"] * 46
SYMBOLS = str.maketrans("CDHS", "♣♦♥♠")
SOLVITAIRE = {
    "tableau piles": [[str(card)] for card in DECK[:5]],
    "foundations": [BASE],
    "stock": CODES[:5:-1],
    "waste": [],
}


def glyph(card):
    return chr(0x1F0A0 + 16 * "SHDC".index(card.suit) + card.rank + (card.rank > 11))


def table(header, row, order=range(52)):
    rows = (
        row.format(n=i + 1, card=DECK[i], rank=DECK[i].rank, suit=DECK[i].suit, pile=PILES[i])
        for i in order
    )
    return "\n".join([header, *rows])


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
    "a title with a colon": f"Deal: 7\n{PLAIN}",
    "numbered": "\n".join(f"{n}. {code}" for n, code in enumerate(CODES, 1)),
    "bulleted": "\n".join(f"- {code}" for code in CODES),
    "in words": "\n".join(card.name.title() for card in DECK),
    "full-width": "".join(chr(ord(c) + 0xFEE0) for c in ",".join(CODES)),
    "hyphens": "-".join(CODES),
    "a zero for a ten": PLAIN.replace("T", "0"),
    "glyphs": "".join(map(glyph, DECK)),
    "numbered rows": "\n".join(f"{n + 1}) {' '.join(CODES[4 * n :][:4])}" for n in range(13)),
    "a footer": f"{PLAIN}\nTotal: 52",
    "rank and suit": table("rank,suit", "{rank},{suit}"),
    "suit and rank": table("My deck\n\n#;Suit;Value", "{n};{suit};{rank}"),
    "aligned columns": table("Suit  Rank", "{suit}     {rank}"),
    "a Markdown table": table("| No. | Card |\n|---|---|", "| {n} | {card} |"),
    "remarks": table("Note,Card", '"under AS,\nor #{n}",{card}'),
    "a title that looks like a header": "Cards, shuffled\n" + ",".join(CODES),
    "a record": json.dumps({"game": "four-seasons", "deck": CODES, "moves": ["d"]}, indent=1),
    "cards as objects": json.dumps([{"suit": card.suit, "rank": card.rank} for card in DECK]),
    "a web service's answer": json.dumps({"cards": [{"code": code} for code in CODES]}),
    "a stock not yet dealt": f"Stock: {PLAIN}",
    "a label that only mentions a pile": f"Base game: {PLAIN}",
    "a comment in capitals": f"{PLAIN}\n#NOTE!",
    "a spreadsheet's error, with no card missing": f"{PLAIN},#REF!",
    "jokers": f"Joker {PLAIN} \U0001f0cf",
    "words among the cards": f"top {CROSS}\nand so on\n{BASE} then {HAND} (52)",
}
LABELLED = {
    "in order": f"Cross: {CROSS}\nThe rest: {BASE} {HAND}",
    "a stock that starts the foundation": f"Cross: {CROSS}\nStock: {BASE} {HAND}",
    "sizes in labels": f"Cross: {CROSS}\nBase: {BASE}\nHand 40: {HAND[:120]}\nHand 6: {HAND[120:]}",
    "numbered headings": "".join(f"[Cross {n + 1}]\n{CODES[n]}\n" for n in (4, 0, 1, 2, 3))
    + f"Rest: {BASE} {HAND}",
    "one left to guess, on one line": f"Cross: {CROSS}, hand: {HAND}, start: {BASE}",
    "as sentences": f"We start with\n{BASE}\nNow the cross\n{CROSS}\nThis is the hand\n{HAND}",
    "in a title": "Cross, foundation, hand\n" + table("", "{n},{card}"),
    "in another order": f"Talon: {HAND}\nFoundation (1 card): {BASE}\nTableau: {CROSS}",
    "as headings": f"[Foundation]\n{BASE}\n\nThe cross\n{CROSS}\n\nHand:\n{HAND}",
    "without colons": f"base,{BASE}\ncross,{CROSS}\nhand,{HAND}",
    "on one line": f"Base: {BASE}, cross: {CROSS}, hand: {HAND}",
    "one left to guess": f"Start: {BASE}\nCross: {CROSS}\nHand: {HAND}",
    "numbered": "".join(f"Cross {n + 1}: {CODES[n]}\n" for n in (2, 0, 1, 4, 3))
    + f"Base: {BASE}\nHand: {HAND}",
    "in a column": table("Card,Where", "{card},{pile}", [5, *range(5), *range(6, 52)]),
    "as columns": f"Base,Cross,Hand\n{BASE},"
    + "\n,".join(f"{CODES[i] if i < 5 else ''},{CODES[6 + i]}" for i in range(46)),
    "in JSON": json.dumps({"foundation": BASE, "cross": CODES[:5], "stock": CODES[6:]}),
    "by Solvitaire": json.dumps(SOLVITAIRE),
    "by a deal number": '{"game": "Four Seasons", "deal": 7}',
}


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("game", [SEASONS, SQUARE], ids=lambda game: game.name)
def test_a_deck_reads_alike_however_it_is_written(game, form):
    assert parse_deck(FORMS[form], game) == DECK


@pytest.mark.parametrize("form", LABELLED)
def test_labels_say_where_their_cards_go(form):
    assert new_game("four-seasons", deck=LABELLED[form]).record["deck"] == CODES


REFUSALS = [
    ("AS 2S\n3S as", r"line 2: the ace of spades \(AS\) appears twice, first on line 1"),
    (f"{PLAIN}\nAS", "^line 2: the ace of spades .* twice"),
    ("AS\n\n2S 3X", "line 3: '3X' is not a card"),
    (f"{PLAIN[3:]} \U0001f0cf", "line 1: the black joker is not one of the 52"),
    ("\U0001f0a1\U0001f0ac", "the knight of spades is not one of the 52"),
    (f"1S\n{PLAIN[3:]}", "line 1: '1S' is not a card"),
    (PLAIN.replace("QH", ""), r"has 51; it is missing the queen of hearts \(QH\)$"),
    ("Lady\n" + PLAIN.replace("QH", ""), "line 1 was read as a title"),
    ("# nothing\n", "no cards"),
    ("Deck as dealt\n" + PLAIN.replace("AS", ""), "missing the ace of spades"),
    (f"Bottom card first\n{PLAIN}", "line 1: .* another order"),
    (f"Cross: {CROSS}\nBase: {BASE}\nThe rest, reversed\n{HAND}", "line 3: .* another order"),
    (table("", "{card} {n}", range(51, -1, -1)), "line 3: .* numbered out of order"),
    (table("", "{card},{pile}", [5, *range(5), *range(6, 52)]), "line 2: .* more than cards"),
    (f"{HAND} (hand) {BASE} {CROSS}", "line 1: put a pile's name before its cards"),
    (f"Foundation rank: {BASE}\n{CROSS} {HAND}", "the foundation has 52 cards, not 1"),
    ("AS " * 100_000, "over 60,000 words"),
    (f"Base: {BASE} {CODES[0]}\nCross: {CROSS[3:]}\nHand: {HAND}", "2: the cross has 4 cards"),
    (f"Start: {BASE}\nPiles: {CROSS}\nDraw: {HAND}", "cannot tell which pile 'Start' is"),
    (f"Start\n{BASE}\nPiles\n{CROSS}\nDraw\n{HAND}", "line 2: cannot tell which pile"),
    (f"Foundation and cross: {BASE} {CROSS}\nHand: {HAND}", "line 1: .* another order"),
    (f"Cross: {CROSS}\nBase: {BASE}\nHand (top last): {HAND}", "line 3: .* another order"),
    (table("Position,Card", "{n},{card}", range(51, -1, -1)), "'Position' is out of order"),
    (table("No,Card", "{n},{card}").replace(f",{DECK[3]}", ","), "line 5: the row has no card"),
    (table("Card,Note\nlost,", "{card},"), "line 2: the row has no card"),
    (table("Card,Note", '{card},"odd'), "quotation mark"),
    (json.dumps({"deal": 8, "deck": CODES}), "not the cards of deal 8"),
    ('{"game": "blackjack-square", "deal": 7}', "another game"),
    (json.dumps(SOLVITAIRE | {"waste": ["AS"]}), "no pile called 'waste'"),
    (json.dumps(SOLVITAIRE | {"tableau piles": [CODES[:2], CODES[2:5]]}), "no opening deal"),
    (f"{PLAIN}\n{PLAIN[3:]}\n{PLAIN}", "deck 2: .* has 51"),
]


@pytest.mark.parametrize(("text", "message"), REFUSALS, ids=range(len(REFUSALS)))
def test_a_fault_is_named_with_its_line(text, message):
    with pytest.raises(InputError, match=message):
        parse_deck(text, SEASONS)


@pytest.mark.parametrize(
    ("slip", "word"),
    [
        *(("two of diamons", "diamons"), ("tow of diamonds", "tow"), ("two diamons", "diamons")),
        *(("fuor of clbs", "fuor"), ("4 of clovers", "clovers"), ("1. two of", "two")),
        ("1. H", "H"),
        *(("Queeen", "Queeen"), ("QHH", "QHH"), ("FourOfClubs", "FourOfClubs")),
        *(
            ("First card: 5X", "5X"),
            ("#REF!", "#REF!"),
            ("Card 1: 9xH", "9xH"),
            ("QHx", "QHx"),
            ("Card 1: Q", "Q"),
            ("start with AS please", "start"),
        ),
    ],
)
@pytest.mark.parametrize(("line", "size"), [(1, 20), (1, 22), (2, 20), (2, 22), (23, 22)])
def test_a_slip_is_never_taken_for_a_title_and_its_word_is_named(slip, word, line, size):
    lines = CODES[:size]
    lines.insert(line - 1, slip)
    with pytest.raises(InputError, match=f"line {line}: '{word}' is not"):
        parse_deck("\n".join(lines), SQUARE)


def test_a_slip_in_a_hand_is_blamed_alike():
    with pytest.raises(InputError, match="'diamons' is not a suit"):
        read_cards("ace of clubs, two of diamons")


TITLES = [
    *("", "Deck as dealt", "Four Seasons", "Poker night, 1 of 3", "CS 50 lab", "Chess club"),
    *("PC edition", "Charts", "Reverse engineering", "Class: 5B", "Deck, take 2", "A 2D test"),
]


def test_the_right_count_vouches_for_words_among_the_cards():
    text = f"{' '.join(CODES[:16])} next\nThe discards\n{' '.join(CODES[16:20])}"
    assert parse_deck(text, SQUARE) == DECK[:20]
    with pytest.raises(InputError, match="line 1: 'next' is not a card"):
        parse_deck(f"{text} {CODES[20]}", SQUARE)


@pytest.mark.parametrize("title", TITLES)
def test_blackjack_square_needs_only_twenty_cards(title):
    for size in 20, 30:
        assert parse_deck("\n".join([title, *CODES[:size]]), SQUARE) == DECK[:size]
    with pytest.raises(InputError, match="needs 20 cards, and the deck has 19"):
        parse_deck("\n".join([title, *CODES[:19]]), SQUARE)


def test_a_card_without_its_suit_is_not_a_row_number():
    with pytest.raises(InputError, match="line 2: '5' is not a card"):
        parse_deck(f"{' '.join(CODES[:4])}\n5 {' '.join(CODES[5:])}", SQUARE)


@pytest.mark.parametrize(("game", "size"), [(SEASONS, 52), (SQUARE, 52), (SQUARE, 20)])
@pytest.mark.parametrize(
    ("form", "between"),
    [("{}\n", " "), ("{}\n\n", "\n"), ("Next deck\n{}\n", "\n"), ('{{"deck": "{}"}}', " ")],
)
def test_several_decks(game, size, form, between):
    decks = [shuffled(deal)[:size] for deal in "123"]
    text = "".join(form.format(between.join(map(str, deck))) for deck in decks)
    assert parse_decks(text, game) == decks


def test_solve_answers_for_each_deck_and_a_game_wants_one(tmp_path):
    path = tmp_path / "decks.txt"
    path.write_text("\n".join(" ".join(map(str, shuffled(deal))) for deal in "121"))
    answers = run("solve", "blackjack-square", "--deck", path, "--json").stdout.splitlines()
    assert [json.loads(answer)["score"] for answer in answers] == [50, 41, 50]
    assert "holds 3 decks" in refusal(run("blackjack-square", "--deck", path))


WORDS = [*CODES[:9], *'\n\n,,#:-"', "of", "10", "card", "suit", "cross", "hand", '{"deck":']


@given(st.lists(st.sampled_from(WORDS) | st.text()))
def test_any_text_gives_distinct_cards_or_one_printable_line(words):
    game = copy(SEASONS)
    game.cards_needed, game.piles = 2, (("cross", 1), ("hand", 1))
    try:
        cards = parse_deck(" ".join(words), game)
    except InputError as error:
        message = str(error)
    else:
        message = ""
        assert len(set(cards)) == len(cards) > 0
    assert message.isprintable()


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-32"])
def test_a_file_saved_on_windows_is_dealt(tmp_path, encoding):
    path = tmp_path / "deck.txt"
    path.write_text("My deck\n" + FORMS["symbols"], encoding=encoding, newline="\r\n")
    assert f"Deal: {DECK[0]}" in run("blackjack-square", "--deck", path).stdout


def test_a_huge_file_is_refused(tmp_path):
    path = tmp_path / "deck.txt"
    path.write_text(PLAIN + " " * 1_100_000)
    assert "1 MB" in refusal(run("four-seasons", "--deck", path))
