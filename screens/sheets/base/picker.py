"""Picking a bundle out of what someone holds."""

from collections.abc import Callable, Iterable
from functools import partial

from banker import accounts
from banker.accounts import BANK, CASH, KITTY
from banker.engine.bundles import bundle_words, countable, holdings, item_noun, item_words
from banker.engine.draft import Bundle
from banker.engine.position import Position
from banker.errors import Refused
from banker.preview import Preview
from screens.kit.cells import Cell, Row, button, in_rows, note, toggle
from screens.kit.colours import PRIMARY
from screens.sheets.base.deed_picker import another_deed, deed_toggle
from screens.sheets.base.forecasts import forecast_rows
from screens.sheets.base.keypad import Commit, Keypad
from screens.sheets.base.sheet import Sheet
from screens.sheets.session import Session

_MOST_ACROSS, _FORECAST_LINES = 5, 4


class Picker:
    """Buttons for a holder's items, and the bundle picked so far, for a sheet to show.

    It changes `bundle` in place. For an entry of the `past`, today's holdings are no limit.
    """

    def __init__(self, sheet: Sheet, holder: str, bundle: dict[str, int], past: bool = False) -> None:
        self.sheet, self.holder, self.bundle, self._past = sheet, holder, bundle, past
        self.only = ""  # a kind of item
        self._offered = list(self.bundle)  # in a correction, the holder may no longer have these

    def cells(self) -> list[Cell]:
        position = self.sheet.position
        issued = countable(position).values() if self.holder == BANK else [CASH]
        held = holdings(position, self.holder) if self.holder != KITTY else {}
        every = countable(position).values() if self._past and self.only else ()
        items = dict.fromkeys([*issued, *held, *self._offered, *every])
        cells = [self._cell(item) for item in items if self.only in ("", accounts.kind_of(item))]
        if self.holder == BANK and not self.only:
            cells.append(another_deed(self.sheet.session, lambda deed: self._set(accounts.title(deed), 1)))
        return cells

    def detail(self, item: str, free: int | None) -> str:
        plain = free is None or self._past or accounts.kind_of(item) in ("deed", CASH)
        return "" if plain else f"has {free:,}"

    def shortcuts(self, item: str, free: int | None) -> dict[str, int]:
        """Quantities that the keypad offers as buttons."""
        return {"All": free, "None": 0} if free else {"None": 0}

    def _cell(self, item: str) -> Cell:
        position, chosen = self.sheet.position, self.bundle.get(item, 0)
        free = None if self.holder == BANK else position.free(self.holder, item)
        label = item_words(position, item, chosen) if chosen else item_noun(position, item)
        single = accounts.kind_of(item) == "deed"
        tap = (
            partial(self._set, item, int(not chosen))
            if single or free == 1
            else partial(self._ask, item, free)
        )
        if single and (deed := position.box.deeds.get(accounts.subject_of(item))):
            return deed_toggle(position, deed, tap, bool(chosen), f"{self.holder} {item}")
        return toggle(label, tap, bool(chosen), self.detail(item, free), f"{self.holder} {item}")

    def _set(self, item: str, quantity: int) -> None:
        self.bundle[item] = quantity
        if not quantity:
            del self.bundle[item]
        self.sheet.session.unwind(self.sheet)

    def _ask(self, item: str, free: int | None) -> None:
        session, position = self.sheet.session, self.sheet.position

        def too_many(count: int | None) -> str:
            if self._past or free is None or (count or 0) <= free:
                return ""
            return f"{position.subject(self.holder)} has only {item_words(position, item, free)}."

        def take(count: int) -> None:
            if excess := too_many(count):
                raise Refused(excess)
            self._set(item, count)

        shortcuts = self.shortcuts(item, free).items()
        extras = [
            button(label, partial(take, count), f"{count:,}" if count else "") for label, count in shortcuts
        ]
        title = f"{item_noun(position, item)} from {position.name(self.holder)}"
        session.open(
            Keypad(session, title, [Commit("OK", take)], money=item == CASH, remark=too_many, extras=extras)
        )
        session.top.subtitle = self.sheet.heading()[0]


class BundleSheet(Sheet):
    """Asks for a bundle: the Banker picks items from one holder, then taps Done."""

    def __init__(
        self,
        session: Session,
        title: str,
        holder: str,
        take: Callable[[Bundle], object],
        bundle: Bundle | None = None,
        past: bool = False,
    ) -> None:
        super().__init__(session, title, f"From {session.table.position.name(holder)}")
        self._key = title, holder, str(bundle)
        self.picker, self.take = (
            Picker(self, holder, session.draft(self._key, dict(bundle or {})), past),
            take,
        )
        self.would_do: Callable[[Bundle], Preview] | None = None

    def _preview(self) -> Preview:
        return self.would_do(self.picker.bundle) if self.would_do and self.picker.bundle else Preview(None)

    def outcome(self) -> Position | None:
        return self._preview().after

    def body(self) -> Iterable[Row]:
        yield from in_rows(self.picker.cells(), _MOST_ACROSS, stretch="", narrowest=17)
        yield from forecast_rows(self.position, self._preview(), _FORECAST_LINES * bool(self.would_do))

    def _done(self) -> None:
        self.session.drafts.pop(self._key, None)
        self.take(dict(self.picker.bundle))

    def foot(self) -> Iterable[Row]:
        chosen = bundle_words(self.position, self.picker.bundle) if self.picker.bundle else ""
        done = button("Done", self._done, look=PRIMARY, width=16, hotkey="enter")
        yield Row([note(chosen and f"Chosen: {chosen}"), done])
