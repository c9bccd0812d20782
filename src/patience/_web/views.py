"""What the page is sent: a seat's screen as JSON. page/types.js describes it for the page."""

from dataclasses import asdict

from patience._contract.game import GameType
from patience._formats.deals import daily_deal
from patience._games import GAMES
from patience._play.daily import daily
from patience._play.exercise import Exercise
from patience._play.playable import Playable
from patience._play.replay import Replay
from patience._play.room import Room
from patience._play.session import Session
from patience._play.snapshot import Snapshot, plain
from patience._play.speech import what_changed
from patience._play.statistics import history_row
from patience._search import build
from patience._store import StoreError
from patience._web.addresses import address_of
from patience._web.seat import Page, Seat
from patience._wording import chart_scale, percent, share

View = dict[str, object]

OPTIONS = {
    "theme": "Theme",
    "deck": "Deck",
    "piles": "Piles",
    "tap": "One tap moves a card",
    "safe": "Safe cards go up by themselves",
    "finish": "Automatic finish",
    "clock": "Clock",
    "animation": "Animation",
}
_MOST_LISTED = 500


def view(seat: Seat) -> View:
    room, subject = seat.room, seat.subject
    notices, seat.notices[:] = seat.notices[:], []
    common = {
        "turn": seat.turn,
        "visit": seat.visit,
        "address": address_of(seat),
        "preferences": {name: room.preferences[name] for name in OPTIONS},
        "notices": notices,
        "refusal": seat.refusal,
        "searching": room.searcher.busy,
        "watching": room.watcher.busy,
        "progress": seat.progress,
        "whySlow": build.why_slow() if room.searcher.busy and build.is_building() else None,
    }
    if not isinstance(subject, Page):
        return common | {"screen": "table"} | _table(seat, subject)
    try:
        return common | {"screen": subject.name} | _page(room, subject)
    except StoreError as error:
        return common | {"screen": "waiting", "refusal": str(error)}


def _game(game: GameType) -> View:
    return {
        "name": game.name,
        "title": game.title,
        "emblem": game.emblem.split(),
        "success": game.goal.success,
        "shortcuts": plain(tuple(game.shortcuts)),
    }


def _page(room: Room, page: Page) -> View:
    choices = room.preferences
    match page:
        case Page("start"):
            waiting = room.unfinished()
            return {
                "games": list(map(_game, GAMES.values())),
                "game": _game(choices.game),
                "rules": choices.rules,
                "practice": choices.practice,
                "variant": choices["variant"],
                "variants": list(choices.variants().items()),
                "daily": {"deal": daily_deal(), **daily(room.store, choices.game)._asdict()},
                "unfinished": waiting and plain(history_row(waiting)),
            }
        case Page("history"):
            games = room.store.history(_MOST_LISTED)
            return {"past": [{**history_row(g)._asdict(), "finished": g.finished} for g in games]}
        case Page("statistics"):
            tallies = room.store.tallies()
            return {
                "tallies": [
                    t.as_json()
                    | {"title": t.title, "success": t.success, "rate": share(t.win_rate, 0)}
                    for t in tallies
                ]
            }
        case Page("options"):
            return {
                "options": [[name, label, choices.choices(name)] for name, label in OPTIONS.items()]
            }
        case Page("rules", game) if game:
            return {"game": _game(game), "text": game.rules_text}
    return {}


def _table(seat: Seat, subject: Playable | Replay) -> View:
    if isinstance(subject, Replay):
        now, extras = subject.snapshot(), _replay(seat, subject)
    else:
        held, count = seat.grip or (None, None)
        now, extras = subject.snapshot(held=held, count=count), _playable(subject)
        extras |= {"grip": plain(seat.grip), "log": seat.log}
    was, seat.last_layout = seat.last_layout, now.layout
    return extras | {
        "game": _game(subject.line.deal.game),
        "now": now._replace(note=seat.note or now.note).as_json(),
        "unseen": [card.code for card in now.layout.unseen()],
        "changed": what_changed(was, now.layout) if was else "",
        "plan": [step.in_words() for step in now.hint.steps] if now.hint else [],
        "outlook": _outlook(now),
    }


def _outlook(now: Snapshot) -> str | None:
    if now.hint and now.hint.moves and now.hint.chance is not None:
        return f"{percent(now.hint.chance)} to win"
    if now.hint and now.hint.moves and now.hint.expected_score is not None:
        return f"expect {now.hint.expected_score:.0f}"
    return None


def _playable(cards: Playable) -> View:
    shown: View = {"mode": "lesson", "previews": plain(cards.previews())}
    if isinstance(cards, Session):
        return shown | {
            "mode": "game",
            "id": cards.game_id,
            "isOver": cards.is_over,
            "helpWouldCost": cards.help_would_cost,
            "lightIsOn": cards.advice.light_is_on,
        }
    if isinstance(cards, Exercise):
        return shown | {"mode": "exercise", "settled": cards.is_settled}
    return shown


def _replay(seat: Seat, replay: Replay) -> View:
    review = replay.review
    return {
        "mode": seat.place.split("/")[1],
        "number": replay.number,
        "length": replay.last,
        "played": replay.line.step(replay.number).in_words() if replay.number else None,
        "review": review and asdict(review) | {"scale": chart_scale(review.course)},
    }
