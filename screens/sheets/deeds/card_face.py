"""The cells of a deed card: a strip of colour with the name, its figures below, and the keys."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from screens.kit.cells import Cell, Row, Size, Tap, button, gap, in_rows, labelled, stack
from screens.kit.colours import BANKNOTE, CARDBOARD, PENCIL, PRIMARY, Look
from screens.kit.content import Label
from screens.sheets.base.tally import Tally

_SIDE = 10  # the width of the keys that are not digits
_DOWN, _MOST_ACROSS = 4, 3  # the fields on one page of a card
_GROWTH = 5  # a line for each of its rows


@dataclass(frozen=True)
class CardField:
    """One figure on a deed card."""

    key: str
    caption: str
    shown: str  # empty while it is unknown
    guess: str = ""  # a suggestion, drawn in pencil


def field_cell(field: CardField, tap: Tap | None, typed: str | None = None) -> Cell:
    """A field as a button. `typed` is what the field in use shows, and None for the others."""
    value = typed or field.shown
    text = value or f"{field.guess}?"
    if typed is None:
        content, look = Label(text, field.caption, "" if value else PENCIL, caption=True), CARDBOARD
    else:
        content, look = Label(f"▶ {text}", field.caption, caption=True), PRIMARY
    label = labelled(field.caption, value or "unknown")
    return Cell(content, tap, f"field {field.key}", look, repeats=True, label=label, chosen=typed is not None)


def strip_cell(name: str, detail: str, look: Look, rename: Tap | None) -> Cell:
    return Cell(Label(name, detail), rename, "Rename", look, label=labelled(name, detail))


def _page(fields: Sequence[Cell], current: int) -> list[Row]:
    """Fields that read downwards, as on the card. Where they are too many, those around the current one."""
    across = 2 if len(fields) <= 2 * _DOWN else _MOST_ACROSS
    first = current - current % (across * _DOWN)
    page = list(fields[first : first + across * _DOWN])
    down = -(-len(page) // across)
    page += [gap()] * (down * across - len(page))
    return in_rows([cell for row in range(down) for cell in page[row::down]], across)


def card_rows(
    strip: Cell, fields: Sequence[Cell], current: int, keys: Sequence[Row], size: Size
) -> list[Row]:
    """The body of a card's sheet. Only a wide one has the keys, which are otherwise its foot."""
    card = [Row([strip], stretch="grid"), *_page(fields, current)]
    if size == Size.NARROW:  # loose, so that it can scroll
        return card
    if size == Size.UPRIGHT:
        return [Row([stack(card, CARDBOARD)], stretch="card", growth=_GROWTH)]
    sides = [stack(card, CARDBOARD), gap(1), stack(replace(row, stretch="keys") for row in keys)]
    return [Row(sides, stretch="card", growth=2 * _GROWTH)]


def suggestion_cells(offers: Sequence[tuple[str, str, Tap]], commit: str) -> list[Cell]:
    """A button for each suggestion, with its source. `commit` names what accepting one would also do."""
    return [
        replace(
            button(f"{commit}: {text}" if commit else text, tap, source, BANKNOTE, name=text), commits=True
        )
        for text, source, tap in offers[:2]
    ]


def main_key(key: Cell, lit: bool) -> Cell:
    """The key that Enter presses. Among colours it is not lit, or it would pass for one."""
    return replace(key, look=PRIMARY if lit else key.look, hotkey="enter")


def key_rows(tally: Tally | None, choices: Sequence[Cell], side: Sequence[Cell]) -> list[Row]:
    """The four rows of keys: a field's choices, or digits. The digits are dimmed while no field is in use."""
    eraser = tally.eraser() if tally and not choices else gap()
    digits = tally.pad() if tally else [button(key.name, None) for key in Tally().pad()]
    keys = [replace(choice, commits=True) for choice in choices] or digits
    keys += [gap()] * (len(digits) - len(keys))
    last = (replace(cell, width=_SIDE) for cell in (eraser, *side))
    return [Row([*keys[3 * row : 3 * row + 3], cell]) for row, cell in enumerate(last)]
