"""A number being typed, pasted, or counted out in notes."""

from collections import Counter
from contextlib import suppress
from functools import partial

from banker.errors import Refused
from banker.money import dollars, in_range, read_number
from banker.words import printable
from screens.kit.cells import Cell, button
from screens.kit.colours import PANEL
from screens.kit.content import Amount

_LONGEST = 40


class Tally:
    """The number entered so far, with the keys that change it and its display."""

    def __init__(self, suggestion: int | None = None) -> None:
        self.value = suggestion
        self.suggested = suggestion is not None  # the first key replaces it
        self.notes: Counter[int] = Counter()
        self._written = ""  # as it came, once it is more than digits

    def set(self, value: int | None) -> None:
        self.value, self.suggested = value and in_range(value), False
        self.notes.clear()
        self._written = ""

    def type(self, text: str) -> bool:
        """Append text. Anything but digits is kept as written and read whole, so 12.50 is never 1,250."""
        so_far = self._written or ("" if self.suggested else str(self.value or ""))
        if (whole := so_far + printable(text)).isascii() and whole.isdigit() and len(whole) <= _LONGEST:
            self.set(int(whole))
        else:
            self._write(whole[: _LONGEST + 1])
        return True

    def _write(self, text: str) -> None:
        self.set(None)
        self._written = text
        with suppress(Refused):
            self.value = read_number(text, least=0)

    def add(self, note: int) -> None:
        notes = self.notes + Counter([note])
        self.set(note + (0 if self.suggested else self.value or 0))
        self.notes = notes

    def delete_last(self) -> None:
        if self._written:
            self._write(self._written[:-1])
        else:
            self.set((self.value or 0) // 10 or None)

    @property
    def is_blank(self) -> bool:
        return self.value is None and not self._written

    def entered(self) -> int | None:
        return read_number(self._written, least=0) if self._written else self.value

    def taken(self) -> int:
        if (value := self.entered()) is None:
            raise Refused("Type a number first.")
        return value

    def words(self, money: bool) -> str:
        if self.value is None and self._written:
            return self._written
        return dollars(self.value or 0) if money else f"{self.value or 0:,}"

    def digit(self, digits: str) -> Cell:
        return button(digits, partial(self.type, digits), repeats=True)

    def pad(self) -> list[Cell]:
        """The digit keys and Clear, for four rows of three."""
        clear = button("Clear", partial(self.set, None))
        return [*map(self.digit, "123456789"), clear, self.digit("0"), self.digit("00")]

    def eraser(self, width: int = 0) -> Cell:
        return button("Delete", self.delete_last, width=width, repeats=True, hotkey="backspace")

    def display(self, money: bool, width: int = 0) -> Cell:
        text, colour = self.words(money), ""
        if self.value is None:
            colour = "bad" if self._written else "dim"
        elif self.suggested:
            colour = "warn"
        return Cell(Amount(text, colour, right=True), look=PANEL, width=width, label=text)
