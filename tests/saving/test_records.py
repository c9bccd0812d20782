"""Reading records as people save them, and refusing the rest in one line."""

import json
import pickle
import subprocess

import pytest
from driver import PATIENCE, refusal, run
from hypothesis import given
from hypothesis import strategies as st
from saved_games import seasons, square

from patience import InputError, load_game
from patience._formats.files import pieces_of, read_pieces
from patience._formats.json_objects import find_objects
from patience._formats.records import (
    MAX_MOVES,
    MAX_SIZE,
    parse_record,
    read_record,
    read_records,
    record_objects,
)

GAME = seasons()._replace(moves=("d", "d"))
FIELDS = GAME.as_json()
TEXT = json.dumps(FIELDS)
PRETTY = json.dumps(FIELDS, indent=2)


def changed(**fields):
    return json.dumps(FIELDS | fields)


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
)
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_any_encoding_and_line_ending(tmp_path, encoding, ending):
    path = tmp_path / "game.json"
    path.write_bytes(PRETTY.replace("\n", ending).encode(encoding))
    assert read_record(path) == GAME


@pytest.mark.parametrize(
    "text",
    [
        changed(deal=24),
        changed(deal=24.0),
        changed(deal="#24"),
        changed(deal="ms24", deck=None),
        changed(format="1", rules=" Strict", game="Four Seasons"),
        changed(moves=["D", "MHW"]),
        changed(deck=[card.suit.lower() + str(card)[:-1] for card in GAME.deck]),
        changed(deck=", ".join(map(str, GAME.deck))),
        changed(note={"braces": ['"}]', "{["]}),
        TEXT.upper(),
        '{"game": "four-seasons", "deal": 24, "moves": ["d", "d"]}',
        f"\ufeff\n{PRETTY}\n\n",
        f"```json\n{PRETTY}\n```",
        f"# {'[' * 30} a comment\n[{TEXT}]",
    ],
    ids=range(14),
)
def test_other_spellings_read_alike(text):
    assert parse_record(text) == GAME


def test_a_deck_is_enough():
    assert parse_record(changed(deal=None)) == GAME._replace(deal=None)


def test_blackjack_square_takes_numbers_for_spots_and_twenty_cards():
    fields = square().as_json()
    text = json.dumps(fields | {"deck": fields["deck"][:20], "moves": [7, "08"]})
    assert parse_record(text) == square()._replace(moves=("7", "8"))


@pytest.mark.parametrize(
    "text",
    [
        f"{TEXT}\n\n{TEXT}",
        f"{PRETTY}\n{PRETTY}",
        TEXT + TEXT,
        f"\ufeff{TEXT}\n\ufeff{TEXT}",
        json.dumps([FIELDS, FIELDS], indent=1),
    ],
    ids=range(5),
)
def test_several_records(tmp_path, text):
    path = tmp_path / "games.jsonl"
    path.write_text(text, encoding="utf-8")
    assert list(read_records(path)) == [GAME, GAME]
    with pytest.raises(InputError, match="several records"):
        read_record(path)


def test_a_deal_picks_one_record_from_many(tmp_path):
    rows = [{"game": "blackjack-square", "deal": deal, "moves": [3]} for deal in (7, "#1,200", 7)]
    (path := tmp_path / "games.jsonl").write_text("\n".join(map(json.dumps, rows)))
    assert read_record(path, "ms1200").deal == "1200"
    for deal, cause in ("7", "several records of deal 7"), ("8", "no game record of deal 8"):
        with pytest.raises(InputError, match=cause):
            read_record(path, deal)


