"""SVG: the evening in one picture, to be read on a phone.

SVG does not wrap text, and the reader's font is unknown. So widths are estimates, for a wide font.
"""

import unicodedata

from banker.initials import initials
from banker.reports.statement import result_words
from exports.books import Books
from exports.charts import spread
from exports.templating import fill

CHART_WIDTH, CHART_HEIGHT, BADGE_SPACING = 376, 360, 31


def width_of(text: str) -> float:
    """The estimated width of bold text, in units of the font's size."""
    return sum(map(_width_of_letter, text))


def _width_of_letter(letter: str) -> float:
    if unicodedata.combining(letter):
        return 0
    if letter in " iljtf.,:'’!":
        return 0.42
    if letter in "WMwm@%" or unicodedata.east_asian_width(letter) in "WF":
        return 1.12
    return 0.84 if letter.isupper() else 0.71


def wrapped(text: str, width: float) -> list[str]:
    """Lines of at most that many units of the font's size, unless one word is longer."""
    lines: list[str] = []
    for word in text.split():
        if lines and width_of(f"{lines[-1]} {word}") <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


def render(books: Books) -> bytes:
    position, chart = books.position, books.worth_chart(CHART_WIDTH, CHART_HEIGHT)
    results = [
        (place, player, result_words(position, player, worth))
        for place, player, worth in books.evening.ranking
    ]
    picture = fill(
        "picture.svg",
        books=books,
        position=position,
        began=books.began,
        accolade=books.evening.accolade,
        results=results,
        initials=initials(tuple(map(position.name, position.players))),
        chart=chart,
        chart_width=CHART_WIDTH,
        chart_height=CHART_HEIGHT,
        badges=spread(
            {player: down for player, (_, down) in chart.ends.items()}, CHART_HEIGHT, BADGE_SPACING
        ),
        width_of=width_of,
        wrapped=wrapped,
    )
    return picture.translate({0xFFFE: "\ufffd", 0xFFFF: "\ufffd"}).encode()  # XML has no place for these two
