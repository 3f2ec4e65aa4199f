"""Picking a bundle out of what someone holds."""

from collections.abc import Callable, Iterable
from functools import partial

from banker import accounts
from banker.accounts import BANK, CASH, KITTY
from banker.bundles import Bundle, bundle_words, countable, holdings, item_words
from banker.money import dollars
from banker.statement import deed_words
from screens.desk import Desk
from screens.kit.cells import Cell, Row, button, grid, note, toggle
from screens.kit.colours import PRIMARY
from screens.sheets.keypad import Commit, Keypad
from screens.sheets.sheet import Sheet


class Picker:
    def __init__(self, sheet: Sheet, holder: str, bundle: Bundle | None = None) -> None:
        self.sheet, self.holder = sheet, holder
        self.bundle = dict(bundle or {})
        self._offered = list(self.bundle)  # in a correction, the holder may no longer have these

    def cells(self) -> list[Cell]:
        position = self.sheet.position
        issued = countable(position).values() if self.holder == BANK else [CASH]
        held = holdings(position, self.holder) if self.holder != KITTY else {}
        return [self._cell(item) for item in dict.fromkeys([*issued, *held, *self._offered])]

    def _cell(self, item: str) -> Cell:
        position, name, chosen = self.sheet.position, f"{self.holder} {item}", self.bundle.get(item, 0)
        if deed := accounts.kind_of(item) == "deed" and position.box.deeds.get(accounts.subject_of(item)):
            return toggle(
                deed_words(position, deed), partial(self._set, item, 1 - chosen), bool(chosen), name=name
            )
        free = None if self.holder == BANK else position.free(self.holder, item)
        tap = partial(self._set, item, 1 - bool(chosen)) if free == 1 else partial(self._ask, item, free)
        detail = "" if free is None else f"has {dollars(free) if item == CASH else format(free, ',')}"
        label = item_words(position, item, chosen)
        if not chosen:
            label = "Cash" if item == CASH else label.removeprefix("0 ")
        return toggle(
            label[0].upper() + label[1:] if ":" not in item else label, tap, bool(chosen), detail, name
        )

    def _set(self, item: str, quantity: int) -> None:
        self.bundle = {key: count for key, count in {**self.bundle, item: quantity}.items() if count}
        self.sheet.desk.unwind(self.sheet)

    def _ask(self, item: str, free: int | None) -> None:
        take = partial(self._set, item)
        extras = [button("All", partial(take, free), f"{free:,}")] if free else []
        extras.append(button("None", partial(take, 0)))
        title, desk = "How much cash?" if item == CASH else "How many?", self.sheet.desk
        desk.open(Keypad(desk, title, [Commit("OK", take)], money=item == CASH, extras=extras))


class BundleSheet(Sheet):
    def __init__(
        self,
        desk: Desk,
        title: str,
        holder: str,
        take: Callable[[Bundle], object],
        bundle: Bundle | None = None,
    ) -> None:
        super().__init__(desk, title, f"From {desk.table.position.name(holder)}")
        self.picker, self.take = Picker(self, holder, bundle), take

    def body(self, width: int) -> Iterable[Row]:
        return grid(self.picker.cells(), width, 21)

    def foot(self, width: int) -> Iterable[Row]:
        bundle = self.picker.bundle
        done = button("Done", lambda: self.take(dict(bundle)), look=PRIMARY, width=16, hotkey="enter")
        yield Row([note(f"Chosen: {bundle_words(self.position, bundle)}"), done])
