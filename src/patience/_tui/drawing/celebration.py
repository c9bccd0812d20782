"""What a win looks like. Each picture depends on the frame number alone."""

import math
import random
from collections.abc import Sequence

from textual.geometry import Region

from patience._tui.drawing.canvas import Canvas
from patience._tui.drawing.cards import paint_card
from patience._tui.drawing.look import SUITS, Look
from patience.cards import Card

FRAMES = 130
_FRAMES_BETWEEN_CARDS = 6


def paint_confetti(canvas: Canvas, look: Look, frame: int) -> None:
    """Suits that fall behind the cards and the words."""
    palette = look.palette
    colours = palette.accent, palette.target, palette.hint, palette.good, palette.bad
    width, height = canvas.size
    dice = random.Random(0)
    for _ in range(width * 2):
        column, start, pace = dice.randrange(width), dice.uniform(-10, 70), dice.uniform(30, 60)
        suit, colour = dice.choice([*SUITS.values()]), dice.choice(colours)
        x = column + round(1.5 * math.sin(frame / 4 + column))
        y = math.floor((frame - start) / pace * height)
        if 0 <= y < height and 0 < x < width - 1:
            around = canvas.rows[y][x - 1 : x + 2]
            if all(cell[0] == " " and cell[2] == palette.felt for cell in around):
                canvas.write(x, y, suit, colour)


def paint_bouncing_cards(
    canvas: Canvas, look: Look, frame: int, cards: Sequence[tuple[Card, Region]]
) -> None:
    """One after another, the cards leap from their places and bounce off the table."""
    width, height = canvas.size
    for number, (card, home) in enumerate(cards):
        age = frame - number * _FRAMES_BETWEEN_CARDS
        if age <= 0:
            return
        dice = random.Random(number)
        x = home.x + round(age * dice.choice((-1, -1, 1)) * dice.uniform(1, 1.8) * width / 50)
        floor = height - home.height
        y, speed = float(home.y), -dice.uniform(0.02, 0.06) * height
        for _ in range(age):
            speed += height / 110
            y += speed
            if y > floor:
                y, speed = floor, -0.8 * speed
        paint_card(canvas, look, Region(x, round(y), *home.size), card)
