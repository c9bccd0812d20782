import copy
import json
import pickle
import random
from dataclasses import replace
from xml.etree import ElementTree

import numpy as np
import pytest

import patience
from patience._games import GAMES
from patience.cards import Card, Deck

every_variant = pytest.mark.parametrize(
    ("name", "rules"),
    [(game.name, rules) for game in GAMES.values() for rules in game.rule_sets or [None]],
)


def wander(name, rules, moves, deal=3):
    game, rng = patience.new_game(name, deal=deal, rules=rules, practice=True), random.Random(deal)
    while len(game.moves) < moves and (legal := game.legal_moves()):
        game.play(rng.choice(legal))
    return game


def test_a_copy_plays_on_by_itself():
    game = patience.new_game("four-seasons", deal=2)
    game.play("d")
    twin = game.copy()
    twin.undo()
    twin.play("m h f")
    assert (game.moves, game.score, twin.moves, twin.score) == (("d",), 1, ("m h f1",), 2)


def test_a_game_loads_from_a_file(tmp_path):
    game = patience.new_game("Four Seasons", deal=2, rules="wrap")
    game.play("d")
    path = tmp_path / "game.json"
    path.write_text(json.dumps(game.record))
    assert patience.load_game(path).record == game.record


def test_advice_changes_nothing_and_nothing_is_saved(home):
    game = patience.new_game("blackjack-square", deal=1)
    game.play(1)
    assert patience.hint(game).moves[0] == patience.coach(game).moves[0]
    assert len(patience.review(game).course) == 2
    assert game.moves == ("1",)
    assert not home.exists()


@pytest.mark.parametrize(
    ("name", "options", "cause"),
    [
        ("spider", {}, "no game 'spider'"),
        ("four-seasons", {"deal": 1, "deck": ["AS"]}, "not both"),
        ("four-seasons", {"deck": ["AS", "sa"]}, "appears twice"),
        ("blackjack-square", {"rules": "wrap"}, "no rule set"),
    ],
)
def test_a_game_that_cannot_be_dealt(name, options, cause):
    with pytest.raises(patience.InputError, match=cause):
        patience.new_game(name, **options)


@every_variant
@pytest.mark.parametrize("moves", [0, 9, 300])
def test_a_sample_looks_the_same_and_owes_nothing_to_the_hidden_order(name, rules, moves):
    game = wander(name, rules, moves)
    seen = [card for pile in game.piles.values() for card in pile]
    assert list(game.unseen_cards) == sorted(set(Deck()) - set(seen))
    sample = game.sample(1)
    assert (sample.key, sample.moves, sample.rules) == (game.key, game.moves, game.rules)
    assert (game.deal, sample.deal) == ("3", None)
    assert game.sample(2).sample(1).record == sample.record
    assert (game.sample(2).record != sample.record) == (game.unseen > 1)


@every_variant
def test_a_sample_keeps_to_its_own_deck_backwards_and_forwards(name, rules):
    sample = wander(name, rules, 9).sample(1)
    replayed = patience.load_game(sample.record, practice=True)
    for game in sample, replayed:
        game.undo()
        game.play(*patience.coach(game).moves)
    assert sample.key == replayed.key


def test_a_sample_forgets_the_moves_that_were_undone():
    game = wander("four-seasons", None, 9)
    game.undo()
    with pytest.raises(patience.IllegalMoveError, match="no move to redo"):
        game.sample().redo()


def test_cards_that_a_short_deck_leaves_out_are_unseen_too():
    game = patience.new_game("blackjack-square", deck=list(Deck())[:20])
    assert len(game.unseen_cards) == game.unseen == 51
    assert len(set(game.sample(1).record["deck"])) == 52


