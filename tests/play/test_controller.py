"""What both tables do, decided once. Searches run in place, so nothing here waits."""

import json
import random
import re
import sqlite3
import time
from contextlib import closing

import pytest
from controlled import Tab
from driver import run
from saved_games import IN_ORDER, fixed_deck, play, seasons, square

from patience._games import GAMES
from patience._play import menus
from patience._play.links import replay_token
from patience._play.view import plain
from patience._store import Store

SEASONS, SQUARE = "/deal/four-seasons/2", "/deal/blackjack-square/3"


def kinds():
    return [game.kind for game in reversed(Store().history())]


@pytest.fixture
def clock(monkeypatch):
    now = [0.0]
    monkeypatch.setattr(time, "monotonic", lambda: now[0])
    return now


@pytest.mark.parametrize("interface", ["page", "terminal"])
@pytest.mark.parametrize("keys", ["i", "l", "u", "v", "t b", "t s"])
def test_whatever_would_make_a_fair_game_assisted_asks_first(interface, keys):
    tab = Tab(SEASONS, interface)
    tab.keys(f"d {keys}")
    assert "count as assisted" in tab.question
    tab.keys("u i l escape d")  # Keys that are typed ahead, or held down, agree to nothing.
    assert (kinds(), tab.moves) == (["fair"], ["d", "d"])
    tab.keys(f"{keys} y")
    assert kinds() == ["assisted"]


def test_there_is_no_question_where_help_costs_nothing_or_the_option_is_off():
    tab = Tab(SEASONS)
    tab.type("m w1 f")
    assert (tab.keys("u").dialog, kinds()) == (None, ["fair"])
    assert Tab(f"{SQUARE}?practice=on").keys("i").board.hint
    assert Tab("/deal/four-seasons/3", ask="off").keys("i").board.hint


@pytest.mark.parametrize("address", ["/review/1", "/retry/1", "/solution/1", "/puzzles"])
def test_advice_on_an_unfinished_game_asks_first_from_anywhere(library, address):
    play(library, square(3), *IN_ORDER[:12])
    play(library, square(4), "1")
    tab = Tab(address)
    assert "count as assisted" in tab.question
    tab.press("Not now")
    assert tab.question is None
    Tab("/game/1").type("17")
    assert kinds() == ["fair", "fair"]


def test_playing_on_after_learning_of_the_cards_asks_first(library):
    play(library, square(3), *IN_ORDER[:12])
    tab = Tab("/game/1")
    run("review", 1)
    tab.type("17")
    assert ("learnt more" in tab.question, kinds()) == (True, ["fair"])
    tab.press("Yes")
    assert (len(tab.moves), kinds()) == (13, ["assisted"])


def test_a_game_that_is_not_being_saved_says_so_until_it_is(database, monkeypatch):
    monkeypatch.setattr("patience._store.database._LOCK_WAIT_SECONDS", 0)
    tab = Tab(SEASONS)
    tab.type("d")
    with closing(sqlite3.connect(database)) as rival:
        rival.execute("BEGIN IMMEDIATE")
        views = [tab.type("d"), tab.send("look"), tab.keys("n")]
        assert "it will be lost" in tab.question
        views += tab.send("open", "/"), tab.press("Continue")
        assert all("not being saved" in view.warning for view in views)
    assert (tab.type("d").warning, Store().history()[0].moves) == (None, 3)


def test_the_clock_stops_under_a_menu_and_never_goes_back(clock):
    first = Tab(SEASONS)
    first.type("d")
    for command, seconds in ("cards", 16), ("menu", 100), ("dismiss", 14), ("away", 100):
        first.send(command)
        clock[0] += seconds
    assert first.send("look").game.seconds == 30
    first.send("return")
    second = Tab("/game/1")
    second.send("away")
    clock[0] += 10
    second.type("d")
    assert [tab.send("look").game.seconds for tab in (first, second)] == [40, 40]
    second.controller.close()
    assert Store().history()[0].seconds == 40


