"""The page painter's half in Python: a view as JSON, which static/paint.js turns into HTML."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from ledger.records import Json
from screens.kit.cells import Cell, Row, Size, Stack, View
from screens.kit.colours import IDLE, PLAIN
from screens.kit.content import Content, Label, Log, QrCode, TextBox, TextInput, Tile
from screens.kit.qr import qr_modules
from screens.kit.wrapping import Line, beside_width, least_for_words, lines_of, sections, widths

_TARGET = 5  # columns: 44 px and a little more
_QR_COLUMNS = 32
_PANEL_MARGINS = 1  # columns
_MESSAGE_LINES = 2
_LOG_COLUMNS = 16
_SHORT_CAPTION = 7  # letters, which are kept to one line


def _least(cell: Cell) -> int:
    match cell.content:
        case QrCode():
            return _QR_COLUMNS
        case Log():
            return _LOG_COLUMNS
        case Tile() if cell.corner:  # a long figure goes above the corner's button
            return least_for_words(replace(cell, corner=None))
        case Label(left=False, large=False):
            return max(least_for_words(cell) + 1, _TARGET)
    return max(least_for_words(cell), _TARGET if cell.name else 0)


def _trimmed(cell: Cell) -> Cell:
    """A button of a fixed width, made no wider than its caption needs."""
    if not (cell.width and cell.name and isinstance(cell.content, Label)):
        return cell
    caption = len(cell.content.text)
    needed = max(_least(cell), caption + 1 + (caption > 4) if caption <= _SHORT_CAPTION else cell.width - 2)
    return replace(cell, width=min(cell.width, needed))


def _for_a_phone(rows: Iterable[Row], width: int) -> Iterator[Row]:
    """Buttons give up their spare width to a title, or to keep their row on one line."""
    for row in rows:
        crowded = any(cell.spare for cell in row.cells) or len(lines_of([row], width, _least)) > 1
        yield replace(row, cells=[_trimmed(cell) for cell in row.cells]) if crowded else row


def _fits(words: str, columns: int) -> bool:
    """The page never cuts words, so this only keeps the line from growing."""
    return len(words) <= _MESSAGE_LINES * columns


def _plain(value: object) -> Json:
    """A named tuple as an object, without the fields that say nothing."""
    if not isinstance(value, tuple):
        return value
    if fields := getattr(value, "_fields", None):
        pairs = zip(fields, value, strict=True)
        return {name: _plain(one) for name, one in pairs if one or type(one) is int}
    return [_plain(one) for one in value]


def content_json(content: Content) -> dict[str, Json]:
    """The shape that static/components.js draws."""
    match content:
        case QrCode(text):
            return {"kind": "QrCode", "rows": qr_modules(text)}
        case TextInput(box, prompt):
            return {"kind": "TextInput", "text": box.text, "prompt": prompt}
    return {"kind": type(content).__name__, **_plain(content)}


class Picture:
    """A view at one width: its JSON, and the controls in it by name."""

    def __init__(self, view: View, columns: int) -> None:
        self.controls: dict[str, Cell] = {}
        self.box: TextBox | None = None  # of its field
        width = max(columns - 1 - _PANEL_MARGINS * bool(view.behind), 1)
        if Size.of(columns, lines=0) == Size.NARROW:
            parts = view.head, view.body, view.foot
            above, between, below = (list(_for_a_phone(rows, width)) for rows in parts)
            view = view._replace(head=above, body=between, foot=below)
        head, foot = sections(view, width, _least, _fits)
        inner = width - beside_width(view, width)
        self.sections: dict[str, Json] = {
            "head": self._lines(head, width),
            "beside": view.beside
            and self._cell(replace(view.beside, width=width - inner - 1), width - inner),
            "body": self._lines(lines_of(view.body, inner, _least), inner),
            "foot": self._lines(foot, inner),
        }

    def _lines(self, lines: Sequence[Line], width: int) -> list[Json]:
        return [
            {
                "cells": list(map(self._cell, line.cells, widths(line.cells, width))),
                "height": max(line.row.height, line.row.ideal),
                "grows": line.row.growth * bool(line.row.stretch),
                "stretch": line.row.stretch,
                "tight": line.row.tight,
            }
            for line in lines
        ]

    def _cell(self, cell: Cell, width: int) -> Json:
        shown: dict[str, Json] = {"width": cell.width} if cell.width else {"weight": cell.weight}
        if cell.content is None:
            return shown
        shown["content"] = self._content(cell.content, width)
        if cell.tap:
            self.controls[cell.name] = cell
        if cell.tap or cell.look == IDLE:
            shown |= {"name": cell.name, "enabled": bool(cell.tap), "chosen": cell.chosen}
        extras = {
            "label": cell.label,
            "look": cell.look != PLAIN and _plain(cell.look),
            "fresh": cell.fresh,
            "types": cell.types,
            "spare": cell.spare,
            "in_sight": cell.in_sight or cell.commits,
            "corner": cell.corner and self._cell(cell.corner, cell.corner.width),
        }
        return shown | {key: value for key, value in extras.items() if value}

    def _content(self, content: Content | Stack, width: int) -> Json:
        if isinstance(content, Stack):
            return {"kind": "Stack", "lines": self._lines(lines_of(content.rows, width, _least), width)}
        if isinstance(content, TextInput):
            self.box = content.box
        if isinstance(content, Log):  # the one before the newest, if each keeps to a line
            both = content.entries[-2:]
            content = Log(both if max(map(len, both)) <= width - 4 else both[-1:])
        return content_json(content)
