"""Fitting a view to the terminal. The body scrolls by whole rows, so no control is ever cut in half."""

from collections.abc import Sequence

from screens.kit.cells import TARGET_HEIGHT, TARGET_WIDTH, Row, Size, Stack, View
from screens.kit.wrapping import Least, beside_width, lines_of, sections
from screens.painters.terminal.measuring import (
    Measured,
    grow,
    least_for_block_digits,
    least_width,
    measured,
    span,
    to_ideal,
)
from screens.painters.terminal.paging import ScrollTo, window_on
from screens.painters.terminal.placing import Layout, Placed, place
from screens.painters.terminal.text import wrap

SMALLEST = (40, 24)
_TALL = 46  # lines, from which rows stretch twice


class _Sections:
    """The head and the foot of a view, and the room between them, in the lines from `start` to `end`."""

    def __init__(self, view: View, width: int, start: int, end: int, least: Least) -> None:
        self.view, self.width, self.start, self.end = view, width, start, end
        self.narrow, self.inner = Size.of(width + 2, end) == Size.NARROW, width - beside_width(view, width)
        self.left = 1 + width - self.inner
        head, foot = sections(view, width, least, _fits_a_line)
        self.head, self.foot = measured(head, width, self.narrow), measured(foot, self.inner, self.narrow)

    def measure(self, rows: Sequence[Row], width: int) -> list[Measured]:
        return measured(lines_of(rows, width, least_width), width, self.narrow)

    @property
    def top(self) -> int:
        return self.start + span(self.head) + bool(self.head)

    @property
    def room(self) -> int:
        return self.end - self.top - span(self.foot) - bool(self.foot)

    def around(self, middle: Sequence[Placed], scroll: int = 0) -> Layout:
        head = place(self.head, 1, self.start, self.width, self.end)
        foot = place(self.foot, self.left, self.end - span(self.foot), self.inner, self.end)
        return Layout(
            [*head, *middle, *foot], scroll, self.view.ribbon, self.start, self.top, self.top + self.room
        )


def _fits_a_line(words: str, width: int) -> bool:
    return len(wrap(words, width)) <= TARGET_HEIGHT


def lay_out(view: View, width: int, height: int, scroll: int, scroll_to: ScrollTo) -> Layout:
    """A page, which has the whole screen. Its rows stretch to fill it."""
    parts = _Sections(view, width - 2, 0, height, least_for_block_digits)
    body = parts.measure(view.body, parts.inner)
    if span(body) + sum(map(to_ideal, (*parts.head, *body))) > parts.room:
        parts = _Sections(view, width - 2, 0, height, least_width)
    return _filled(parts, body, 1 + (height >= _TALL), scroll, scroll_to)


def lay_out_panel(
    view: View, width: int, height: int, tops: range, scroll: int, scroll_to: ScrollTo
) -> Layout:
    """A panel, which starts on one of the lines `tops`: the last that leaves it all the height it needs.

    It takes the whole screen instead where that saves paging, or where the page's head leaves it too little.
    """
    parts = _Sections(view, width - 2, 0, height, least_width)
    body = parts.measure(view.body, parts.inner)
    spare = parts.room - span(body) + (not body)
    if spare >= tops.start:
        wished = spare - sum(map(to_ideal, (*parts.head, *body)))
        parts.start = tops.start if view.beside else max(min(wished, tops.stop), tops.start)
    elif (spare < 0 or view.beside) and height - tops.start >= SMALLEST[1]:
        parts.start = tops.start
    return _filled(parts, body, 1 if view.beside or not parts.start else 0, scroll, scroll_to)


def _filled(
    parts: _Sections, body: list[Measured], stretches: int, scroll: int, scroll_to: ScrollTo
) -> Layout:
    view = parts.view
    if parts.room < min(span(body), 2 * TARGET_HEIGHT + 1) and body and (view.head[1:] or view.foot):
        # So small a window leaves only the title standing.
        folded = view._replace(head=view.head[:1], body=[*view.head[1:], *view.body, *view.foot], foot=())
        parts = _Sections(folded, parts.width, parts.start, parts.end, least_width)
        return _scrolling(parts, folded.body, scroll, scroll_to)
    if body and span(body) > parts.room and (body[1:] or _is_of_stacks(view.body[0])):
        return _scrolling(parts, view.body, scroll, scroll_to)
    every = [*parts.head, *body, *parts.foot]
    spare = grow(every, parts.room - span(body), to_ideal)
    for _ in range(stretches):
        spare = grow(every, spare, lambda line: line.row.growth * bool(line.row.stretch))
    return parts.around(list(place(body, parts.left, parts.top, parts.inner, parts.top + parts.room)))


def _is_of_stacks(row: Row) -> bool:
    return all(isinstance(cell.content, Stack) for cell in row.cells)


def _unstacked(row: Row, parts: _Sections, width: int, height: int) -> list[Row]:
    """Columns that no page could hold follow one another instead."""
    stacks = [cell.content.rows for cell in row.cells if isinstance(cell.content, Stack)]
    too_tall = _is_of_stacks(row) and span(parts.measure([row], width)) > height
    return [inner for rows in stacks for inner in rows] if too_tall else [row]


def _scrolling(parts: _Sections, rows: Sequence[Row], scroll: int, go_to: ScrollTo) -> Layout:
    left, top, below = parts.left, parts.top, parts.narrow and parts.room > 3 * (TARGET_HEIGHT + 1)
    width, height = parts.inner - (TARGET_WIDTH + 1) * (not below), parts.room - (TARGET_HEIGHT + 1) * below
    lines = [line for row in rows for line in parts.measure(_unstacked(row, parts, width, height), width)]

    shown, first, up, down = window_on(lines, scroll, height, go_to)
    bottom = top + parts.room
    if below:
        pager = place(parts.measure([Row([up, down])], width), left, top + height + 1, width, bottom)
    else:
        arrows = [Row([arrow], max(TARGET_HEIGHT, (height - 1) // 2)) for arrow in (up, down)]
        pager = place(parts.measure(arrows, TARGET_WIDTH), left + width + 1, top, TARGET_WIDTH, bottom)
    return parts.around([*place(shown, left, top, width, top + height), *pager], first)
