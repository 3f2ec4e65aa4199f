"""Numbers as pictures: large digits, sparklines and area charts, all in block characters."""

from collections.abc import Sequence
from functools import lru_cache

from screens.painters.terminal.text import Ink, Line, fit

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


@lru_cache(maxsize=64)
def _forms(text: str) -> tuple[list[str], ...]:
    """From the widest: whole, with no $, with narrow digits, and with no commas either."""
    if not set(text) <= _GLYPHS.keys():
        return ()
    bare = text.replace("$", "")
    groups = [_narrow(group) for group in bare.split(",")]
    narrow = [joint.join(group[row] for group in groups) for row, joint in enumerate("  ,")]
    return _rows(text), _rows(bare), narrow, _narrow(bare.replace(",", ""))


def large(text: str, width: int, colour: str = "", longest: str = "") -> list[Line]:
    """Three rows, in the widest form in which the `longest` of its fellows would fit; or else plain text."""
    for rows, widest in zip(_forms(text), _forms(longest or text), strict=False):
        if len(widest[0]) <= width:
            return [(Ink(row, colour, bold=True),) for row in rows]
    return [(), (Ink(fit(text, width), colour, bold=True),), ()]


def area_chart(values: Sequence[int | None], high: int, width: int, height: int) -> list[str]:
    """Rows from the top, filled up from nothing to each value. An unknown one leaves a gap."""
    sampled = [values[round(x * (len(values) - 1) / max(width - 1, 1))] for x in range(width)]
    eighths = [0 if value is None else max(round(value * 8 * height / high), 1) for value in sampled]
    return [
        "".join(f" {_BARS}"[min(max(e - 8 * row, 0), 8)] for e in eighths) for row in reversed(range(height))
    ]
