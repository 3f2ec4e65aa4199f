"""The keypad: digits, the game's own banknotes, and last of all the button that commits."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from banker.errors import Refused
from banker.money import dollars, in_range
from screens.desk import Desk
from screens.kit.cells import Cell, Row, button, gap, note
from screens.kit.colours import BANKNOTE, KEY, PANEL, PRIMARY
from screens.kit.numerals import large
from screens.kit.text import Ink, Line, middle, width_of
from screens.sheets.sheet import Sheet


class Commit(NamedTuple):
    label: str
    take: Callable[[int], object]
    detail: str = ""


def either_way(take: Callable[[int], object]) -> list[Commit]:
    return [Commit("Up", take), Commit("Down", lambda value: take(-value))]


class Tally:
    """A number being typed, or counted out in notes."""

    def __init__(self, suggestion: int | None = None) -> None:
        self.value = suggestion
        self.suggested = suggestion is not None  # the first key replaces it
        self.notes: Counter[int] = Counter()

    def set(self, value: int | None) -> None:
        self.value, self.suggested = value and in_range(value), False
        self.notes.clear()

    def type(self, digits: str) -> None:
        self.set(int(f"{'' if self.suggested else self.value or ''}{digits}"))

    def add(self, note: int) -> None:
        notes = self.notes + Counter([note])
        self.set(note + (0 if self.suggested else self.value or 0))
        self.notes = notes

    def rub_out(self) -> None:
        self.set((self.value or 0) // 10 or None)

    def taken(self) -> int:
        if self.value is None:
            raise Refused("Type a number first.")
        return self.value

    def digit(self, digits: str) -> Cell:
        return button(digits, partial(self.type, digits), repeats=True, hotkey=digits)

    def pad(self) -> list[Cell]:
        """Four rows of three."""
        clear = button("Clear", partial(self.set, None))
        return [*map(self.digit, "123456789"), clear, self.digit("0"), self.digit("00")]

    def eraser(self, width: int = 0) -> Cell:
        return button("Delete", self.rub_out, width=width, repeats=True, hotkey="backspace")

    def display(self, money: bool, width: int = 0) -> Cell:
        text = dollars(self.value or 0) if money else f"{self.value or 0:,}"
        colour = "dim" if self.value is None else "warn" if self.suggested else ""

        def face(room: int, height: int) -> list[Line]:
            lines = large(text, room - 2, colour)
            return middle([(Ink(" " * (room - 1 - width_of(line))), *line) for line in lines], height)

        return Cell(face, look=PANEL, width=width)


class Keypad(Sheet):
    def __init__(
        self,
        desk: Desk,
        title: str,
        commits: Sequence[Commit],
        *,
        money: bool = True,
        suggestion: int | None = None,
        remark: Callable[[int | None], str] = lambda value: "",
        extras: Sequence[Cell] = (),
        notes: Sequence[int] = (),
    ) -> None:
        super().__init__(desk, title)
        self.commits, self.money, self.remark, self.extras = commits, money, remark, extras
        self.notes = (notes or self.table.game.notes) if money else (1, 5, 10, 50, 100)
        self.tally = Tally(suggestion)

    def head(self, width: int) -> Iterable[Row]:
        yield from super().head(width)
        counted = " + ".join(f"{count}×{size:,}" for size, count in sorted(self.tally.notes.items())[::-1])
        remark = note("", "\n".join(filter(None, [self.remark(self.tally.value), counted])))
        yield Row(
            [remark, self.tally.display(self.money, width * 2 // 5), self.tally.eraser(8)], stretch="sum"
        )

    def body(self, width: int) -> Iterable[Row]:
        keys = self.tally.pad()
        notes = [self._note(size) for size in self.notes]
        notes += [gap()] * (8 - len(notes))
        commits = [self._commit(commit, first=commit is self.commits[0]) for commit in self.commits]
        for row, last in enumerate([*commits, *self.extras, gap(), gap(), gap()][:4]):
            cells = [*keys[3 * row : 3 * row + 3], gap(1), *notes[2 * row : 2 * row + 2], gap(1)]
            yield Row([*cells, replace(last, weight=2)], stretch="keys")

    def _note(self, size: int) -> Cell:
        label = f"+{dollars(size) if self.money else size}"
        return button(
            label, partial(self.tally.add, size), look=BANKNOTE if self.money else KEY, repeats=True
        )

    def _commit(self, commit: Commit, first: bool) -> Cell:
        def tap() -> None:
            commit.take(self.tally.taken())

        return button(commit.label, tap, commit.detail, PRIMARY, hotkey="enter" if first else "")
