"""Large digits, in block characters."""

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