def test_a_doubtful_entry_is_never_played(clock):
    tab = Tab(SQUARE, "terminal")
    assert tab.keys("2 5 enter").message.text == "There is no spot 25."
    tab.keys("2 5 1 enter 0 enter 0 7 enter 1")
    tab.tap("3")
    tab.keys("2 enter 1")
    tab.send("aim", "9")
    tab.keys("4 enter")
    assert tab.moves == ["7", "3", "2", "4"]
    for pause in 0.6, *[0.03] * 60:  # A key that is held down.
        tab.keys("d")
        clock[0] += pause
    assert tab.moves[4:] == ["17"]
    tab.keys("enter")
    clock[0] += 2
    tab.keys("d")
    assert tab.moves[4:] == ["17", "18", "19"]


@pytest.mark.parametrize("mode", ["never", "always", "with one place to go"])
def test_a_gesture_moves_only_the_cards_that_were_picked_up(mode):
    chance, moved = random.Random(1), 0
    for deal in "413904291?rules=classic", "2397", "100?rules=wrap":
        tab = Tab(f"/deal/four-seasons/{deal}", tap=mode, finish="off")
        tab.type("d", "d", "d")
        for _ in range(120):
            before = tab.send("release").board.layout.piles
            pile = chance.choice([pile for pile in before if pile.cards])
            held = pile.cards[-chance.randint(1, len(pile.cards) if pile.spread else 1) :]
            if chance.random() < 0.5:
                tab.send("drop", pile.name, held[0].code, chance.choice(before).name)
            elif tab.tap(pile.name, held[0].code).board.held:
                tab.tap(pile.name, held[0].code)
            pairs = zip(before, tab.view.board.layout.piles, strict=True)
            gone = {card for old, new in pairs for card in old.cards if card not in new.cards}
            assert gone in (set(), set(held))
            moved += bool(gone)
    assert moved > 20


def test_a_card_neither_makes_room_for_itself_nor_takes_the_one_beneath_along():
    tab = Tab("/deal/four-seasons/413904291?rules=classic")
    tab.type("d", "d", "d")
    for _ in range(2):
        tab.tap("w", "7H")
    assert (len(tab.moves), tab.view.message.text) == (3, "The seven of hearts has nowhere to go.")
    tab = Tab("/deal/four-seasons/2397")
    eight, nine, ten = (
        next(pile.name for pile in tab.view.board.layout.piles if str(pile.top) == card)
        for card in ("8S", "9H", "10H")
    )
    tab.send("drop", eight, "8S", nine)
    assert (tab.send("drop", nine, "8S", ten).refused, len(tab.moves)) == (True, 1)


def test_a_double_tap_plays_once_and_so_does_a_tap_that_completes_a_move(library):
    play(library, fixed_deck(), "m w2 w5")
    tab = Tab("/game/1", tap="always")
    tab.tap("w4")
    tab.tap("f2", after_ms=900)
    assert (tab.moves[1:], tab.view.message) == (["m w4 f2"], None)
    tab.tap("h")
    tab.tap("h", after_ms=150)
    assert (len(tab.moves), tab.view.board.held) == (3, None)


def test_a_finished_games_result_stays_on_show():
    for address, moves in (SQUARE, IN_ORDER), ("/deal/four-seasons/3", ["d"] * 46):
        tab = Tab(address, "terminal")
        result = tab.type(*moves).message
        assert re.match("Final score|Game over", result.title)
        for key in "r", "d", "a", "1", "2", "enter", "+", "i", "l", "x", "escape":
            assert (tab.keys(key).message, tab.view.notices) == (result, [])
        assert (tab.tap(tab.view.board.layout.piles[2].name).message, tab.moves) == (result, moves)


def test_no_button_changes_its_place():
    def places(view):
        return [button.label for button in view.buttons if button.place == "bar"]

    tab = Tab("/deal/four-seasons/3", ask="off")
    first = places(tab.view)
    assert first == ["Undo", "Redo", "Deal", "Auto", "Hint", "Menu"]
    for key in "d", "u", "r", "r", *"d" * 45:
        assert places(tab.keys(key)) == first
    assert tab.view.board.finished


def test_options_are_read_afresh():
    tab = Tab(SEASONS)
    Tab("/options").send("option", "deck", "four-colour")
    assert tab.send("look").options["deck"] == "four-colour"


