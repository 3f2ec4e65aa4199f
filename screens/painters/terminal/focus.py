"""Moving among the controls of a page from the keyboard."""

from collections.abc import Sequence

from screens.painters.terminal.placing import Placed

_ROW_WEIGHT = 4  # in columns: a near row is better than a far one, unless its control is far to one side


def _gap(start: int, size: int, other_start: int, other_size: int) -> int:
    """How far apart two spans are; 0 if they overlap."""
    return max(other_start - (start + size) + 1, start - (other_start + other_size) + 1, 0)


def neighbour(controls: Sequence[Placed], here: Placed, right: int, down: int) -> Placed:
    """The nearest control that way. At an edge, this one."""

    def distance(other: Placed) -> tuple[int, ...]:
        if right:
            return abs(other.x - here.x), abs(other.y - here.y)
        rows, columns = (
            _gap(here.y, here.height, other.y, other.height),
            _gap(here.x, here.width, other.x, other.width),
        )
        return rows * _ROW_WEIGHT + columns, abs(other.x - here.x)

    def lies_that_way(other: Placed) -> bool:
        if right:
            beside = not _gap(here.y, here.height, other.y, other.height)
            return beside and (other.x - here.x) * right > 0
        return other.y >= here.y + here.height if down > 0 else other.y + other.height <= here.y

    return min(filter(lies_that_way, controls), key=distance, default=here)


def following(controls: Sequence[Placed], here: Placed, step: int) -> Placed:
    return controls[(controls.index(here) + step) % len(controls)]
