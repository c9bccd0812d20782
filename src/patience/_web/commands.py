"""The page's commands, each forwarded to the core. Their arguments are all text."""

from collections.abc import Sequence

from patience._contract.layout import Note
from patience._errors import InputError, quote
from patience._play.assistance import UNDO_PEEKED
from patience._play.exercise import Exercise
from patience._play.playable import Playable
from patience._play.replay import Replay
from patience._play.searcher import ignore
from patience._play.session import Session
from patience._play.snapshot import Suggestion
from patience._web.addresses import PICKS, serve_next
from patience._web.seat import Grip, Seat
from patience._web.views import OPTIONS

READS = "look", "rest"
"""Commands that change nothing that a player sees, and so take no turn."""
TIMELESS = "prefer", "cancel"
"""Commands that mean the same whatever view they were meant for."""
_PREFERENCES = *OPTIONS, "game", "variant"


def obey(seat: Seat, command: str, arguments: Sequence[str]) -> None:
    words, subject = [command, *arguments], seat.subject
    is_known = (
        _anywhere(seat, words)
        or (isinstance(subject, Playable) and _with_cards(seat, subject, words))
        or (isinstance(subject, Session) and _in_game(seat, subject, words))
        or (isinstance(subject, Exercise) and _in_exercise(seat, subject, words))
        or (isinstance(subject, Replay) and _in_replay(seat, subject, words))
    )
    if not is_known:
        raise InputError(f"{quote(' '.join(words))} is not a command here")


def _anywhere(seat: Seat, words: list[str]) -> bool:
    room, choices = seat.room, seat.room.preferences
    match words:
        case ["look"]:
            pass
        case ["rest"]:
            if isinstance(seat.subject, Session):
                seat.subject.clock.stop()
        case ["cancel"]:
            room.searcher.cancel()
        case ["prefer", name, value] if name in _PREFERENCES and value in choices.choices(name):
            choices[name] = value
        case ["new", pick] if pick in ("", *PICKS):
            game, rules, practice = choices.game, choices.rules, choices.practice
            room.deal_at_random(
                game, rules, seat.show, seat.report, practice=practice, pick=pick or None
            )
        case _:
            return False
    return True


def _with_cards(seat: Seat, cards: Playable, words: list[str]) -> bool:
    piles, before = cards.state.layout().by_name(), cards.state
    targets = {*piles, *(pile.key for pile in piles.values() if pile.key)}
    match words:
        case ["hold", pile, count] if pile in piles:
            seat.grip = Grip(pile, _count(count))
        case ["release"]:
            seat.grip = None
        case ["tap", pile] if pile in piles:
            seat.grip = None if cards.tap(pile) else Grip(pile, None)
        case ["send", pile] if pile in piles:
            cards.send(pile)
        case ["carry", source, target, count] if source in piles and target in targets:
            cards.carry(source, target, _count(count))
        case ["obey", line]:
            cards.obey(line)
        case ["log"]:
            seat.log = [step.in_words() for step in cards.steps()]
        case ["follow"] if hint := cards.snapshot().hint:
            cards.play(*hint.moves)
        case ["undo"]:
            _undo(seat, cards)
        case _:
            return False
    if isinstance(cards, Session) and cards.state is not before:
        cards.ending.look_back(ignore)
    return True


def _undo(seat: Seat, cards: Playable) -> None:
    was_assisted = isinstance(cards, Session) and cards.assisted
    cards.undo()
    if isinstance(cards, Session) and cards.assisted and not was_assisted:
        seat.note = Note("Undone", UNDO_PEEKED, "accent")


def _in_game(seat: Seat, session: Session, words: list[str]) -> bool:
    def hinted(hint: Suggestion) -> None:
        if session.advice.hint is None:
            seat.note = Note("Hint", hint.reason, "hint")

    def went_back(to: Session) -> None:
        lead = f"Back to move {to.line.cursor}" if to.line.cursor else "Back to the deal"
        if to is session:
            lead = "No need to go back"
        else:
            seat.show(to)
        seat.note = Note(lead, f"You can still {session.game.goal.success} from here.", "accent")

    room = seat.room
    match words:
        case ["redo"]:
            session.redo()
            session.ending.look_back(ignore)
        case ["hint"]:
            session.advice.ask_hint(hinted)
        case ["dismiss"]:
            session.advice.drop_hint()
        case ["light"]:
            session.advice.switch_light(None if session.advice.light_is_on else ignore)
        case ["again"]:
            room.deal_again(session, seat.show, seat.report)
        case ["restart"]:
            seat.show(room.restart(session))
        case ["back"]:
            room.go_back(session, went_back, seat.report)
        case _:
            return False
    return True


def _in_exercise(seat: Seat, exercise: Exercise, words: list[str]) -> bool:
    match words:
        case ["answer"]:
            exercise.reveal()
        case ["demonstrate"]:
            exercise.follow_answer()
        case ["next"]:
            serve_next(seat)
        case _:
            return False
    return True


def _in_replay(seat: Seat, replay: Replay, words: list[str]) -> bool:
    match words:
        case ["go", number]:
            replay.go_to(_count(number) or 0)
        case ["remark", "next" | "previous" as which]:
            replay.go_to_remark(1 if which == "next" else -1)
        case ["deepen"]:
            replay.ask_review(ignore, seat.report, deep=True)
        case ["branch"]:
            seat.show(replay.play_from_here())
        case _:
            return False
    return True


def _count(text: str) -> int | None:
    if text and not (text.isascii() and text.isdecimal() and len(text) < 10):
        raise InputError(f"{quote(text)} is not a count")
    return int(text) if text else None