def test_two_tabs_on_todays_deal_share_one_game_and_the_tick_opens_it():
    first, second = (Tab("/daily/poker-squares?rules=english") for _ in range(2))
    first.type("1")
    assert second.type("2").dropped
    second.type(*map(str, range(2, 26)))
    assert (kinds(), first.send("look").board.finished) == (["fair"], True)
    start = Tab(game="poker-squares", rules="american")
    assert start.press("Poker Squares ✓").details == ["english", first.view.details[1], "move 25"]


def test_the_daily_deal_is_of_the_players_date(monkeypatch):
    monkeypatch.setattr(time, "time", lambda: 1801443600.0)  # 1 a.m. on 1 February 2027, UTC.
    tab = Tab()
    for hours, deal in (-8, "deal 20270131"), (9, "deal 20270201"):
        tab.controller.library.utc_offset = hours * 3600
        assert deal in tab.send("open", "/daily/four-seasons").details


@pytest.mark.parametrize("game", GAMES)
def test_any_buttons_and_keys_give_plain_views_that_fit_a_phone(game):
    """No view holds a face-down card, or tells a phone what to type."""
    chance, tab = random.Random(game), Tab(f"/deal/{game}/24", ask="off")
    keys = [*"1234567890adfhijkuwmt+", "enter", "enter", "escape"]
    slow = ("again", "back", "show", "light", "open", "replay")
    for step in range(250):
        buttons = [b for b in (tab.view.dialog or tab.view).buttons if b.command]
        if step % 3:
            tab.keys(chance.choice(keys))
        elif (command := chance.choice(buttons).command)[0] not in slow:
            tab.send(*command)
        text = json.dumps(plain(tab.view), ensure_ascii=False)
        prose = json.dumps(plain((tab.view.message, tab.view.notices, tab.view.dialog)))
        assert not re.search(r"\bm [hw]\d? [wf]|patience [a-z]", prose)
        if game == "four-seasons" or not tab.view.board.finished:
            text = re.sub(r'"wants": "\w+"', "", text)
            hidden = set(tab.view.board.layout.unseen())
            assert not [card for card in hidden if f'"{card.code}"' in text]


def test_a_refusal_gives_a_command_to_type_only_at_the_prompt(library):
    play(library, fixed_deck(), "d")
    assert Tab("/game/1").keys("a").message.text.endswith("needed in the cross.")
    assert Tab("/game/7").view.notices == ["There is no saved game 7."]
    assert "m w4 f2 plays one anyway" in run("resume", stdin="a").stdout


def test_a_command_for_another_position_is_dropped_in_any_process():
    first = Tab(SEASONS)
    turn = first.type("d").turn
    second = Tab("/game/1")
    assert [second.send("type", "d", turn=turn).dropped for _ in range(2)] == [False, True]


def test_a_plan_stays_on_the_board_while_the_player_follows_it():
    tab = Tab(SEASONS, ask="off")
    while len(plan := tab.session.state.hint().moves) < 3:
        tab.type(*plan)
    assert tab.keys("i").board.hint.is_nudge
    tab.keys("i")
    assert tab.type(plan[0]).board.hint.moves == plan[1:]
    tab.keys("i")
    assert tuple(tab.moves[-len(plan) :]) == plan


def test_a_light_left_on_waits_for_agreement_and_then_follows_the_game():
    tab = Tab(SEASONS, light="on")
    assert "turns it on" in tab.view.message.text
    assert (tab.type("d").badges, kinds()) == ([], ["fair"])
    assert tab.keys("l y").badges[-1].title == "still winnable"
    assert [badge.title for badge in tab.keys("l").badges] == ["assisted"]
    tab = Tab(SQUARE)
    tab.type(*IN_ORDER[:11])
    tab.keys("l y")
    for spot in IN_ORDER[11:15]:
        assert tab.type(spot).badges[-1].title == f"best possible {tab.session.state.solve().score}"


def test_a_lost_deal_has_nowhere_to_go_back_to():
    tab = Tab("/deal/four-seasons/76")
    assert "never a way to win" in tab.keys("d t b y").dialog.text[0]


