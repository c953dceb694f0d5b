"""The speed job as a bare ReportLab script, with no checks or templates. Run it in the job's folder."""

import csv
import sys
from pathlib import Path

from reportlab import rl_config
from reportlab.lib.colors import HexColor, white
from reportlab.lib.pagesizes import A4
from reportlab.lib.units import mm
from reportlab.pdfbase.pdfmetrics import registerFont, stringWidth
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

WIDTH, HEIGHT, LEFT, TOP = 63.5 * mm, 88.9 * mm, 9.75 * mm, A4[1] - 15.15 * mm
INK, QUIET = HexColor("#22303c"), HexColor("#5b6670")
COLOURS = {
    "red": HexColor("#c0392b"),
    "orange": HexColor("#d9730d"),
    "green": HexColor("#2e7d32"),
    "blue": HexColor("#1f5fa8"),
    "purple": HexColor("#6c3f99"),
    "gray": HexColor("#6b7280"),
    "pink": HexColor("#c2477f"),
    "black": HexColor("#1b1b1b"),
}


def baseline(middle, size):
    """Centres capitals on a line so many millimetres down the card."""
    return -middle * mm - 0.689 * size / 2


def wrapped(keyword, words):
    """The first line goes on from the keyword."""
    lines, used, space = [[""]], stringWidth(keyword, "Bold", 9), stringWidth(" ", "Regular", 9)
    for word in words:
        width = stringWidth(word, "Regular", 9)
        used += space + width
        if used > 53.5 * mm:
            lines.append([])
            used = width
        lines[-1].append(word)
    return map(" ".join, lines)


def centred(text, words, x, middle, size):
    text.setTextOrigin(x * mm - stringWidth(words, "Bold", size) / 2, baseline(middle, size))
    text.textLine(words)


def shared_art(canvas):
    """Drawn once. A banner takes the fill colour of the card that uses it."""
    canvas.beginForm("banner", 0, -HEIGHT, WIDTH, 0)
    canvas.roundRect(5 * mm, -84 * mm, 9.5 * mm, 11 * mm, 1 * mm, stroke=0, fill=1)
    canvas.endForm()
    canvas.beginForm("frame", 0, -HEIGHT, WIDTH, 0)
    canvas.setLineWidth(0.5 * mm)
    canvas.setStrokeColor(INK)
    canvas.setFillColor("#fbf7ee")
    canvas.roundRect(2 * mm, -86.9 * mm, 59.5 * mm, 84.9 * mm, 3 * mm, fill=1)
    canvas.setFillColor(INK)
    canvas.roundRect(4 * mm, -14 * mm, 55.5 * mm, 10 * mm, 1.5 * mm, stroke=0, fill=1)
    canvas.setFillColor("#f2c14e")
    canvas.circle(54.5 * mm, -9 * mm, 3.5 * mm, stroke=0, fill=1)
    canvas.endForm()


def draw(canvas, card):
    canvas.doForm("frame")
    canvas.saveState()
    for colour in card["colours"].split(", "):
        canvas.setFillColor(COLOURS[colour])
        canvas.doForm("banner")
        canvas.translate(11 * mm, 0)
    canvas.restoreState()
    text = canvas.beginText(6 * mm, baseline(9, 10))
    text.setFillColor(white)
    text.setFont("Bold", 10)
    text.textLine(card["name"])
    text.setFont("Bold", 12)
    for index, strength in enumerate(card["strengths"].split(", ")):
        centred(text, strength, 9.75 + 11 * index, 78.5, 12)
    text.setFillColor(QUIET)
    text.setFont("Regular", 8)
    text.setTextOrigin(5 * mm, baseline(18.5, 8))
    text.textLine(card["type_line"])
    text.setFillColor(INK)
    text.setFont("Bold", 10)
    centred(text, card["cost"], 54.5, 9, 10)
    text.setFont("Bold", 9, 12)
    text.setTextOrigin(5 * mm, baseline(23, 9) - 6)
    text.textOut(card["keyword"])
    text.setFont("Regular", 9, 12)
    for line in wrapped(card["keyword"], card["text"].split()):
        text.textLine(line)
    canvas.drawText(text)


def cut_marks(canvas):
    canvas.setLineWidth(0.12 * mm)
    near, far, right, bottom = 0.6 * mm, 4 * mm, LEFT + 3 * WIDTH, TOP - 3 * HEIGHT
    for step in range(4):
        x, y = LEFT + step * WIDTH, TOP - step * HEIGHT
        canvas.lines([(x, TOP + near, x, TOP + far), (x, bottom - near, x, bottom - far)])
        canvas.lines([(LEFT - near, y, LEFT - far, y), (right + near, y, right + far, y)])


def main():
    rl_config.useA85 = 0
    for weight in ("Regular", "Bold"):
        registerFont(TTFont(weight, f"fonts/FiraSans-{weight}.ttf"))
    canvas = Canvas(sys.argv[1], A4, pageCompression=1, initialFontName="Regular")
    shared_art(canvas)
    with Path("cards.csv").open(encoding="utf-8", newline="") as file:
        cards = list(csv.DictReader(file))
    for first in range(0, len(cards), 9):
        for slot, card in enumerate(cards[first : first + 9]):
            canvas.saveState()
            canvas.translate(LEFT + slot % 3 * WIDTH, TOP - slot // 3 * HEIGHT)
            draw(canvas, card)
            canvas.restoreState()
        cut_marks(canvas)
        canvas.showPage()
    canvas.save()


if __name__ == "__main__":
    main()
