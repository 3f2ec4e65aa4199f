"""Numbers as pictures: large digits, sparklines and line charts, all in block characters."""

from collections.abc import Mapping, Sequence
from itertools import pairwise

from banker.money import dollars
from screens.kit.text import Ink, Line, fit

_GLYPHS = {
    "0": ("▄▄▄", "█ █", "█▄█"),
    "1": (" ▄ ", "▀█ ", "▄█▄"),
    "2": ("▄▄▄", "▄▄█", "█▄▄"),
    "3": ("▄▄▄", " ▄█", "▄▄█"),
    "4": ("▄ ▄", "█▄█", "  █"),
    "5": ("▄▄▄", "█▄▄", "▄▄█"),
    "6": ("▄▄▄", "█▄▄", "█▄█"),
    "7": ("▄▄▄", "  █", "  █"),
    "8": ("▄▄▄", "█▄█", "█▄█"),
    "9": ("▄▄▄", "█▄█", "▄▄█"),
    ",": (" ", " ", ","),
    "$": (" ", "$", " "),
    "−": ("  ", "▄▄", "  "),
}
_HALVES = " ▀▄█"
_QUARTERS = " ▝▗▐▘▀▚▜▖▞▄▟▌▛▙█"  # by the left half, then the right
_BARS = "▁▂▃▄▅▆▇█"


def _rows(text: str) -> list[str]:
    return [" ".join(_GLYPHS[character][row] for character in text) for row in range(3)]


def _narrow(digits: str) -> list[str]:
    """Half as wide: each pair of half blocks becomes one block of quarters."""
    pairs = ([row[x : x + 2].ljust(2) for x in range(0, len(row), 2)] for row in _rows(digits))
    return [
        "".join(_QUARTERS[_HALVES.index(two[0]) * 4 + _HALVES.index(two[1])] for two in row) for row in pairs
    ]


def large(text: str, width: int, colour: str = "") -> list[Line]:
    """Three rows. When short of room it drops the $, narrows the digits, drops the commas, then gives up."""
    if set(text) <= _GLYPHS.keys():
        bare = text.replace("$", "")
        groups = [_narrow(group) for group in bare.split(",")]
        narrow = [joint.join(group[row] for group in groups) for row, joint in enumerate("  ,")]
        for rows in (_rows(text), _rows(bare), narrow, _narrow(bare.replace(",", ""))):
            if len(rows[0]) <= width:
                return [(Ink(row, colour, bold=True),) for row in rows]
    return [(), (Ink(fit(text, width), colour, bold=True),), ()]


def sparkline(values: Sequence[int], width: int) -> str:
    if len(values) > width > 1:
        values = [values[round(column * (len(values) - 1) / (width - 1))] for column in range(width)]
    low, span = min(values), max(values) - min(values)
    return "".join(_BARS[(value - low) * 7 // span if span else 3] for value in values)


def line_chart(series: Mapping[str, Sequence[int | None]], width: int, height: int) -> list[Line]:
    """A line for each colour, broken where a value is unknown. A debt below zero lies on the floor."""
    high = max([1, *(value for values in series.values() for value in values if value is not None)])
    margin = len(dollars(high)) + 1
    columns = width - margin
    pixels: dict[tuple[int, int], str] = {}
    for colour, values in series.items():
        sampled = (values[round(x * (len(values) - 1) / max(columns - 1, 1))] for x in range(columns))
        ys = [None if v is None else round((high - max(v, 0)) * (2 * height - 1) / high) for v in sampled]
        for x, (before, y) in enumerate(pairwise([None, *ys])):
            if y is not None:
                start = y if before is None else before + (y > before) - (y < before)
                pixels |= {(x, between): colour for between in range(min(start, y), max(start, y) + 1)}
    lines = []
    for row in range(height):
        label = {0: dollars(high), height - 1: dollars(0)}.get(row, "")
        dots = [_dot(pixels.get((x, 2 * row), ""), pixels.get((x, 2 * row + 1), "")) for x in range(columns)]
        lines.append((Ink(f"{label:>{margin - 1}} ", "dim"), *dots))
    return lines


def _dot(upper: str, lower: str) -> Ink:
    return Ink("▀", upper, back=lower) if upper else Ink("▄" if lower else " ", lower)