def test_every_past_game_can_be_reached_and_the_place_is_kept(library, monkeypatch):
    monkeypatch.setattr(menus, "_GAMES_A_PAGE", 2)
    for deal in range(1, 6):
        play(library, seasons(deal), "d")
    tab = Tab("/history")
    (oldest,) = tab.press("Older", "Older").rows
    assert not tab.button("Older").enabled
    assert "deal 1" in tab.send(*oldest.buttons[0].command).details
    assert [row.cells[0] for row in tab.send("close").rows] == [1]


def test_a_link_holds_a_whole_game_and_a_damaged_one_is_refused():
    tab = Tab("/deal/four-seasons/24?rules=wrap")
    tab.type("d", "d")
    deal, replay = (row.cells[1] for row in tab.send("share").dialog.rows)
    assert deal == "/deal/four-seasons/24?rules=wrap"
    assert Tab(replay).send("go", 2).board.layout == tab.view.board.layout
    illegal = replay_token(seasons()._replace(moves=("<b>",)))
    for damaged, words in (
        (replay[:-3], "cut short"),
        (replay[:20] + replay[20:].swapcase(), "cut short or changed"),
        (replay + "A" * 9000, "longer than any"),
        (f"/replay/{illegal}", "'<b>') is illegal"),
    ):
        view = Tab(damaged).view
        assert (view.screen, words in view.notices[0]) == ("start", True)


def test_a_shared_link_opens_for_ever():
    token = (
        "eNqrVkrLL8pNLFGyMtRRSk_MTVWyAoqUFukWpyYW5-cVK-koFZXmpBY"
        "DhcuLEguA3JTUxBwgz8gEyM7NLwNJRSulgCSUYmsB-QcYYw"
    )
    view = Tab(f"/replay/{token}?move=2").view
    assert (view.board.origin, view.timeline.length) == ("deal 24, wrap", 2)


def test_house_rules_are_chosen_one_by_one_and_the_list_tells_the_truth():
    tab = Tab("/", "terminal", game="klondike")
    tab.keys("h d d p")
    assert tab.keys("escape").dialog is None
    assert tab.button("Rule set").detail == "draw-3,passes=1: house rules"
    assert Tab().send("play", "klondike").details[0] == "draw-3,passes=1"
    assert Tab("/", "terminal").keys("r n").details[0] == "draw-1"


def test_a_first_try_is_exposed_by_other_cards_seen_in_a_later_one_even_if_undone():
    tab = Tab("/deal/golf/5")
    tab.keys("d")
    tab.keys("t r r d d d u u u")
    tab.type(tab.session.state.legal_moves()[0])  # The undone moves are gone.
    tab.send("open", "/game/1")
    tab.keys("d")
    assert "count as assisted" in tab.question


def test_a_hint_in_another_tab_before_the_first_move_is_not_a_silent_assist():
    first, second = Tab(SEASONS), Tab(SEASONS)
    second.keys("i y")
    first.keys("d")
    assert "count as assisted" in first.question


def test_a_held_key_that_deals_a_game_does_not_go_on_to_discard(clock):
    tab = Tab(SQUARE, "terminal")
    tab.keys("m d d d")
    assert (tab.view.screen, tab.moves) == ("game", [])


def test_backspace_takes_back_one_digit():
    tab = Tab(SQUARE, "terminal")
    tab.keys("1 2 backspace 3 enter")
    assert list(map(str, tab.moves)) == ["13"]


@pytest.mark.parametrize(
    "way", [("again",), ("restart",), ("open", SQUARE), ("open", "/daily/golf")]
)
def test_a_game_that_is_not_saved_is_never_left_without_a_question(way):
    tab = Tab()
    tab.controller.library.store.saves = False
    tab.send("open", SEASONS)
    tab.keys("d")
    tab.send(*way)
    assert "will be lost" in tab.question
    assert (tab.keys("escape").dialog, tab.moves) == (None, ["d"])
    tab.send(*way)
    assert (tab.keys("y").dialog, tab.moves) == (None, [])
