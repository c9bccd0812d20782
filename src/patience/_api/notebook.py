"""A game as HTML, for a notebook."""

from collections.abc import Iterable
from html import escape

from patience._contract.game import State
from patience._contract.layout import Pile
from patience._pictures.notebook import ROW, empty_place, fan

_FAN_LENGTH = 13
_FELT = "display:inline-block;padding:12px 16px;border-radius:10px;background:#17553a;color:#fff"


def game_html(title: str, state: State) -> str:
    layout, gauge = state.layout(), state.game.goal.gauge(state.score)
    score = f"{gauge.label}: {gauge.score}" + (f" of {gauge.out_of}" if gauge.out_of else "")
    areas = (_grid(p for p in layout.piles if p.aside == aside) for aside in (True, False))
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


def _grid(piles: Iterable[Pile]) -> str:
    cells = "".join(
        f'<div style="grid-area:{pile.row + 1}/{pile.column + 1}">{_pile(pile)}</div>'
        for pile in piles
    )
    return f'<div style="display:grid;gap:6px 8px">{cells}</div>'


def _pile(pile: Pile) -> str:
    shown = pile.cards if pile.spread else pile.cards[-1:]
    fans = "".join(fan(shown[n : n + _FAN_LENGTH]) for n in range(0, len(shown), _FAN_LENGTH))
    label = pile.name + (f" +{pile.face_down}" if pile.face_down else "")
    cards = fans or empty_place()
    return f'<div>{escape(label)}</div><div style="display:flex;gap:2px">{cards}</div>'
