"""The keypad: digits, the game's own banknotes, and last of all the button that commits."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from banker.engine.position import Position
from banker.money import dollars
from banker.preview import Preview
from screens.kit.cells import TARGET_WIDTH, Cell, Grid, Row, Size, button, gap, in_rows, note
from screens.kit.colours import BANKNOTE, KEY, PRIMARY
from screens.sheets.base.sheet import Sheet
from screens.sheets.base.tally import Tally
from screens.sheets.session import Session


class Commit(NamedTuple):
    """A button that ends a keypad, and calls `take` with the number."""

    label: str
    take: Callable[[int], object]
    detail: str = ""


def up_down_commits(take: Callable[[int], object]) -> list[Commit]:
    """Up and Down buttons, for a number that may be negative."""
    return [Commit("Up", take), Commit("Down", lambda value: take(-value))]


class Keypad(Sheet):
    """Asks for one number: an amount of money, or a count."""

    def __init__(
        self,
        session: Session,
        title: str,
        commits: Sequence[Commit],
        *,
        money: bool = True,
        suggestion: int | None = None,
        remark: Callable[[int | None], str] = lambda value: "",
        extras: Sequence[Cell] = (),
        notes: Sequence[int] = (),
        would_do: Callable[[int], Preview] | None = None,
    ) -> None:
        super().__init__(session, title)
        self.commits, self.money, self.remark, self.extras = commits, money, remark, extras
        self.notes = notes or (self.table.game.notes if money else (1, 5, 10, 50, 100))
        self.would_do = would_do
        self.tally = Tally(suggestion)

    def typed(self, text: str) -> bool:
        return self.tally.type(text)

    def outcome(self) -> Position | None:
        return self.would_do(self.tally.value).after if self.would_do and self.tally.value else None

    def head(self) -> Iterable[Row]:
        yield from super().head()
        counted = " + ".join(f"{count}×{size:,}" for size, count in sorted(self.tally.notes.items())[::-1])
        remark = note("", "\n".join(filter(None, [self.remark(self.tally.value), counted])))
        amount, eraser = self.tally.display(self.money), self.tally.eraser(12)
        if self.size == Size.NARROW:
            yield from [Row([amount, eraser], 4), Row([remark], 2, tight=True)]
        else:
            yield Row([remark, amount, eraser], stretch="sum")

    def other_keys(self) -> Sequence[Cell]:
        return self.extras

    def _commits(self) -> list[Cell]:
        main = None if any(key.hotkey for key in self.other_keys()) else self.commits[0]
        return [self._commit(commit, first=commit is main) for commit in self.commits]

    def body(self) -> Iterable[Row]:
        keys, notes = self.tally.pad(), [self._note(size) for size in self.notes]
        if self.size == Size.NARROW:
            yield Row(notes, grid=Grid(TARGET_WIDTH))
            return
        notes += [gap()] * (8 - len(notes))
        for row, last in enumerate([*self._commits(), *self.other_keys(), gap(), gap(), gap()][:4]):
            cells = [*keys[3 * row : 3 * row + 3], gap(1), *notes[2 * row : 2 * row + 2], gap(1)]
            yield Row([*cells, replace(last, weight=2)], stretch="keys")

    def foot(self) -> Iterable[Row]:
        """On a phone, the digits and the commit, so that they stay under the thumb."""
        if self.size == Size.NARROW:
            rows = [*in_rows(self.tally.pad(), 3), Row([*self.other_keys(), *self._commits()])]
            yield from (replace(row, stretch="keys", growth=1) for row in rows)

    def _note(self, size: int) -> Cell:
        label = f"+{dollars(size) if self.money else size}"
        return button(
            label, partial(self.tally.add, size), look=BANKNOTE if self.money else KEY, repeats=True
        )

    def _commit(self, commit: Commit, first: bool) -> Cell:
        def tap() -> None:
            commit.take(self.tally.taken())

        return button(commit.label, tap, commit.detail, PRIMARY, hotkey="enter" if first else "", icon="")
