"""Fitting a view to the terminal. The body scrolls by whole rows, so no control is ever cut in half."""

from collections.abc import Callable, Sequence
from functools import partial

from screens.kit.cells import TARGET_HEIGHT, TARGET_WIDTH, Row, Size, View, button
from screens.kit.wrapping import Least, lines_of, sections
from screens.painters.terminal.measuring import (
    Measured,
    grow,
    least_for_block_digits,
    least_width,
    measured,
    span,
    to_ideal,
)
from screens.painters.terminal.placing import Layout, Placed, place
from screens.painters.terminal.text import wrap

SMALLEST = (40, 24)
_TALL = 46  # lines, from which rows stretch twice
_WORTH_FILLING = 8  # lines


class _Sections:
    """The head and the foot of a view, and the room between them."""

    def __init__(self, view: View, width: int, height: int, least: Least) -> None:
        self.width, self.height, self.narrow = width, height, Size.of(width + 2, height) == Size.NARROW
        self.ribbon = view.ribbon
        fixed = sections(view.head, view.foot, view.message, width, least, _fits_a_line)
        self.head, self.foot = (measured(lines, width, self.narrow) for lines in fixed)

    def measure(self, rows: Sequence[Row], width: int) -> list[Measured]:
        return measured(lines_of(rows, width, least_width), width, self.narrow)

    @property
    def top(self) -> int:
        return span(self.head) + bool(self.head)

    @property
    def room(self) -> int:
        return self.height - self.top - span(self.foot) - bool(self.foot)

    def around(self, middle: Sequence[Placed], scroll: int = 0) -> Layout:
        head = place(self.head, 1, 0, self.width, self.height)
        foot = place(self.foot, 1, self.height - span(self.foot), self.width, self.height)
        return Layout([*head, *middle, *foot], scroll, self.ribbon)


def _fits_a_line(words: str, width: int) -> bool:
    return len(wrap(words, width)) <= TARGET_HEIGHT


def lay_out(view: View, width: int, height: int, scroll: int, scroll_to: Callable[[int], object]) -> Layout:
    """`scroll_to` is what the paging buttons call, with the first row to show."""
    width -= 2
    parts = _Sections(view, width, height, least_for_block_digits)
    body = parts.measure(view.body, width)
    if span(body) + sum(map(to_ideal, (*parts.head, *body))) > parts.room:
        parts = _Sections(view, width, height, least_width)
    if parts.room < min(span(body), 2 * TARGET_HEIGHT + 1) and (view.head[1:] or view.foot):
        # So small a window leaves only the title standing.
        folded = view._replace(head=view.head[:1], body=[*view.head[1:], *view.body, *view.foot], foot=())
        return _scrolling(_Sections(folded, width, height, least_width), folded.body, scroll, scroll_to)
    if span(body) > parts.room and len(body) > 1:
        return _scrolling(parts, view.body, scroll, scroll_to)
    every = [*parts.head, *body, *parts.foot]
    spare = grow(every, parts.room - span(body), to_ideal)
    for _ in range(1 + (height >= _TALL)):
        spare = grow(every, spare, lambda line: line.row.growth * bool(line.row.stretch))
    bottom = parts.top + parts.room
    middle = list(place(body, 1, parts.top, width, bottom))
    if spare >= _WORTH_FILLING and span(aside := parts.measure(view.aside, width)) < spare:
        middle += place(aside, 1, bottom - span(aside), width, bottom)
    return parts.around(middle)


def _scrolling(parts: _Sections, rows: Sequence[Row], scroll: int, go_to: Callable[[int], object]) -> Layout:
    """The rows in view, and buttons to page them: nothing needs a drag."""
    top, below = parts.top, parts.narrow and parts.room > 3 * (TARGET_HEIGHT + 1)
    width, height = parts.width - (TARGET_WIDTH + 1) * (not below), parts.room - (TARGET_HEIGHT + 1) * below
    lines = parts.measure(rows, width)

    def fit(start: int, end: int) -> bool:
        return end - start == 1 or span(lines[start:end]) <= height

    last = next(first for first in range(max(0, len(lines) - height), len(lines)) if fit(first, len(lines)))
    first = max(0, min(scroll, last))
    end = next(end for end in range(min(first + height, len(lines)), first, -1) if fit(first, end))
    above = next((start for start in range(max(0, first - height), first) if fit(start, first)), 0)
    up = button("▲", partial(go_to, above) if first else None, hotkey="pageup", repeats=True)
    down = button("▼", partial(go_to, end) if first < last else None, hotkey="pagedown", repeats=True)
    bottom = top + parts.room
    if below:
        pager = place(parts.measure([Row([up, down])], width), 1, top + height + 1, width, bottom)
    else:
        arrows = [Row([arrow], max(TARGET_HEIGHT, (height - 1) // 2)) for arrow in (up, down)]
        pager = place(parts.measure(arrows, TARGET_WIDTH), width + 2, top, TARGET_WIDTH, bottom)
    return parts.around([*place(lines[first:end], 1, top, width, top + height), *pager], first)
