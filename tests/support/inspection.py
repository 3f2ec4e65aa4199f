"""What must be true of any sheet in the terminal, and that the page offers the same controls."""

import itertools
import re
from collections import defaultdict
from functools import cache

from rich.cells import cell_len

from screens.kit.cells import Stack, cells_in
from screens.kit.colours import PRIMARY
from screens.kit.content import Log, QrCode, TextInput, Tile
from screens.painters.page.view import Picture
from screens.painters.terminal.faces import face
from screens.painters.terminal.layout import lay_out
from screens.painters.terminal.letter_grid import LetterGrid
from screens.painters.terminal.numerals import large
from screens.painters.terminal.text import width_of
from screens.sheets.base.keypad import Keypad
from screens.sheets.books.codes import CodeSheet
from tests.support.finger import ARROWS
from tests.support.jargon import jargon_in

FIGURE = re.compile(r"\$\d+(?:,\d+)*")


def _apart(a, b, gutter):
    beside = a.x + a.width + gutter <= b.x or b.x + b.width + gutter <= a.x
    return beside or a.y + a.height + gutter <= b.y or b.y + b.height + gutter <= a.y


def _figures(value):
    """Of a content, or of any part of one."""
    if isinstance(value, tuple):
        return {figure for part in value for figure in _figures(part)}
    return set(FIGURE.findall(value)) if isinstance(value, str) else set()


def _needed_figures(content):
    """A tile may leave out a minor part, and a log its older entries."""
    match content:
        case Tile():
            return _figures(content.figure)
        case Log(entries):
            return _figures(entries[-1])
        case QrCode():
            return set()
    return _figures(content)


@cache
def _in_block_digits(figure):
    drawn = {tuple("".join(ink.text for ink in line) for line in large(figure, width)) for width in range(60)}
    return [rows for rows in drawn if rows[0]]


def check_figures(cell, rows):
    written = _figures(tuple(rows))
    assert written <= _figures((cell.content, cell.corner and cell.corner.content)), ("a figure is cut", rows)
    for figure in _needed_figures(cell.content) - written:
        assert any(
            all(part in row for part, row in zip(digits, rows[top : top + 3], strict=True))
            for digits in _in_block_digits(figure)
            for top in range(len(rows) - 2)
        ), (f"{figure} is missing", rows)


def check_practice_is_marked(finger):
    """Down both edges of every screen of a practice game, and on no other."""
    session = finger.app.session
    practice = session.playing and session.table.practice
    assert all(
        "".join(row[edge] for row in finger.rows).startswith("PRACTICE") == practice for edge in (0, -1)
    )
    assert session.view().ribbon == ("Practice" if practice else "")


def check_page(finger):
    width, height = finger.app.size
    layout, session = finger.app.painter.arranged, finger.app.session
    assert {cell_len(row) for row in finger.rows} == {width}
    if not isinstance(session.top, CodeSheet):  # which wraps a link
        said = list(dict.fromkeys(placed.cell.label for placed in layout.placed))
        assert jargon_in(" ".join(said), session.in_use and session.in_use.position) == [], said
    assert len(finger.controls) == len(layout.controls), "two controls share a name"
    shown = [placed for placed in layout.placed if not isinstance(placed.cell.content, Stack)]
    for placed in shown:
        assert placed.x + placed.width <= width and 0 <= placed.y <= height - placed.height
        assert all(width_of(line) <= placed.width for line in face(placed.cell, placed.width, placed.height))
        assert placed.cell.label or not any(map(str.strip, finger.rows_of(placed))), placed
    for placed in layout.controls:
        assert placed.width >= 6 and placed.height >= 3, placed.cell.name
        assert placed.cell.label, placed.cell.name
        assert layout.at(placed.x + 2, placed.y + 1) is placed
    for a, b in itertools.combinations(shown, 2):
        gutter = bool(a.cell.tap and b.cell.tap)
        assert a.cell.corner is b.cell or _apart(a, b, gutter), (a.cell.label, b.cell.label)


def _undo_behind(finger):
    """Where Undo will be when this sheet closes."""
    home, *above = finger.app.session.stack
    placed = lay_out(home.view(), *finger.app.size, 0, print).placed if above else ()
    return [one for one in placed if one.cell.name == "Undo"]


def _key(cell):
    return cell.name or cell.content


async def check_sheet(finger):
    """Page through it with the arrows, and meet every cell that it has."""
    while finger.app.session.moment:
        finger.app.pulse()
    controls, met, painted = set(), {}, defaultdict(dict)
    undo, keypad = _undo_behind(finger), isinstance(finger.sheet, Keypad)
    for arrow in ARROWS:
        while True:
            check_page(finger)
            for placed in finger.app.painter.arranged.placed:
                cell = placed.cell
                if cell.tap and cell.look == PRIMARY and (cell.commits or keypad):
                    assert all(_apart(placed, one, 0) for one in undo), f"{cell.name} lies over Undo"
                if not isinstance(cell.content, Stack):
                    met[_key(cell)] = cell
                    painted[_key(cell)].update(enumerate(finger.rows_of(placed), placed.first))
            controls |= finger.controls.keys()
            if arrow not in finger.controls:
                break
            await finger.press(arrow)
    for key, cell in met.items():
        check_figures(cell, [row for _, row in sorted(painted[key].items())])

    check_practice_is_marked(finger)
    view = finger.app.session.view()
    cells = [cell for cell in view.cells if cell.content is not None]
    assert {_key(cell) for cell in cells if not isinstance(cell.content, Stack)} <= met.keys()
    own = set(ARROWS)
    if any(isinstance(cell.content, TextInput) for cell in cells):
        own |= {cell.name for cell in cells_in(LetterGrid(finger.app.painter.editor).rows(narrow=False))}
    assert controls - own == Picture(view, finger.app.size.width).controls.keys()
    assert {cell.name for cell in cells if cell.tap} <= controls
