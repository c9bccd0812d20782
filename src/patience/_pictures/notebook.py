"""Cards and reviews as HTML that needs no style sheet, script or other file."""

from collections.abc import Callable, Iterable, Sequence
from html import escape

from patience._pictures.card_art import HEIGHT, INKS, WIDTH, CardLike, face
from patience._wording import chart_scale

_SCALE = 0.55
_FAN = 43  # As much of a covered card as shows its rank and its suit.
ROW = "display:flex;flex-wrap:wrap;align-items:flex-start"
_CHART_WIDTH, _CHART_HEIGHT, _CHART_MARGIN = 520, 130, 30


def cards_html(cards: Iterable[CardLike]) -> str:
    return f'<div style="{ROW};gap:4px">{"".join(fan([card]) for card in cards)}</div>'


def review_html(
    summary: Iterable[str],
    remarks: Sequence[tuple[int, str, str, str, str]],
    course: Sequence[float],
    measure: str,
) -> str:
    """Each remark is a move's number, what was played, its grade, the better moves and why."""
    findings = "".join(f"<p>{escape(finding)}</p>" for finding in summary)
    chart = _chart(course, measure, [number for number, *_ in remarks]) if course else ""
    heading = _table_row("th", ("Move", "Played", "Grade", "Better", "Why"))
    table = f"<table>{heading}{''.join(_table_row('td', row) for row in remarks)}</table>"
    return f"<div>{findings}{chart}{table if remarks else ''}</div>"


def fan(cards: Sequence[CardLike], face: Callable[[CardLike], str] = face) -> str:
    def drawn(depth: int, card: CardLike) -> str:
        place = f"translate(0 {depth * _FAN})"
        return f'<g color="{INKS[card.suit]}" transform="{place}">{face(card)}</g>'

    label = ", ".join(card.name for card in cards)
    parts = "".join(drawn(depth, card) for depth, card in enumerate(cards))
    return _svg(label, parts, WIDTH, HEIGHT + _FAN * (len(cards) - 1), _SCALE)


def empty_place() -> str:
    outline = f'<rect width="{WIDTH}" height="{HEIGHT}" rx="9" fill="#000" opacity=".18"/>'
    return _svg("empty", outline, WIDTH, HEIGHT, _SCALE)


def _chart(course: Sequence[float], measure: str, marked: Iterable[int]) -> str:
    low, high = chart_scale(course)
    step = _CHART_WIDTH / max(len(course) - 1, 1)
    points = [
        (round(number * step, 1), round(_CHART_HEIGHT * (high - value) / (high - low), 1))
        for number, value in enumerate(course)
    ]
    marks = "".join(
        f'<circle cx="{x}" cy="{y}" r="4" fill="#c8102e"/>'
        for x, y in (points[number] for number in marked)
    )
    parts = (
        f'<g transform="translate({_CHART_MARGIN} {_CHART_MARGIN})" fill="currentColor" '
        f'font-size="12"><text y="-12">{escape(measure)}, move by move</text>'
        f'<text x="-6" y="4" text-anchor="end">{high}</text>'
        f'<text x="-6" y="{_CHART_HEIGHT + 4}" text-anchor="end">{low}</text>'
        f'<path d="M0 0V{_CHART_HEIGHT}H{_CHART_WIDTH}" fill="none" stroke="#888"/>'
        f'<polyline points="{" ".join(f"{x},{y}" for x, y in points)}" fill="none" '
        f'stroke="#0072b2" stroke-width="2"/>{marks}</g>'
    )
    margins = _CHART_MARGIN + 10
    return _svg(measure, parts, _CHART_WIDTH + margins, _CHART_HEIGHT + margins, 1)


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
