"""Telling a double tap from two taps."""

from dataclasses import dataclass

from screens.kit.cells import Cell

ONE_TAP_SECONDS = 0.35
FIRST_DIGIT_SECONDS = 0.3

Point = tuple[int, int] | str  # where a finger landed, or the name of a key


@dataclass(frozen=True)
class Press:
    cell: Cell
    point: Point
    time: float  # when its work was done, so that a slow disk cannot outlast the guard


def is_bounce(last: Press | None, cell: Cell, point: Point, now: float) -> bool:
    """The second tap may land on whatever the first put under the finger, so place counts too."""
    if not last:
        return False
    if isinstance(point, str) or isinstance(last.point, str):
        near = point == last.point
    else:
        near = abs(point[0] - last.point[0]) <= 3 and abs(point[1] - last.point[1]) <= 1
    if cell.repeats:
        return near and not last.cell.repeats and now - last.time < FIRST_DIGIT_SECONDS
    return (near or cell.name == last.cell.name) and now - last.time < ONE_TAP_SECONDS
