"""The screen of a game in progress: its buttons, its message, and the ways to get help."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from patience._contract.game import GameType
from patience._contract.layout import Note
from patience._errors import IllegalMoveError, InputError, quote
from patience._formats.records import Record
from patience._play import daily, messages, searches
from patience._play.advice import Advice
from patience._play.history import History
from patience._play.library import PastGame
from patience._play.links import deal_address, replay_token, strategy_address
from patience._play.session import Session
from patience._play.table import Table
from patience._play.view import Board, Button, Dialog, GameInfo, Place, Row, View
from patience._play.window import Action, Window

if TYPE_CHECKING:
    from patience._contract.advice import Solution

UNSAVED = "table"
"""Stands in an address for the ID of a game that has none."""

_WELCOMES = {
    ("terminal", False): "Press a pile's key, then where its card goes. Or click, or drag.",
    ("terminal", True): "Type a spot's number and press Enter. Or click it, or drag.",
    ("page", False): "Tap a card and then its place, or drag it there.",
    ("page", True): "Tap a spot, or drag the card to it.",
}
_SEEING_HELP = "Help that sees the face-down cards"
_SOLVERS_HINTS = "Hints now give the solver's way, and it has seen every card."


def deal_at_random(
    window: Window, game: GameType, rules: str | None, practice: bool, pick: str | None
) -> None:
    """`pick` asks for a deal that is "winnable", or is that and has a difficulty."""

    def begin(record: Record) -> None:
        verdict = pick and searches.WINNABLE
        window.play(window.library.deal(record, practice=practice, pick=pick, verdict=verdict))

    if not pick:
        window.ask_if_losing(partial(begin, Record.from_deal(game, rules=rules)), "n")
    elif pick in searches.PICKS:
        search = partial(searches.picked_deal, game, rules, pick)
        wait = f"{pick.capitalize()} deal", "Looking for one"
        window.ask_if_losing(partial(window.search, search, begin, long=True, wait=wait), "n")
    else:
        raise InputError(f"no deal is picked for being {quote(pick)}")


def game_address(session: Session) -> str:
    if session.game_id or session.has_moves or not session.deal.deal:
        return f"/game/{session.game_id or UNSAVED}"
    # Without its pick, a deal that is known to be winnable would come back as a fair one.
    return deal_address(session.deal, session.setup.practice, session.setup.pick)


class GameScreen(Table):
    def __init__(self, window: Window, session: Session, opening: Note | None) -> None:
        super().__init__(window, session.deal)
        self.session = session
        self._advice = Advice(window, session)
        self._opening: Note | None = self._greeting(opening)

    @property
    def address(self) -> str:
        return game_address(self.session)

    @property
    def history(self) -> History:
        return self.session.history

    @property
    def shows_result(self) -> bool:
        return self.state.finished

    def refresh(self) -> None:
        self._advice.refresh()

    def press(self, key: str) -> bool:
        is_handled = super().press(key)
        if key in ("escape", "backspace") and not is_handled:
            self.do_cancel()
        return is_handled

    # Moves.

    def make(self, moves: Sequence[str]) -> None:
        self.state.after(*moves)  # A refusal comes before any question.
        self._change(partial(self.session.play, *moves))

    def do_undo(self) -> None:
        def undo() -> None:
            self.session.undo()
            if turns_a_card_back:
                text = "You know of a card that is now face down, so this game counts as assisted."
                self.window.message = Note("Undone", text, "accent")

        turns_a_card_back = self.session.undo_would_assist()
        cost = "You have seen a card that goes face down, so this game will count as assisted."
        self._change(undo, ("Undo?", cost) if turns_a_card_back else None)

    def do_redo(self) -> None:
        self.history.redo(practice=self.session.setup.practice)  # Likewise.
        self._change(self.session.redo)

    def _change(self, change: Action, question: tuple[str, str] | None = None) -> None:
        """Every change of the position comes through here."""

        def carry_out() -> None:
            before = self.history
            change()
            self._opening = None
            self.moved_from(before)
            self._advice.moved_from(before)

        if question is None and self.session.move_would_assist():
            cost = "You have learnt more of these cards since, so this game will count as assisted."
            question = "Play on?", cost
        title, text = question or ("", None)
        self.window.ask_if_assisting(title, text, carry_out)

    # Help.

    def do_hint(self, how: str = "") -> None:
        """A nudge, then the moves, and then play them. The text game only ever shows them."""
        hint, is_text = self._advice.hint, self.window.interface == "text"
        self.do_release()
        if hint and hint.moves and not is_text:
            self.make(hint.moves)
        elif is_text or (self.is_movable and not self.window.searcher.busy):
            self._with_help("Take a hint?", partial(self._advice.ask_hint, whole=how == "whole"))

    def do_cancel(self) -> None:
        self._advice.drop_hint()
        self._opening = None

    def do_check(self) -> None:
        self._with_help("Ask the solver?", self._advice.check)

    def do_light(self) -> None:
        def switch() -> None:
            self._advice.switch_light(on=on)
            text = "It sees the face-down cards, so games played with it count as assisted."
            lit = Note("Live light on", text, "accent")
            self.window.message = lit if on else Note("Live light off")

        if not self.is_movable:
            return
        if on := not self._advice.is_lit:
            self._with_help("Turn on the live light?", switch)
        else:
            switch()

    def do_switch_hints(self) -> None:
        """Between the coach's and the solver's. Only to take one counts as help."""
        self._advice.drop_hint()
        self.session.follows_solver ^= True
        coachs = "Hints now come from the coach, who sees only what you have seen."
        text = _SOLVERS_HINTS if self.session.follows_solver else coachs
        self.window.message = Note("Hints", text, "accent")

    def do_back(self) -> None:
        """Go back to the last position that is proved winnable, in another game."""
        session, success = self.session, self.deal.game.goal.success

        def found(record: Record, kept: int, win: "Solution") -> None:
            if kept == len(record.moves):
                follow(session, win)
                text = f"No need: you can still {success} from here. {_SOLVERS_HINTS}"
                self.window.message = Note("Go back", text, "accent")
                return
            self.library.store.note_exposure(record)
            branch = self.library.branch(record.until(kept), session.setup)
            follow(branch, win)
            where = f"move {kept}" if kept else "the deal"
            text = f"Back to {where}, in a new game. {_SOLVERS_HINTS}"
            self.window.play(branch, Note(f"You can still {success} from here", text, "accent"))

        def follow(game: Session, win: "Solution") -> None:
            """The coach's hints might only lead to the same loss."""
            self._advice.drop_hint()
            game.note_advice()
            game.solutions[game.state], game.follows_solver = win, True

        if self.state.won:
            raise IllegalMoveError("this game needs no saving")
        self._find_last_win("Go back", session.record, found)

    def do_show(self) -> None:
        """Show a winning line, from the last position that has one or, after a win, the deal."""
        from patience._play.playback import SolverLine

        def found(record: Record, kept: int, win: "Solution") -> None:
            self.session.note_advice()
            line = record._replace(moves=record.moves[:kept] + win.moves)
            game, which = PastGame(line, self.session.setup), self.session.game_id or UNSAVED
            self.window.show(SolverLine(self.window, game, kept, f"/solution/{which}"))

        self._find_last_win("Show me", self.deal if self.state.won else self.session.record, found)

    def do_replay(self, kind: str = "replay") -> None:
        """Open the "review", or else a replay."""
        from patience._play.replay import open_replay

        session, kind = self.session, "review" if kind == "review" else "replay"
        if not self.history.number:
            raise IllegalMoveError(f"there is no move to {kind} yet")
        # After a win the saved game is the whole line, wherever the player has stepped to.
        game_id = session.game_id if self.history.number == session.status.cursor else None
        game = PastGame(session.record, session.setup, game_id)
        open_replay(self.window, game, kind, str(game_id or UNSAVED), playing=session)

    def _with_help(self, title: str, action: Action) -> None:
        cost = self.window.cost_of_advice(self.deal, self.session)
        self.window.ask_if_assisting(title, cost, action)

    def _find_last_win(
        self, title: str, record: Record, then: "Callable[[Record, int, Solution], None]"
    ) -> None:
        def found(answer: "tuple[int, Solution]") -> None:
            kept, solution = answer
            self.library.note_verdict(record, solution.verdict)
            then(record, kept, solution)

        search, wait = partial(searches.last_win, record), (title, "Asking the solver")
        cost = "If it finds a way, any more play on these cards will count as assisted."
        self.window.ask_if_assisting(
            "Ask the solver?",
            self.window.cost_of_advice(self.deal, self.session) and cost,
            partial(self.window.search, search, found, long=True, wait=wait),
        )

    # Other games.

    def do_again(self) -> None:
        """Deal other cards for the same kind of game."""
        game, rules, setup = self.deal.game, self.deal.rules, self.session.setup
        deal = partial(deal_at_random, self.window, game, rules, setup.practice, setup.pick)
        self._leave("New deal", deal, "n")

    def do_restart(self) -> None:
        def restart() -> None:
            session = self.session
            self.window.play(
                self.library.branch(self.deal, session.setup) if session.has_moves else session
            )

        self._leave("Restart", partial(self.window.ask_if_losing, restart, "r"), "r")

    def do_test_deck(self) -> None:
        if deck := self.deal.game.test_deck:
            record = Record.from_deck(self.deal.game, deck, self.deal.rules)
            self.window.play(self.library.deal(record, pick=self.session.setup.pick))

    def _leave(self, yes: str, action: Action, key: str) -> None:
        if self.session.game_id and self.history.number and not self.session.is_over:
            kept = "It stays in your history, unfinished."
            self.window.ask("Leave this game?", kept, yes, action, key)
        else:
            action()

    # Dialogs.

    def do_try_again(self) -> None:
        text = "Another game on the same cards is not counted with your fair games."
        buttons = [*self._ways_to_retry(), self._review_button(), self._hints_button()]
        offered = [button for button in buttons if button.enabled]
        self.window.open_dialog(Dialog("menu", "Try again", [text], offered), "t")

    def do_menu(self) -> None:
        game, keys = self.deal.game, {pile.key for pile in self.state.layout().piles}
        item = partial(Button, place="menu")
        restart, back, show, replay = self._ways_to_retry()
        day = self.session.setup.day
        calendar = f"/calendar/{game.name}?month={str(day)[:7]}"
        light = "Live light off" if self._advice.is_lit else "Turn on the live light"
        buttons = [
            item("New deal", ("again",), "n"),
            restart._replace(label="Restart this deal"),
            item("Cards and moves", ("cards",)),
            replay,
            item("Share", ("share",), "c"),
            item("Calendar", ("open", calendar), enabled=bool(day)),
            item("Rules", ("open", f"/rules/{game.name}"), "?"),
            item("Strategy", ("open", strategy_address(game, self.deal.rules))),
            item("Options", ("open", "/options"), "o"),
            *(  # Those that have no button, and are more than a tap or two on the piles.
                item(each.help, ("type", each.line), enabled=self.is_movable, group="Short cuts")
                for each in game.shortcuts
                if not (each.label or keys.issuperset(each.line.split()))
            ),
            *(
                button._replace(group=_SEEING_HELP)
                for button in (back, show, self._review_button(), self._hints_button())
            ),
            item(light, ("light",), "l", enabled=self.is_movable, group=_SEEING_HELP),
        ]
        offered = [button for button in buttons if button.enabled]
        self.window.open_dialog(Dialog("menu", game.title, buttons=offered), "m")

    def do_share(self) -> None:
        result = self._advice.to_share if self.state.finished else None
        if self.window.interface == "terminal":
            if result:
                self.window.news["export"] = result
                self.window.notify("Copied, if this terminal allows it. Quitting here prints it.")
            return
        links = {
            "Your result": (result, deal_address(self.deal)) if result else None,
            "This deal": ("", deal_address(self.deal)) if self.deal.deal else None,
            "A replay of this game": ("", f"/replay/{token}")
            if self.history.number and (token := replay_token(self.session.record))
            else None,
        }
        rows = [Row(title, "", link) for title, link in links.items() if link]
        self.window.open_dialog(Dialog("share", "Share", rows=rows), "c")

    def _ways_to_retry(self) -> list[Button]:
        goal, has_moved = self.deal.game.goal, self.history.number > 0
        back, where = "Go back", f"to where you could {goal.success}"
        if self.window.interface == "page":  # Its buttons have no detail beside them.
            back = f"{back} {where}".replace("you", "I")
        return [
            Button("Restart", ("restart",), "r", "menu", has_moved, "the same cards again"),
            Button(back, ("back",), "b", "menu", not self.state.won, where),
            Button(goal.watch, ("show",), "s,w", "menu", True, "with every card known"),
            Button("Replay", ("replay",), "p", "menu", has_moved, "and play on from any move"),
        ]

    def _review_button(self) -> Button:
        has_moved, detail = self.history.number > 0, "and retry your mistakes"
        return Button("Review", ("replay", "review"), "v", "menu", has_moved, detail)

    def _hints_button(self) -> Button:
        whose = "coach" if self.session.follows_solver else "solver"
        return Button(f"Take the {whose}'s hints", ("switch_hints",), "h", "menu", self.is_movable)

    # The view.

    def view(self) -> View:
        session, advice, clock = self.session, self._advice, self.session.clock
        view = self.table_view("game", self.deal.game.title)
        board = view.board and view.board._replace(hint=advice.hint)
        badges = [
            Note("not saved", tone="bad") if not self.library.store.saves else None,
            Note("practice") if session.setup.practice else None,
            Note("assisted", tone="accent") if session.assisted else None,
            advice.light,
        ]
        info = GameInfo(
            saved_as=session.game_id,
            is_over=session.is_over,
            is_daily=session.setup.daily,
            about_day=daily.introduction(session),
            assisted=session.assisted,
            pick=session.setup.pick,
            caveat=session.caveat,
            summary=advice.summary,
            to_share=advice.to_share if self.state.finished else None,
            seconds=clock.seconds if self.options.is_on("clock") else None,
            stops_at=clock.stops_at,
        )
        message = self._message(board) if board and self.window.interface != "text" else None
        badges_shown = list(filter(None, badges))
        return view._replace(board=board, game=info, badges=badges_shown, message=message)

    def _message(self, board: Board) -> Note | None:
        """The most pressing thing that there is to say."""
        interface = self.window.interface
        if board.finished:
            title, text, tone = self.deal.goal.ending(self.state.score, board.won)
            has_scorecard = bool(board.layout.legend)  # It leaves no room.
            offer = None if board.won or has_scorecard else "Review your moves, or try again."
            return messages.note(title, text, *self._advice.summary, offer, tone=tone)
        if self.window.searcher.busy and not self.window.dialog:
            why_slow = self.window.searcher.why_slow
            who = "solver" if self.session.follows_solver else "coach"
            return messages.note("Hint", f"The {who} is thinking...", why_slow, tone="hint")
        if board.hint and (board.aim or not board.typed) and not (board.aim and self._confirms):
            return messages.hint(board.hint, interface)
        return self.gesture_message(board) or self._opening or self.state.warning()

    def _greeting(self, opening: Note | None) -> Note:
        caveat = self.session.caveat
        if opening or caveat:
            title, text, _ = opening or Note("Your move")
            return messages.note(title, text, caveat, tone="accent")
        if self.options.is_on("light") and not self._advice.is_lit:
            way = "l" if self.window.interface == "terminal" else "The menu"
            text = f"{way} turns it on, and the game will then count as assisted."
            return Note("Live light off for this game", text, "accent")
        is_placing = bool(self.state.layout().dealt)
        welcome = _WELCOMES.get((self.window.interface, is_placing))
        return messages.note("Your move", daily.introduction(self.session), welcome)

    def buttons(self) -> list[Button]:
        history, playing, is_page = self.history, self.is_movable, self.window.interface == "page"
        undo: Place = (
            "bar" if self.deal.game.allows_undo or self.session.setup.practice else "hidden"
        )
        at_end: Place = "spare" if playing else "result"
        can_share = not playing and bool(is_page or self._advice.to_share)
        return [
            Button("Undo", ("undo",), "u,ctrl+z", undo, history.made is not None),
            Button("Redo", ("redo",), "r,ctrl+y", undo, history.undone is not None),
            *self.move_buttons(),
            self._hint_button(),
            *self._why_button(),
            Button(
                "Share" if is_page else "Copy", ("share",), "c", at_end if can_share else "hidden"
            ),
            Button("Try again", ("try_again",), "t", at_end),
            Button("See cards", ("cards",), "s", "spare"),
            Button("Light", ("light",), "l", "spare", playing),
            Button("Review", ("replay", "review"), "v", at_end),
            Button("New deal", ("again",), "n", at_end, primary=True),
            Button("Options", ("open", "/options"), "o", "spare"),
            Button("Menu", ("menu",) if is_page else ("open", "/"), "m"),
            Button("Help", ("open", f"/rules/{self.deal.game.name}"), "?,f1", "keys"),
        ]

    def _why_button(self) -> list[Button]:
        """It opens the principle that the hint cites."""
        if not ((hint := self._advice.hint) and hint.principle) or hint.is_nudge:
            return []
        address = strategy_address(self.deal.game, self.deal.rules, hint.principle)
        return [Button("Why", ("open", address), "y", "note")]

    def _hint_button(self) -> Button:
        hint, button = self._advice.hint, Button("Hint", ("hint",), "i", enabled=self.is_movable)
        if self.window.interface != "page":
            return button
        if self.window.searcher.busy and not self.window.dialog:
            return Button("Cancel", ("cancel",))
        if hint and hint.moves:
            return button._replace(label="Play it", primary=True)
        return button._replace(label="Show") if hint and hint.is_nudge else button