@every_variant
def test_a_move_tells_its_piles_and_its_card(name, rules):
    game = wander(name, rules, 9)
    for move in game.legal_moves():
        after = game.copy()
        after.play(str(move))
        arrived = after.piles[move.target][len(game.piles[move.target]) :]
        assert after.piles[move.target] == game.piles[move.target] + arrived
        assert game.piles[move.source][-len(arrived) :][:1] == ((move.card,) if move.card else ())
        for same in after.moves[-1], after.undo(), after.redo(), pickle.loads(pickle.dumps(move)):
            assert (same, vars(same)) == (move, vars(move))
    hinted = patience.hint(game).moves[0]
    assert vars(hinted) in map(vars, game.legal_moves())
    assert {type(move) for move in game.record["moves"]} == {str}


def test_the_key_is_of_the_position_and_not_of_the_way_there():
    one, other = (patience.new_game("four-seasons", deal=2) for _ in range(2))
    one.play("m h f", "m w1 f")
    other.play(*one.moves, "m w2 w1")
    assert one.key != other.key
    other.play("m w1 w2")
    assert len({one.key, other.key}) == 1


def test_play_takes_what_the_prompt_takes():
    game = patience.new_game("four-seasons", deal=2)
    game.play("h f", "w1 f", "run w2 w1", "deal")
    assert game.moves == ("m h f1", "m w1 f2", "m w2 w1", "d")
    game = patience.new_game("four-seasons", deal=2)
    game.play(*patience.solve(game).moves[:-2], "a")
    assert game.won


def test_a_long_game_pickles_with_its_undone_moves():
    game = patience.new_game("four-seasons", deal=2, rules="wrap")
    game.play("m h f", "m w1 f", *["m w2 w1", "m w1 w2"] * 1000, "d")
    undone = game.undo(), game.undo()
    for twin in pickle.loads(pickle.dumps(game)), copy.deepcopy(game):
        assert twin.record == game.record
        assert (twin.redo(), twin.redo()) == undone[::-1]


def test_numpy_integers_are_integers():
    game, deck, plain = patience.new_game("blackjack-square", deal=np.int64(7)), Deck(), Deck()
    game.play(np.uint8(3))
    deck.shuffle(np.int32(5))
    plain.shuffle(5)
    assert (game.deal, game.moves, list(deck)) == ("7", ("3",), list(plain))
    assert game.sample(np.int64(5)).record == game.sample(5).record


@pytest.mark.parametrize(
    "call",
    [
        lambda: patience.new_game(None),
        lambda: patience.new_game("four-seasons", rules={}),
        lambda: patience.new_game("four-seasons", deal=2.5),
        lambda: patience.new_game("four-seasons", deck=52),
        lambda: patience.new_game("four-seasons").sample([1]),
        lambda: patience.load_game(0),
        lambda: patience.score_hand(None),
        lambda: patience.hint("four-seasons"),
        lambda: patience.solve(patience.new_game("four-seasons"), "5"),
    ],
)
def test_a_wrong_type_gets_our_own_error(call):
    with pytest.raises(patience.InputError):
        call()


def pictured(value):
    page = ElementTree.fromstring(value._repr_html_())
    return {name for svg in page.iter("svg") for name in svg.get("aria-label").split(", ")}


@every_variant
def test_a_notebook_shows_every_top_card_and_no_hidden_one(name, rules):
    game = wander(name, rules, 9)
    assert pictured(game) >= {pile[-1].name for pile in game.piles.values() if pile}
    assert game._repr_html_().count("<svg") >= len(game.piles)
    assert game.sample(1)._repr_html_() == game.sample(2)._repr_html_()


def test_a_notebook_shows_cards_and_reviews_with_text_as_text():
    assert pictured(Card(10, "H")) == {"ten of hearts"}
    assert len(pictured(Deck())) == 52
    review = replace(patience.review(wander("blackjack-square", None, 9)), summary=("<i>&",))
    text = "".join(ElementTree.fromstring(review._repr_html_()).itertext())
    assert "<i>&" in text
    assert review.remarks[0].text in text
