"""Lines of coloured text, measured in cells."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from rich.cells import cell_len, chop_cells, set_cell_size

FIGURE = re.compile(r"[−+]?\$\d+(?:,\d+)*|\d+(?:,\d+)+")


class Ink(NamedTuple):
    """A run of text in one style."""

    text: str
    colour: str = ""  # empty for the cell's own
    bold: bool = False
    back: str = ""


Line = tuple[Ink, ...]


def width_of(line: Iterable[Ink]) -> int:
    return sum(cell_len(ink.text) for ink in line)


def fit(text: str, width: int) -> str:
    """Text cut to a width, with an ellipsis. A figure is kept whole or left out."""
    if cell_len(text) <= width:
        return text
    if width <= 0:
        return ""
    kept = set_cell_size(text, width - 1).rstrip()
    cut = (figure.start() for figure in FIGURE.finditer(text) if figure.start() < len(kept) < figure.end())
    return kept[: next(cut, None)].rstrip() + "…"


@lru_cache(maxsize=1024)
def wrap(text: str, width: int, most: int = 0) -> tuple[str, ...]:
    """Lines no wider than `width`. Beyond `most` of them, the last ends in an ellipsis."""
    lines: list[str] = []
    width = max(width, 2)
    for paragraph in text.split("\n"):
        line: str | None = None
        for word in paragraph.split(" "):
            if line is not None and cell_len(f"{line} {word}") <= width:
                line = f"{line} {word}"
                continue
            *full, rest = chop_cells(word, width) or [""]
            lines += [*([] if line is None else [line]), *full]
            line = rest
        lines.append(line or "")
    if most and len(lines) > most:
        lines[most - 1 :] = [fit(" ".join(lines[most - 1 :]) + "…" * width, width)]
    return tuple(lines)


def short(name: str, width: int) -> str:
    """A name cut to as many whole words as fit."""
    first, *rest = wrap(name, width)
    return first.rstrip(",& ") if rest else first


def centred(line: Line, width: int) -> Line:
    return (Ink(" " * ((width - width_of(line)) // 2)), *line)


def spread(left: Ink, right: Line, width: int) -> Line:
    """`left` gives way when both do not fit."""
    taken = width_of(right)
    left = left._replace(text=fit(left.text, width - taken - bool(taken)))
    return (left, Ink(" " * (width - taken - cell_len(left.text)), back=left.back), *right)


def middle(lines: list[Line], height: int) -> list[Line]:
    blank: Line = ()
    return [blank] * ((height - len(lines)) // 2) + lines
