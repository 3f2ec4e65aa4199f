"""The cells of a deed card: a strip of colour with the name, its lines below, and the keys."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from screens.kit.cells import Cell, Row, Tap, button, gap, in_rows, labelled, list_cell, stack, typing
from screens.kit.colours import BANKNOTE, CARDBOARD, PENCIL, PRIMARY, Look
from screens.kit.content import Label, ListRow
from screens.kit.icons import icon_for
from screens.sheets.base.tally import Tally

_CARD_WEIGHT, _SUGGESTION_WIDTH, _KEYS = 3, 20, 12


@dataclass(frozen=True)
class CardField:
    """One figure on a deed card."""

    key: str
    caption: str
    shown: str  # empty while it is unknown
    guess: str = ""  # a suggestion, drawn in pencil


def field_cell(field: CardField, tap: Tap | None, typed: str | None = None) -> Cell:
    """A line of the card. `typed` is what the line in use shows, and None for the others."""
    value, lit = typed or field.shown, typed is not None
    pencil = "" if value or lit else PENCIL
    figure = value or (f"{field.guess}?" if field.guess or lit else "")
    row = ListRow(f"▶ {field.caption}" if lit else field.caption, figure=figure, colour=pencil, ink=pencil)
    cell = list_cell(row, tap, f"field {field.key}", PRIMARY if lit else CARDBOARD)
    return replace(cell, repeats=True, label=labelled(field.caption, value or "unknown"), chosen=lit)


def card_rows(
    name: str, look: Look, rename: Tap | None, place: Sequence[Cell], lines: Sequence[Cell]
) -> list[Row]:
    """A card from top to bottom. The fields that give its `place` on the board share a line."""
    strip = typing(
        Cell(
            Label(name, icon=icon_for("rename") if rename else ""),
            rename,
            "Rename",
            look,
            label=labelled(name, "Tap to rename" if rename else ""),
        )
    )
    return [
        Row([strip]),
        *([Row([replace(cell, weight=2 + at) for at, cell in enumerate(place)])] if place else []),
        *(Row([line]) for line in lines),
    ]


def card(rows: Sequence[Row]) -> Cell:
    return replace(stack(rows, CARDBOARD), weight=_CARD_WEIGHT)


def suggestion_cells(offers: Sequence[tuple[str, str, Tap]], commit: str) -> list[Cell]:
    """A button for each suggestion, with its source. `commit` names what accepting one would also do."""
    cells = (
        button(
            f"{commit}: {text}" if commit else text, tap, source, BANKNOTE, name=text, width=_SUGGESTION_WIDTH
        )
        for text, source, tap in offers[:2]
    )
    return [replace(cell, commits=True) for cell in cells]


def main_key(key: Cell, lit: bool) -> Cell:
    """The key that Enter presses. Among colours it is not lit, or it would pass for one."""
    return replace(key, look=PRIMARY if lit else key.look, hotkey="enter")


def key_rows(tally: Tally | None, choices: Sequence[Cell]) -> list[Row]:
    """The four rows of keys: a field's choices, or digits. The digits are dimmed while no field is in use."""
    pad = tally or Tally()
    digits = [*map(pad.digit, [*"123456789", "00", "0"]), pad.eraser()]
    keys = [replace(choice, commits=True) for choice in choices] or digits
    if not tally:
        keys = [button(key.name, None) for key in digits]
    return [
        replace(row, growth=1) for row in in_rows([*keys, *[gap()] * (_KEYS - len(keys))], 3, stretch="keys")
    ]
