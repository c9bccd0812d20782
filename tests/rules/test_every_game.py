"""What must hold for any game in the registry."""

import json
import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from patience import IllegalMoveError, MoveError, load_game, new_game
from patience._formats.records import Record
from patience._games import GAMES
from patience._play.history import History
from patience._play.library import Library

every_variant = pytest.mark.parametrize(
    ("name", "rules"),
    [(game.name, rules) for game in GAMES.values() for rules in game.rule_sets or [None]],
)


@every_variant
@pytest.mark.parametrize("deal", range(1, 6))
def test_random_play_conserves_the_cards_and_round_trips(name, rules, deal):
    rng = random.Random(deal)
    game = new_game(name, deal=deal, rules=rules, practice=True)
    history = [game.piles]
    while len(history) < 120 and (moves := game.legal_moves()):
        move = rng.choice(moves)
        game.play(rng.choice([move, move.upper(), move.replace(" ", "")]))
        assert game.moves[-1] == move
        seen = [card.code for pile in game.piles.values() for card in pile]
        unseen = [card.code for card in game.unseen_cards]
        assert (sorted(seen + unseen), len(unseen)) == (sorted(game.record["deck"]), game.unseen)
        history.append(game.piles)

    assert load_game(json.loads(json.dumps(game.record))).piles == game.piles
    for piles in reversed(history[:-1]):
        game.undo()
        assert game.piles == piles
    for piles in history[1:]:
        game.redo()
        assert game.piles == piles


@every_variant
@given(text=st.text() | st.text("mhwfd+0123456 ", max_size=6))
def test_any_text_is_a_legal_move_or_changes_nothing(name, rules, text):
    game = new_game(name, deal=2, rules=rules)
    before, legal = game.piles, game.legal_moves()
    try:
        game.play(text)
    except MoveError as error:
        message = str(error)
    else:
        assert game.moves[0] in legal
        return
    assert (game.piles, game.moves) == (before, ())
    assert message.isprintable()


def test_a_run_of_moves_is_made_whole_or_not_at_all():
    game = new_game("four-seasons", deal=2)
    with pytest.raises(IllegalMoveError):
        game.play("d", "m w w")
    assert game.moves == ()


def test_a_new_move_replaces_what_redo_would_restore():
    game = new_game("four-seasons", deal=2)
    game.play("d")
    game.undo()
    game.play("m h f")
    with pytest.raises(IllegalMoveError, match="no move to redo"):
        game.redo()


def test_only_an_undo_that_turns_a_card_back_counts_as_help():
    session = Library().deal(Record.from_deal(GAMES["four-seasons"], 2))
    session.play("d")
    session.play("m w1 f")
    session.undo()
    assert not session.assisted
    session.undo()
    assert session.assisted


def test_moves_that_replace_a_joined_run_are_undone_singly():
    history = History.of(Record.from_deal(GAMES["four-seasons"], 2)).play(["m h f"])
    undone = history.play(["d", "d", "d"], as_one=True).undo(practice=False)
    assert (undone.number, undone.redo(practice=False).number) == (1, 4)
    assert undone.play(["d", "d"]).undo(practice=False).number == 2
