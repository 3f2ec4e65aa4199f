"""A line of a list as lines of coloured text. Its icon is left out."""

from functools import lru_cache

from screens.kit.content import ListRow
from screens.painters.terminal.text import Ink, Line, spread, width_of, wrap
from screens.painters.terminal.tiles import badge_ink

_ENDS = {
    "opens": Ink(" ›", "dim"),
    "edits": Ink(" ›", "dim"),
    "on": Ink(" on ● ", "dark", True, "accent"),
    "off": Ink(" ● off ", "text", back="key"),
}
_LEAST_WORDS = 14  # columns; with fewer, the figure goes under the words


@lru_cache(maxsize=512)
def list_row_lines(row: ListRow, on_dark: bool, width: int) -> list[Line]:
    width -= 2
    who = [ink for badge in row.badges for ink in (badge_ink(badge), Ink("›", "dim"))][:-1]
    lead = (*who, Ink(" ")) if who else ()
    quiet, figure = "dim" if on_dark else "", f"{row.was} → {row.figure}" if row.was else row.figure
    end = (_ENDS[row.end],) if row.end else ()
    room = width - width_of(lead)
    beside = not figure or room - width_of((Ink(figure), *end)) > _LEAST_WORDS
    right = (Ink(figure, row.colour, True), *end) if beside else end
    columns = room - width_of(right) - bool(width_of(right))
    words = [
        Ink(text, row.ink, bool(row.detail and (row.figure or row.end))) for text in wrap(row.text, columns)
    ]
    words += [Ink(text, row.colour, True) for text in (() if beside else wrap(figure, columns))]
    words += [Ink(text, quiet) for text in (wrap(row.detail, columns) if row.detail else ())]
    first = (Ink(" "), *lead, *spread(words[0], right, room))
    return [first, *((Ink(" " * (1 + width_of(lead))), ink) for ink in words[1:])]
