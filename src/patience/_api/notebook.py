"""A game as HTML, for a notebook: its position, or all of them to step through."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from html import escape
from uuid import uuid4

from patience._contract.game import State
from patience._contract.layout import Cards, Pile, Step
from patience._pictures.card_art import face
from patience._pictures.notebook import ROW, empty_place, fan
from patience._play.history import History
from patience._wording import plural

_FAN_LENGTH = 13
_FELT = "display:inline-block;padding:12px 16px;border-radius:10px;background:#17553a;color:#fff"
_MOST_MOVES = 1000  # Each adds a few kilobytes to the notebook's file.

# A radio button chooses the position, so no script is needed and a reopened notebook still works.
# The buttons form the bar. With no width at all, they would share a line with the board, unseen.
_STYLE = """
.patience-steps > .text {display:none}
.patience-steps > .frames {display:flex !important;flex-wrap:wrap;max-width:720px}
.patience-steps input {appearance:none;flex:1 1 .1px;min-width:0;height:18px;margin:0 0 6px;
  background:#1a8050;outline:none;cursor:pointer}
.patience-steps input:checked ~ input {background:#8885}
.patience-steps input:checked {background:#e8a317;box-shadow:-2px 0 #e8a317}
.patience-steps .frame {display:none;order:1;width:100%}
.patience-steps input:checked + .frame {display:block}
.patience-steps .caption {display:flex;gap:4px;align-items:center;margin-bottom:6px}
.patience-steps label {flex:none;padding:6px 10px;border:1px solid #888;border-radius:6px;
  cursor:pointer;user-select:none}
.patience-steps input:focus-visible + .frame label {border-color:#e8a317}
.patience-steps .caption span {margin-left:6px}
"""

Fan = Callable[[Cards], str]


def game_html(title: str, state: State, fan: Fan = fan, last: Step | None = None) -> str:
    layout, gauge = state.layout(), state.game.goal.gauge(state.score)
    score = f"{gauge.label}: {gauge.score}" + (f" of {gauge.out_of}" if gauge.out_of else "")
    pile = partial(_pile, fan, last.target.name if last else None)
    areas = (_grid(pile, (p for p in layout.piles if p.aside == aside)) for aside in (True, False))
    hands = "".join(
        f"<div>{escape(f'{hand.name}: {hand.value}')} <i>{escape(hand.worth)}</i></div>"
        for hand in layout.hands
    )
    return (
        f'<div style="{_FELT};font:13px/1.5 system-ui,sans-serif">'
        f"<div><b>{escape(title)}</b> &#183; {escape(score)}</div>"
        f'<div style="{ROW};gap:24px;margin-top:8px">{"".join(areas)}<div>{hands}</div></div>'
        "</div>"
    )


def _grid(drawn: Callable[[Pile], str], piles: Iterable[Pile]) -> str:
    cells = "".join(
        f'<div style="grid-area:{pile.row + 1}/{pile.column + 1}">{drawn(pile)}</div>'
        for pile in piles
    )
    return f'<div style="display:grid;gap:6px 8px">{cells}</div>'


def _pile(fan: Fan, marked: str | None, pile: Pile) -> str:
    shown = pile.cards if pile.spread else pile.cards[-1:]
    fans = "".join(fan(shown[n : n + _FAN_LENGTH]) for n in range(0, len(shown), _FAN_LENGTH))
    label = escape(pile.name + (f" +{pile.face_down}" if pile.face_down else ""))
    label = f'<b style="color:#ffdc82">{label} &#9660;</b>' if pile.name == marked else label
    cards = fans or empty_place()
    return f'<div>{label}</div><div style="display:flex;gap:2px">{cards}</div>'


class Stepper:
    """A game's positions. A notebook that is not trusted drops styles and pictures, and there the
    boards are shown as text, in a box that scrolls.
    """

    def __init__(self, title: str, history: History) -> None:
        self._title, self._history = title, history

    def __repr__(self) -> str:
        return f"<Replay of {self._title}, {plural(self._history.number, 'move')}>"

    def _repr_html_(self) -> str:
        history, name = self._history, uuid4().hex[:8]  # One page may show a game twice.
        first = max(history.number - _MOST_MOVES, 0)
        states, steps = history.states(first), [None, *history.steps(first)]
        captions = [
            f"Move {number} of {history.number}: {step.in_words()} ({step.move})"
            if step
            else (f"After move {first}; earlier ones are left out" if first else "The deal")
            for number, step in enumerate(steps, first)
        ]
        used = partial(fan, face=lambda card: f'<use href="#{name}-{card}"/>')
        frames = (
            _frame(name, n, len(states) - 1, captions[n], game_html(self._title, state, used, step))
            for n, (state, step) in enumerate(zip(states, steps, strict=True))
        )
        pictures, text = _faces(name, states) + "".join(frames), _text(captions, states)
        return (
            f'<div class="patience-steps"><style>{_STYLE}</style>'
            f'<div class="frames" style="display:none">{pictures}</div>'
            f'<div class="text" style="max-height:32em;overflow:auto">{text}</div></div>'
        )


def _frame(name: str, number: int, last: int, caption: str, board: str) -> str:
    ways = {"Start": 0, "Back": max(number - 1, 0), "Next": min(number + 1, last), "End": last}
    buttons = "".join(f'<label for="{name}-{to}">{word}</label>' for word, to in ways.items())
    chosen = "" if number else ' checked="checked"'
    return (
        f'<input type="radio" name="{name}" id="{name}-{number}" '
        'data-lm-suppress-shortcuts="true" '  # Or Jupyter takes the arrow keys for itself.
        f'title="{escape(caption)}"{chosen}/>'
        f'<div class="frame"><div class="caption">{buttons}<span>{escape(caption)}</span></div>'
        f"{board}</div>"
    )


def _faces(name: str, states: Sequence[State]) -> str:
    """Each card that was seen is drawn once, for all the positions to use."""
    cards = sorted({card for state in states for pile in state.piles() for card in pile.cards})
    faces = "".join(f'<g id="{name}-{card}">{face(card)}</g>' for card in cards)
    return f'<svg width="0" height="0" aria-hidden="true"><defs>{faces}</defs></svg>'


def _text(captions: Sequence[str], states: Sequence[State]) -> str:
    boards = (state.game.draw(state.layout(), lambda _card, label: label) for state in states)
    text = "\n\n".join(map("\n\n".join, zip(captions, boards, strict=True)))
    return f"<pre>{escape(text)}</pre>"
