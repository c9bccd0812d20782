import pytest
from table_player import OPENING, keys_for, seasons, table, winning_line

from patience._store import Store

PILES = ("h", "w", "w1", "w2", "w3", "w4", "w5", "f1", "f2", "f3", "f4")


def marked(player, sign):
    return {pile for pile in PILES if sign in player.at(pile)}


async def test_a_game_is_won_by_keyboard_with_two_keys_a_move():
    async with table(seasons(), finish="off") as player:
        for move in winning_line():
            await player.press(*keys_for(move))
        assert player.moves == winning_line()
        await player.press("escape")
        assert "You won!" in player.note
    (saved,) = Store().history()
    assert saved.won


async def test_a_game_is_won_by_mouse():
    async with table(seasons(), finish="off", animation="off") as player:
        for number, move in enumerate(winning_line()):
            source, target = ("h", "w") if move == "d" else move.split()[1:]
            if number % 3 == 0:
                await player.drag(source, target)
            elif number % 3 == 1 and target.startswith("f"):
                await player.click(source, times=2)
            else:
                await player.click(source, target)
        assert player.moves == winning_line()
        assert "You won!" in player.note


async def test_arrows_and_enter_move_a_card():
    async with table(seasons()) as player:
        await player.press(*["right"] * 5)
        assert marked(player, "►") == {"w4"}
        await player.press("enter", "up", "enter")
        assert player.moves == ["m w4 f2"]


async def test_selection_targets_and_last_move_are_marked():
    async with table(seasons()) as player:
        await player.press("4")
        assert (marked(player, "▲"), marked(player, "+")) == ({"w4"}, {"f2", "f3", "f4"})
        await player.press("escape")
        assert marked(player, "▲") == marked(player, "+") == set()
        await player.press("2", "5")
        assert marked(player, "•") == {"w5"}


async def test_a_refused_move_gives_its_reason_and_changes_nothing():
    async with table(seasons()) as player:
        await player.press("h", "3")
        assert "A 10 cannot go on a 6; w3 needs a 5." in player.note
        await player.press("w")
        assert "The waste is empty." in player.note
        await player.click("f1")
        assert "A card never leaves a foundation." in player.note
        await player.click("w1", times=2)
        assert "The nine of hearts has nowhere to go" in player.note
        await player.drag("w1", (1, 1))
        assert marked(player, "▲") == set()
        assert player.moves == []


async def test_only_top_cards_show_even_while_one_is_dragged():
    async with table(seasons("m w2 w5"), piles="top cards only") as player:
        await player.carry("w5", "w2")
        assert "3♥" in player.at("w2")
        assert "4♦" not in player.text
        assert "J♣" not in player.text  # The second card of the hand.


async def test_undo_and_redo():
    async with table(seasons()) as player:
        await player.press("f", "u")
        assert "Q♦" in player.at("w4")
        assert "assisted" not in player.text
        await player.click(player.find("Redo"))
        assert "Q♦" in player.at("f2")
        await player.press("d", "u", "y")
        assert "counts as assisted" in player.note


async def test_an_easy_ending_finishes_itself_and_is_saved_before_it_is_shown():
    async with table(seasons(*OPENING)) as player:
        await player.press("h", "f")
        assert Store().history()[0].won
        await player.press("escape")
        assert "52/52" in player.text
        await player.press("u")
        assert player.session.record.moves == OPENING
        await player.press("r", "escape")
        assert "52/52" in player.text
    assert [(game.won, game.kind) for game in Store().history()] == [(True, "fixed-deck")]


async def test_a_win_is_celebrated_until_a_key_is_pressed():
    async with table(seasons(*winning_line()[:-1])) as player:
        await player.press("f")
        await player.see("10♠")  # A card from under the jack has bounced out.
        await player.press("escape")
        assert "10♠" not in player.text


async def test_autoplay_finishes_only_what_is_safe():
    async with table(seasons(), finish="off") as player:
        await player.press("a")
        assert "may be needed in the cross" in player.note
        player.play(*OPENING)
        await player.press("a")
        assert player.session.state.won


@pytest.mark.parametrize(("deal", "words"), [(3, "Game over"), (5, "Nothing can go up yet")])
async def test_the_end_of_the_hand_is_announced(deal, words):
    async with table(seasons(*["d"] * 45, deal=deal)) as player:
        await player.press("d")
        assert words in player.note


async def test_leaving_a_game_for_a_new_one_takes_two_presses():
    async with table(seasons("d")) as player:
        first = player.session
        await player.press("n")
        assert player.session is first
        await player.press("n")
        await player.see("move 0")
        assert player.session.record.deal


async def test_buried_cards_show_and_a_run_is_carried_by_key_and_by_mouse():
    # w5 holds a 4 and a 3, and w2 and w4 are spaces.
    async with table(seasons("m w4 f2", "m w2 w5", "d", "d"), animation="off") as player:
        top = player.region("w5")
        buried = top.x - 1, top.y + 1
        assert player.text.splitlines()[top.y + 1][buried[0]] == "4"
        assert "10♠" in player.text  # Under the waste's jack.
        start = player.session.state

        def heights():
            return [len(pile.cards) for pile in player.session.state.layout().piles[2:7]]

        await player.press("5", "-", "2")
        assert (heights(), player.session.history.number) == ([1, 2, 1, 0, 0], 7)
        await player.press("u")
        assert player.session.state == start
        await player.drag(buried, "w4")
        assert heights() == [1, 0, 1, 2, 0]
        await player.press("u")
        await player.click(buried, "w2")
        assert heights() == [1, 2, 1, 0, 0]
        await player.press("h", "h", "2", "3")  # The 5 to the 6, and the run that fits onto it.
        assert heights() == [1, 0, 4, 0, 0]
        assert not player.session.assisted


async def test_the_unseen_cards_and_the_moves_so_far():
    async with table(seasons("m w4 f2", "d")) as player:
        await player.press("s")
        assert "Still unseen: 44" in player.text
        assert "2 10♠ hand to waste" in player.text
        assert not player.session.assisted


async def test_a_face_down_hand_is_dealt_by_a_click_or_its_key():
    async with table(seasons(deal=2, rules="classic")) as player:
        assert "◊" in player.at("h")
        await player.click("h")
        assert "K♦" in player.at("w")
        await player.press("w", "f", "h")
        assert player.moves == ["d", "m w f1", "d"]
        assert marked(player, "▲") == set()