def test_the_size_limit_is_for_a_record_and_not_a_file(tmp_path):
    path = tmp_path / "games.jsonl"
    path.write_text((changed(note="x" * (MAX_SIZE // 3)) + "\n" + TEXT * 500) * 4)
    assert [found.fields["moves"] for found in record_objects(read_pieces(path))] == [
        ["d", "d"]
    ] * 2004


def test_the_longest_game_fits_the_size_limit_with_its_history():
    saved = {"undone": [], "joined": list(range(2, MAX_MOVES + 1))}
    text = changed(moves=["m w1 w2"] * MAX_MOVES, saved=saved)
    ((_, fields),) = record_objects(pieces_of(text))
    assert len(fields["moves"]) == MAX_MOVES


def test_the_limits_of_files_do_not_stop_a_pickle(monkeypatch):
    monkeypatch.setattr("patience._formats.records.MAX_MOVES", 1)
    monkeypatch.setattr("patience._formats.records.MAX_SIZE", 10)
    assert pickle.loads(pickle.dumps(load_game(FIELDS))).record == FIELDS


def test_a_long_list_on_one_line(tmp_path):
    path = tmp_path / "games.json"
    path.write_text(json.dumps([FIELDS] * 3000))
    assert path.stat().st_size > 1_000_000
    assert [found.fields for found in record_objects(read_pieces(path))] == [FIELDS] * 3000


@given(st.integers(1, 40))
def test_it_does_not_matter_where_the_pieces_of_a_stream_end(size):
    fields = {"a": [True, None, -1.5e-7, 'é"}'], "b": {"c": "d"}}
    text = f"[{json.dumps(fields)}, // one\n{json.dumps(fields, indent=1)}]"
    pieces = [text[start : start + size] for start in range(0, len(text), size)]
    assert list(find_objects(pieces, ())) == [(1, fields), (2, fields)]


@pytest.mark.parametrize(
    "spoiled",
    [
        *(TEXT[:end] for end in (1, 10, 20, -20, -2, -1)),
        TEXT[: TEXT.index("[") + 1],
        *("my game", "\0" * 99, '{"a":' * 5000, changed(note="x" * MAX_SIZE)),
        PRETTY.replace('"rules":', '"rules"'),
    ],
    ids=range(12),
)
def test_objects_go_on_after_a_spoiled_one_and_keep_unknown_keys(tmp_path, spoiled):
    path = tmp_path / "games.jsonl"
    extra = {"kind": "fair", "times": {"Started": 1}}
    path.write_text(f"{TEXT}\n{spoiled}\n {changed(**extra)}\n{TEXT}")
    first, bad, *rest = record_objects(read_pieces(path))
    after = 3 + spoiled.count("\n")
    assert [first, *rest] == [(1, FIELDS), (after, FIELDS | extra), (after + 1, FIELDS)]
    assert (bad.line, type(bad.fields)) == (2, InputError)


def test_a_bad_record_is_named_by_line_after_the_good_ones_are_given(tmp_path):
    path = tmp_path / "games.jsonl"
    path.write_text(f"{TEXT}\n\n{changed(game='poker')}\n")
    records = read_records(path)
    assert next(records) == GAME
    with pytest.raises(InputError, match=r"games\.jsonl, line 3: there is no game 'poker'"):
        next(records)


@pytest.mark.parametrize("padding", [0, 1_500_000])
def test_a_record_on_a_pipe_is_answered_before_the_next_is_sent(padding):
    command = [PATIENCE, "solve", "-", "--json"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        process.stdin.write(
            json.dumps(square().as_json() | {"note": "x" * padding}).encode() + b"\n"
        )
        process.stdin.flush()
        assert json.loads(process.stdout.readline())["score"] == 50


REFUSALS = {
    "empty": ("", "holds no game record"),
    "cut short": (TEXT[:-20], "cut short"),
    "list cut short": (f"[{TEXT},", "cut short"),
    "cut short, then another": (f"{TEXT[:-1]}\n{TEXT}", "not valid JSON: .* at line 2, column 1"),
    "prose": ("my game", "starts with {, not with 'my game'"),
    "illegal": (changed(moves=["d", "m w1 w2"]), r"move 2 \('m w1 w2'\) .*5 cannot go on a Queen"),
    "unreadable move": (changed(moves=["\x1b[2J"]), "move 1 .* is not a move"),
    "newer": (changed(format=2, game="a game yet to come"), "format '2'.*upgrade"),
    "older": (changed(format=0), "not a record format"),
    "no game": ("{}", 'no "game"'),
    "no cards": ('{"game": "four-seasons"}', '"deal" or a "deck"'),
    "other rules": (changed(rules="loose"), "no rule set 'loose'"),
    "deal and deck differ": (changed(deal=25), "not the cards of deal 25"),
    "rounded deal": (changed(deal=1.2345e19), "rounded"),
    "a fraction for a deal": (changed(deal=11.982, deck=None), "whole number"),
    "another solver's deal": ('{"tableau piles": []}', "Solvitaire"),
    "true for a deal": (changed(deal=True), "must be text or a number"),
    "card twice": (changed(deck=["AS"] * 52), "ace of spades .* twice"),
    "card missing": (changed(deck=FIELDS["deck"][:-1]), "missing the ace of spades"),
    "moves not a list": (changed(moves="d"), "must be a list"),
    "key twice": (TEXT[:-1] + ', "Deal": "25"}', '"deal" twice'),
    "nested lists": ("[" * 100_000, "nested more than 20 deep"),
    "nested objects": ('{"a":' * 100_000, "nested more than 20 deep"),
    "too large": (changed(note="x" * MAX_SIZE), "limit of 16 MB"),
    "too many moves": (changed(moves=["d"] * 500_001), "limit of 500,000 moves"),
    "too many undone": (changed(saved={"undone": ["d"] * 499_999}), "limit of 500,000 moves"),
    "nothing but comments": (("#" * 999 + "\n") * 1002 + TEXT, "1 MB of text holds no record"),
    "thousands of digits": (TEXT.replace('"24"', "9" * 5000), "deal numbers stop at"),
    "binary": ("\x89PNG\r\n\x1a\n\0\0\0\r", "starts with {"),
    # Found by fuzzing.
    "nested lists with blanks": ("[ " * 1000, "nested more than 20 deep"),
    "not a number": (changed(format=float("nan")), "'nan' is not a record format"),
    "wrong encoding": ("\u3939" * 1000, "starts with {"),
}


@pytest.mark.parametrize(("text", "cause"), REFUSALS.values(), ids=REFUSALS)
def test_refusals_name_the_cause(tmp_path, text, cause):
    path = tmp_path / "game.json"
    path.write_text(text, encoding="utf-8")
    with pytest.raises(InputError, match=cause) as refused:
        read_record(path)
    message = str(refused.value).removeprefix(str(path))
    assert message.isprintable()
    assert len(message) < 200


def test_every_truncation_is_called_cut_short():
    for text in (TEXT, PRETTY):
        for end in range(1, len(text)):
            with pytest.raises(InputError, match="cut short"):
                parse_record(text[:end])


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8),
    lambda values: st.lists(values, max_size=3) | st.dictionaries(st.text(max_size=2), values),
    max_leaves=4,
)


@given(st.sampled_from(list(FIELDS)), JSON)
def test_any_value_is_refused_or_gives_a_record_that_reads_back(key, value):
    try:
        record = parse_record(changed(**{key: value}))
    except InputError:
        return
    assert parse_record(json.dumps(record.as_json())) == record


@pytest.mark.parametrize("command", ["resume", "replay"])
def test_commands_refuse_in_one_line(tmp_path, home, command):
    path = tmp_path / "game.json"
    path.write_text(TEXT[:50])
    assert "cut short" in refusal(run(command, path))
    assert "no such file" in refusal(run(command, tmp_path / "absent\n.json"))
    assert not home.exists()
