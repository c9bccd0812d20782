"""What an address means. Every screen has one, so that links, Back and reload all work."""

from urllib.parse import parse_qsl, unquote, urlencode, urlsplit

from patience._errors import InputError, PatienceError, quote
from patience._formats.records import Record
from patience._games import find_game
from patience._play.exercise import Exercise
from patience._play.lesson import Lesson
from patience._play.puzzles import Drill, Puzzles
from patience._play.questions import DIFFICULTIES, WINNABLE
from patience._play.replay import Replay
from patience._play.searcher import ignore
from patience._play.session import Session
from patience._web.seat import Page, Seat

PICKS = WINNABLE, *DIFFICULTIES
_UNSAVED = "table"
"""For a game that has neither an ID nor a number to be dealt again by."""
_GONE = "that game was not saved, so it cannot be opened again"


def address_of(seat: Seat) -> str:
    subject = seat.subject
    if isinstance(subject, Session):
        return game_address(subject)
    if isinstance(subject, Replay) and not seat.place.startswith("/solution"):
        return f"{seat.place}?move={subject.number}"
    return seat.place


def game_address(session: Session) -> str:
    deal = session.line.deal
    if session.game_id:
        return f"/game/{session.game_id}"
    if session.line.moves or not deal.deal:
        return f"/game/{_UNSAVED}"
    # Without its pick, a deal that is known to be winnable would come back as a fair one.
    practice = "on" if session.line.practice else None
    query = {"rules": deal.rules, "practice": practice, "pick": session.setup.pick}
    options = urlencode({key: value for key, value in query.items() if value})
    return f"/deal/{deal.game.name}/{deal.deal}" + (f"?{options}" if options else "")


def catch_up(seat: Seat, address: str, *, reopen: bool) -> None:
    """Open the address if asked or if the seat is new, and follow a game played elsewhere."""
    if not seat.visit or (reopen and address != address_of(seat)):
        try:
            visit(seat, address)
        except PatienceError:
            seat.show(Page("start"), "/")
            raise
    if isinstance(session := seat.subject, Session):
        if session.is_behind:
            seat.show(seat.room.open(session.game_id))
            seat.visit -= 1  # It is the same game.
            seat.notices.append("This game has moved on in another tab or a terminal.")
        elif reopen:
            session.attend()


def visit(seat: Seat, address: str) -> None:
    room = seat.room
    if room.session and game_address(room.session) == address and not room.session.is_behind:
        seat.show(room.session)  # It knows more than its address does, if it has no move yet.
        return
    try:
        url = urlsplit(address)
    except ValueError:
        raise InputError(f"{quote(address)} is not an address") from None
    query = dict(parse_qsl(url.query))
    rules, practice, pick = query.get("rules"), query.get("practice") == "on", query.get("pick")
    if pick and pick not in PICKS:
        raise InputError(f"no deal is picked for being {quote(pick)}")
    match url.path.strip("/").split("/"):
        case [""]:
            seat.show(Page("start"), "/")
        case ["history" | "statistics" | "options" as name]:
            seat.show(Page(name), f"/{name}")
        case ["rules", name]:
            seat.show(Page("rules", game := find_game(name)), f"/rules/{game.name}")
        case ["lesson", name]:
            seat.show(Page("waiting", game := find_game(name)), f"/lesson/{game.name}")
            seat.subject = Lesson(room, game, ignore)
        case ["puzzles", name]:
            game = find_game(name)
            _begin_drill(seat, Puzzles(room, game), f"/puzzles/{game.name}")
        case ["daily", name]:
            game = find_game(name)
            seat.show(room.deal_daily(game, rules, practice=practice and not game.allows_undo))
        case ["deal", name, number]:
            record = Record.from_deal(find_game(name), unquote(number), rules)
            practice = practice and not record.game.allows_undo
            seat.show(room.deal(record, practice=practice, pick=pick))
        case ["game", which]:
            seat.show(_session(seat, which))
        case ["solution", which]:
            session = _session(seat, which)
            # The browser's history may hold this address from another game.
            if which == _UNSAVED and session is not seat.subject:
                raise InputError(_GONE)
            seat.show(Page("waiting", session.game), place := f"/solution/{which}")
            room.show_win(session, lambda replay: _arrive(seat, replay, place), seat.report)
        case ["replay" | "review" | "retry" as kind, which]:
            _look_back(seat, kind, which, query.get("move", ""))
        case _:
            raise InputError(f"there is no page {quote(url.path)}")


def serve_next(seat: Seat) -> None:
    def served(exercise: Exercise | None) -> None:
        if exercise:
            _arrive(seat, exercise, seat.place)
        else:
            seat.notices.append("That was the last one.")
            visit(seat, seat.place.replace("/retry/", "/review/"))

    if seat.drill:
        seat.drill.serve(served, seat.report)


def _begin_drill(seat: Seat, drill: Drill, place: str) -> None:
    seat.show(Page("waiting"), place)
    seat.drill = drill
    serve_next(seat)


def _arrive(seat: Seat, subject: Exercise | Replay, place: str) -> None:
    """What the seat was waiting for, which takes the wait's place in the browser's history."""
    seat.show(subject, place)
    seat.visit -= 1


def _session(seat: Seat, which: str) -> Session:
    last = seat.room.session
    if last and which == str(last.game_id or _UNSAVED) and not last.is_behind:
        return last
    return seat.room.open(_saved_id(which))


def _look_back(seat: Seat, kind: str, which: str, move: str) -> None:
    room = seat.room
    replay = _session(seat, which).replay() if which == _UNSAVED else room.replay(_saved_id(which))
    usual = replay.last if kind == "review" else 0
    replay.go_to(int(move) if move.isdecimal() and len(move) < 10 else usual)
    if kind == "retry":
        seat.show(Page("waiting"), f"/retry/{which}?move={replay.number}")

        def reviewed(_review: object) -> None:
            seat.drill = replay.exercises()
            serve_next(seat)

        replay.ask_review(reviewed, seat.report)
        return
    seat.show(replay, f"/{kind}/{which}")
    if kind == "review":
        replay.ask_review(ignore, seat.report)


def _saved_id(which: str) -> int:
    """Only a number: anything else would be taken for a file's name."""
    if which == _UNSAVED:
        raise InputError(_GONE)
    if not (which.isascii() and which.isdecimal() and len(which) < 15):
        raise InputError(f"there is no saved game {quote(which)}")
    return int(which)
