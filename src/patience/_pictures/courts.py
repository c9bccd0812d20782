"""The Jack, the Queen and the King, from the waist at y=70 up, on a card 100 wide."""

# ruff: noqa: E501

# The robe is in the suit's colour, and its facings in a second one.
_ROBE, _FACING, _LINE = "currentColor", "var(--facing,#2f5fa8)", "none"
_GOLD, _SKIN, _WHITE, _RED = "#e9b63c", "#fbe0c3", "#fffdf8", "#c8102e"
_EYES = "#2b2230", "M45.4 35.4a.8.8 0 1 0 .1 0ZM53.2 35.4a.8.8 0 1 0 .1 0Z"
_BROWS_AND_NOSE = _LINE, "M43.4 34q2-1.3 4-.2M51.4 33.8q2-1.1 4 .2M49.6 35.5l-1.3 4.3h2"
_FACE = _SKIN, "M41.5 29h17v9q0 9.5-8.5 10.5-8.5-1-8.5-10.5Z"
_FIGURES = {
    11: [
        ("#8a5a2b", "M72.3 70V27h1.7v43Z"),  # A halberd.
        ("#cfd6df", "M73.1 16l2.4 7-1.5 3v2l4-2q1.5 5 0 10l-4-2h-1.7v-8l-1.5-3Z"),
        (_ROBE, "M22 70q0-16 19-20h18q19 4 19 20Z"),
        (_FACING, "M39 51h22l3 19H36Z"),
        (_GOLD, "M34 52.5l5-1.8L65 70h-8ZM26 70q0-8 4-13l2.5 1.5Q29 63 29.5 70Z"),
        ("#a8622a", "M40 28q-4 9-3.5 15 2 4 6.5 2h14q4.5 2 6.5-2 .5-6-3.5-15Z"),
        (_WHITE, "M44 45h12l5 6-6 4-5-4-5 4-6-4Z"),
        _FACE,
        (_WHITE, "M55 23q1-11 13-10-1 4-4 5 0 5-9 5Z"),  # A feather in his cap.
        (_FACING, "M38 28q-6-4-1-7.5 10-5 22-1 7 4 3 8.5Z"),
        (_GOLD, "M38.5 27h23v3.5h-23Z"),
        (_LINE, "M47 43.2q2.5 1.4 5 0"),
        (_SKIN, "M70 58h5q2 3 0 6h-5q-2-3 0-6Z"),
    ],
    12: [
        ("#d9932f", "M41 26q-7 7-6 17 0 6-4 10 8 4 13-2h12q5 6 13 2-4-4-4-10 1-10-6-17Z"),
        (_ROBE, "M22 70q1-15 19-19h18q18 4 19 19Z"),
        (_FACING, "M38 53h24l-5 17H43Z"),
        (_GOLD, "M35 53l4-1.5L45 70h-4ZM65 53l-4-1.5L55 70h4ZM50 62l2.5 3.5L50 69l-2.5-3.5Z"),
        (_SKIN, "M46.5 45h7v4l7 2.5Q57 60 50 60t-10.5-8.5l7-2.5Z"),
        (_WHITE, "".join(f"M{x} {y}a1.1 1.1 0 1 0 .1 0Z" for x, y in ((45, 51), (47.3, 52.8), (50, 53.5), (52.7, 52.8), (55, 51)))),
        _FACE,
        ("#d9932f", "M50 28q-2 4-9 6v-7h18v7q-7-2-9-6Z"),
        (_GOLD, "M40.5 28 38 18q4 4 6.5 4Q48 20 50 14.5 52 20 55.5 22q2.5 0 6.5-4l-2.5 10q-9.5-2.5-19 0Z"),
        (_RED, "M50 21l1.7 2.3L50 25.5l-1.7-2.2ZM47 43q1.5-1.2 2.6-.4 1.1-.8 2.6.4-2.6 2.6-5.2 0Z"),
        ("#3c8a4a", "M71.5 62V45h1v9q1-4 5-4-1 5-5 6v6Z"),  # A rose.
        (_RED, "M72 36.5a2.8 2.8 0 0 1 4 3 2.8 2.8 0 0 1-1.5 4.8 2.8 2.8 0 0 1-5 0A2.8 2.8 0 0 1 68 39.5a2.8 2.8 0 0 1 4-3Z"),
        (_GOLD, "M72 39.5a1.5 1.5 0 1 0 .1 0Z"),
        (_SKIN, "M69.5 60h5q2 3 0 6h-5q-2-3 0-6Z"),
    ],
    13: [
        (_ROBE, "M21 70q0-18 19-21h20q19 3 19 21Z"),
        (_FACING, "M41 52h18v18H41Z"),
        (_WHITE, "M31 52l9-4 5 22h-8ZM69 52l-9-4-5 22h8Z"),  # Ermine.
        (_LINE, "M36.5 53v2.5M39.5 58v2.5M39.5 64.5V67M63.5 53v2.5M60.5 58v2.5M60.5 64.5V67"),
        (_GOLD, "M50 61l3.5 4-3.5 4-3.5-4Z"),
        ("#d8d5d0", "M40 28q-4 8-4 15 1 5 7 4h14q6 1 7-4 0-7-4-15Z"),
        _FACE,
        ("#d8d5d0", "M41.5 38q2 5 5 4.5h7q3 .5 5-4.5 2 13-8.5 20-10.5-7-8.5-20Z"),
        (_WHITE, "M49.7 41q-4-1-6.7 3.5 4.5 1 6.7-2 2.2 3 6.7 2-2.7-4.5-6.7-3.5Z"),
        (_LINE, "M48 45.8h3.5M46.5 48.5l1 4M50 49v5.5M53.5 48.5l-1 4"),
        (_RED, "M41 24q0-8 9-8t9 8Z"),
        (_GOLD, "M39.5 30 36 16l8 7 6-10 6 10 8-7-3.5 14Z"),
        (_FACING, "M39 27h22l-.8 3.3H39.8Z"),
        ("#cfd6df", "M71.2 56V22l2-5 2 5v34Z"),  # A sword.
        (_GOLD, "M68 55h10.4v2.5H74.5V68H72V57.5h-4Z"),
        (_SKIN, "M70.7 59h5q2 3 0 6h-5q-2-3 0-6Z"),
    ],
}  # fmt: skip


def figure(rank: int) -> str:
    parts = [*_FIGURES[rank], _BROWS_AND_NOSE, _EYES]
    paths = "".join(f'<path fill="{fill}" d="{outline}"/>' for fill, outline in parts)
    return f'<g stroke="#2b2230" stroke-width=".6" stroke-linejoin="round">{paths}</g>'
