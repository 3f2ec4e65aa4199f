"""A line chart in braille dots, of which a character has two across and four down."""

from functools import lru_cache
from itertools import groupby, pairwise

from screens.kit.content import Graph, Series
from screens.painters.terminal.text import Ink, Line, fit, wrap
from screens.painters.terminal.tiles import badge_ink

_BLANK = 0x2800
_DOTS = ((0x01, 0x02, 0x04, 0x40), (0x08, 0x10, 0x20, 0x80))  # by column, then by row


def _dots(series: Series, high: int, across: int, down: int) -> set[tuple[int, int]]:
    values = series.values if series.values[1:] else series.values * 2
    points = [
        None
        if value is None
        else (at * (across - 1) / (len(values) - 1), (1 - max(value, 0) / high) * (down - 1))
        for at, value in enumerate(values)
    ]
    found = set()
    for (x, y), (to_x, to_y) in ((one, other) for one, other in pairwise(points) if one and other):
        steps = round(max(to_x - x, abs(to_y - y))) + 1
        found |= {
            (round(x + (to_x - x) * n / steps), round(y + (to_y - y) * n / steps)) for n in range(steps + 1)
        }
    return found


@lru_cache(maxsize=8)
def chart_lines(chart: Graph, width: int, height: int) -> list[Line]:
    """Its title, its lines beside their scale, and its marks' words. The first series lies on top."""
    margin, ends = max(map(len, chart.scale)) + 1, [series.end for series in chart.series if series.end]
    legend = legend_lines(chart, width)
    across, down = width - margin - 2 - 5 * bool(ends), max(height - 1 - len(legend), 2)
    drawn: dict[tuple[int, int], Ink] = {}
    for number, (percent, _) in enumerate(chart.marks, 1):
        drawn |= {
            (percent * (across - 1) // 100, y): Ink("┊" if y else str(number), "dim") for y in range(down)
        }
    for series in reversed(chart.series):
        bits: dict[tuple[int, int], int] = {}
        for x, y in _dots(series, chart.high, 2 * across, 4 * down):
            bits[x // 2, y // 4] = bits.get((x // 2, y // 4), _BLANK) | _DOTS[x % 2][y % 4]
        drawn |= {place: Ink(chr(code), series.colour, True) for place, code in bits.items()}
    scale = {at * (down - 1) // (len(chart.scale) - 1): words for at, words in enumerate(chart.scale)}
    title = Ink(f" {chart.title} ", bold=True), Ink(fit(chart.detail, width - len(chart.title) - 3), "dim")
    lines: list[Line] = [title]
    badges: dict[int, Ink] = {}
    for badge, percent in ends:  # each on the nearest line that is free
        if free := [(abs(100 * y - percent * (down - 1)), y) for y in range(down) if y not in badges]:
            badges[min(free)[1]] = badge_ink(badge)
    for y in range(down):
        ground = Ink("┈" if y in scale else " ", "dim")
        inks = groupby(drawn.get((x, y), ground) for x in range(across))
        runs = (ink._replace(text=ink.text * len(list(run))) for ink, run in inks)
        level = Ink(f"{scale.get(y, ''):>{margin}} ", "dim")
        lines.append((level, *runs, *([Ink(" "), badges[y]] if y in badges else [])))
    return lines + legend


def legend_lines(chart: Graph, width: int) -> list[Line]:
    marks = "  ".join(f"{number}. {words}." for number, (_, words) in enumerate(chart.marks, 1))
    return [(Ink(f" {line}", "dim"),) for line in wrap(marks, width - 2)] if marks else []
