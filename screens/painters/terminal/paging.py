"""Showing as many whole rows as fit, with buttons to page them: nothing needs a drag."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from screens.kit.cells import Cell, button
from screens.painters.terminal.measuring import Measured, span

ScrollTo = Callable[[int], object]  # what the paging buttons call, with the first row to show


class Window(NamedTuple):
    """The lines in view, the index of the first, and the buttons that lead to the others."""

    lines: Sequence[Measured]
    first: int
    up: Cell
    down: Cell


def window_on(lines: Sequence[Measured], scroll: int, height: int, go_to: ScrollTo) -> Window:
    def fit(start: int, end: int) -> bool:
        return end - start == 1 or span(lines[start:end]) <= height

    last = next(first for first in range(max(0, len(lines) - height), len(lines)) if fit(first, len(lines)))
    first = max(0, min(scroll, last))
    end = next(end for end in range(min(first + height, len(lines)), first, -1) if fit(first, end))
    above = next((start for start in range(max(0, first - height), first) if fit(start, first)), 0)
    up = button("▲", partial(go_to, above) if first else None, hotkey="pageup", repeats=True)
    down = button("▼", partial(go_to, end) if first < last else None, hotkey="pagedown", repeats=True)
    return Window(lines[first:end], first, up, down)
