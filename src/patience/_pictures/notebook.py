"""Cards, games and reviews as HTML that needs no style sheet, script or other file."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from html import escape
from typing import TYPE_CHECKING

from patience._pictures.card_art import HEIGHT, INKS, WIDTH, face
from patience._wording import chart_scale

if TYPE_CHECKING:
    from patience._contract.advice import Review
    from patience._contract.layout import Pile
    from patience._contract.state import State
    from patience.cards import Card

_SCALE = 0.55
_FAN = 43  # As much of a covered card as shows its rank and its suit.
_FAN_LENGTH = 13
_ROW = "display:flex;flex-wrap:wrap;align-items:flex-start"
_FELT = "display:inline-block;padding:12px 16px;border-radius:10px;background:#17553a;color:#fff"
_CHART_WIDTH, _CHART_HEIGHT, _CHART_MARGIN = 520, 130, 30


def cards_html(cards: Iterable[Card]) -> str:
    return f'<div style="{_ROW};gap:4px">{"".join(_fan([card]) for card in cards)}</div>'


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
        f'<div style="{_ROW};gap:24px;margin-top:8px">{"".join(areas)}<div>{hands}</div></div>'
        "</div>"
    )


def review_html(review: Review) -> str:
    summary = "".join(f"<p>{escape(finding)}</p>" for finding in review.summary)
    if review.accuracy is not None:
        summary += f"<p>Accuracy: {review.accuracy:.0f}%</p>"
    rows = [
        (remark.number, remark.played, remark.grade or "", ", ".join(remark.better), remark.text)
        for remark in review.remarks
    ]
    heading = _table_row("th", ("Move", "Played", "Grade", "Better", "Why"))
    table = f"<table>{heading}{''.join(_table_row('td', row) for row in rows)}</table>"
    return f"<div>{summary}{_chart(review) if review.course else ''}{table if rows else ''}</div>"


def _grid(piles: Iterable[Pile]) -> str:
    cells = "".join(
        f'<div style="grid-area:{pile.row + 1}/{pile.column + 1}">{_pile(pile)}</div>'
        for pile in piles
    )
    return f'<div style="display:grid;gap:6px 8px">{cells}</div>'


def _pile(pile: Pile) -> str:
    shown = pile.cards if pile.spread else pile.cards[-1:]
    fans = "".join(_fan(shown[n : n + _FAN_LENGTH]) for n in range(0, len(shown), _FAN_LENGTH))
    label = pile.name + (f" +{pile.face_down}" if pile.face_down else "")
    return f'<div>{escape(label)}</div><div style="display:flex;gap:2px">{fans or _place()}</div>'


def _fan(cards: Sequence[Card]) -> str:
    def drawn(depth: int, card: Card) -> str:
        parts = face(card)
        if depth < len(cards) - 1:  # Only the suit beside the rank stays in sight.
            parts = parts.replace(' opacity="0"', "")
        return f'<g color="{INKS[card.suit]}" transform="translate(0 {depth * _FAN})">{parts}</g>'

    label = ", ".join(card.name for card in cards)
    parts = "".join(drawn(depth, card) for depth, card in enumerate(cards))
    return _svg(label, parts, WIDTH, HEIGHT + _FAN * (len(cards) - 1), _SCALE)


def _place() -> str:
    outline = f'<rect width="{WIDTH}" height="{HEIGHT}" rx="9" fill="#000" opacity=".18"/>'
    return _svg("empty", outline, WIDTH, HEIGHT, _SCALE)


def _chart(review: Review) -> str:
    low, high = chart_scale(review.course)
    step = _CHART_WIDTH / max(len(review.course) - 1, 1)
    points = [
        (round(number * step, 1), round(_CHART_HEIGHT * (high - value) / (high - low), 1))
        for number, value in enumerate(review.course)
    ]
    marks = "".join(
        f'<circle cx="{x}" cy="{y}" r="4" fill="#c8102e"/>'
        for x, y in (points[remark.number] for remark in review.remarks)
    )
    parts = (
        f'<g transform="translate({_CHART_MARGIN} {_CHART_MARGIN})" fill="currentColor" '
        f'font-size="12"><text y="-12">{escape(review.measure)}, move by move</text>'
        f'<text x="-6" y="4" text-anchor="end">{high}</text>'
        f'<text x="-6" y="{_CHART_HEIGHT + 4}" text-anchor="end">{low}</text>'
        f'<path d="M0 0V{_CHART_HEIGHT}H{_CHART_WIDTH}" fill="none" stroke="#888"/>'
        f'<polyline points="{" ".join(f"{x},{y}" for x, y in points)}" fill="none" '
        f'stroke="#0072b2" stroke-width="2"/>{marks}</g>'
    )
    room = _CHART_MARGIN + 10
    return _svg(review.measure, parts, _CHART_WIDTH + room, _CHART_HEIGHT + room, 1)


def _svg(label: str, parts: str, width: int, height: int, scale: float) -> str:
    return (
        f'<svg role="img" aria-label="{escape(label)}" viewBox="0 0 {width} {height}" '
        f'width="{width * scale:g}" height="{height * scale:g}">{parts}</svg>'
    )


def _table_row(tag: str, cells: Iterable[object]) -> str:
    row = "".join(
        f'<{tag} style="text-align:left;padding:2px 8px">{escape(str(cell))}</{tag}>'
        for cell in cells
    )
    return f"<tr>{row}</tr>"
