"""The deed card: the one sheet on which a deed's figures are copied, checked and mended."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial

from banker import accounts
from banker.actions.listing import placeholder_name
from banker.box.suggestions import suggestions, twin_of
from banker.money import dollars
from banker.words import TITLE_LIMIT, listed
from screens.kit.cells import Cell, Row, Size, button
from screens.kit.colours import QUIET
from screens.sheets.base.deed_tile import colour_strip
from screens.sheets.base.text_entry import TextEntrySheet
from screens.sheets.card_options import CardOptions
from screens.sheets.deeds.card_face import (
    CardField,
    card,
    card_rows,
    field_cell,
    key_rows,
    main_key,
    suggestion_cells,
)
from screens.sheets.deeds.card_form import CardFieldsSheet
from screens.sheets.session import Session


def add_unnamed(session: Session, kind: str, name: str | None = None) -> str:
    """Add a deed to the box, under a stand-in name unless one is given, and return its id."""
    return accounts.subject_of(
        session.record_in_box("add-deed", {"kind": kind, "name": name}).transfers[0].item
    )


def continue_with_new_deed(session: Session, added: str, then: Callable[[str], object]) -> None:
    """Call `then` with a deed just added. If that opens its card, mark the card as provisional."""
    then(added)
    if isinstance(session.top, DeedCard) and session.top.key == added:
        session.top.provisional = True


class DeedCard(CardFieldsSheet):
    """A deed drawn as its printed card, with keys beside it. The Banker taps a field and fills it in."""

    asks_name_first = True

    @classmethod
    def open(cls, session: Session, deed: str, options: CardOptions) -> None:
        session.open(cls(session, deed, options))

    @classmethod
    def open_if_incomplete(
        cls, session: Session, deed: str, options: CardOptions, price_needed: bool = True
    ) -> None:
        """Run `options.then` for a deed that is changing hands, first asking any unknown place or price."""
        basics = [*cls.identity, "price"]
        sheet = cls(session, deed, replace(options, wanted=basics if price_needed else cls.identity))
        if sheet.lacking(basics):
            session.open(sheet)
        elif options.then:
            options.then()

    @classmethod
    def add(cls, session: Session, then: Callable[[str], object]) -> None:
        """Ask for a deed that the box does not list, then carry on with its id."""
        kind = session.table.position.box.kinds[0].name

        def take(name: str | None) -> None:
            added = add_unnamed(session, kind, name)
            session.back()
            continue_with_new_deed(session, added, then)

        stand_in = placeholder_name(session.table.position.box, session.table.shared_box(), kind)
        skip = button("No name yet", partial(take, None), stand_in, QUIET, width=16)
        session.open(TextEntrySheet(session, f"The name of the {kind}", take, TITLE_LIMIT, extras=[skip]))

    def _give_up(self) -> None:
        if self.provisional and not self.deed.figures and self.deed.unnamed and self.tally.is_blank:
            self.session.record_in_box("remove-deed", {"deed": self.key})
        self.keep_what_is_typed()
        self.session.back()

    def back_button(self) -> Cell:
        return replace(super().back_button(), tap=self._give_up)

    def _rename(self) -> None:
        def take(name: str) -> None:
            if name != self.deed.name:
                self.session.record_in_box("figure", {"name": f"{self.key}.name", "value": name})
            self.session.unwind(self)

        self.session.open(
            TextEntrySheet(
                self.session,
                f"The name on the card of {self.deed.name}",
                take,
                TITLE_LIMIT,
                "" if self.deed.unnamed else self.deed.name,
            )
        )

    # Drawing

    def heading(self) -> tuple[str, str]:
        current, needed = self._current(), [field.caption.lower() for field in self.lacking(self.wanted)]
        hint = f"Needed now: {listed(needed)}" if needed else "Copy the rest now, or when it matters"
        if not self.lacking([field.key for field in self.fields()]) or self.options.mending:
            hint = "The entries that used a changed figure are offered next"
        asked = current and (
            self.question() or f"What is the {current.caption[0].lower()}{current.caption[1:]}?"
        )
        why = ". ".join(filter(None, [self.options.title, self.options.subtitle or hint]))
        return asked or "Tap a figure to change it", why

    def tools(self) -> Sequence[Cell]:
        return [
            *self.extra_tools,
            *self.options.tools,
            *(() if self.size == Size.NARROW else self._suggestions()),
        ]

    def _current(self) -> CardField | None:
        return next((field for field in self.fields() if field.key == self.field), None)

    def _card_rows(self) -> list[Row]:
        typed = "" if self.tally.is_blank else self.tally.words(money=True)
        cells = {
            field.key: field_cell(
                field, partial(self.go_to, field.key), typed if field.key == self.field else None
            )
            for field in self.fields()
        }
        place = [cells.pop(key) for key in self.identity if key in cells]
        look = colour_strip(self.position, self.deed)
        return card_rows(self.deed.name, look, self._rename, place, list(cells.values()))

    def beside(self) -> Cell | None:
        return None if self.size == Size.NARROW else card(self._card_rows())

    def _keys(self) -> list[Row]:
        return key_rows(self.tally if self._current() else None, self.choices())

    def body(self) -> Iterable[Row]:
        return self._card_rows() if self.size == Size.NARROW else self._keys()

    def foot(self) -> Iterable[Row]:
        if self.size == Size.NARROW:
            if self._current() and not self.choices():  # in a terminal its line may be out of view
                offers = [replace(cell, width=0) for cell in self._suggestions()]
                yield Row([*offers, self.tally.display(money=True)])
            yield from self._keys()
        yield Row(self._ways_on())

    def _suggestions(self) -> list[Cell]:
        if not (current := self._current()) or self.choices():
            return []
        box, deed, key = self.position.box, self.deed, self.figure_key(current.key)
        if self.tally.value is not None:  # what is typed may already disagree with them
            deed = replace(deed, figures={**deed.figures, key: self.tally.value})
        offers = [] if key in deed.figures or current.shown else suggestions(box, deed, key)
        taps = [(dollars(one.value), one.source, partial(self.accept, key, one)) for one in offers]
        if twin := twin_of(box, deed):
            taps.insert(0, ("Same card", f"as {twin.name}", partial(self.copy_from, twin)))
        commits = self.quick_commit and offers and self.lacking([*self.wanted, *self.offered]) == [current]
        return suggestion_cells(taps, self.options.label if commits else "")

    def _ways_on(self) -> list[Cell]:
        options, choices, current = self.options, self.choices(), self._current()
        instead = options.instead and button(
            options.instead[0], partial(self.switch_to, options.instead[1]), look=QUIET
        )
        following = next((one for one in self.lacking(self.offered) if one != current), None)
        offer = f"its {self.table.game.toll}" if following and self.last_wanted() else ""
        onward = button("Next line", self.next_field, offer, name="Next", repeats=True)
        finish = button(options.label, partial(self.finish, options.then))
        if self.last_wanted() and (options.wanted or not self.next_unknown(self.field)):
            finish = main_key(finish, lit=not choices)
        else:
            onward = main_key(onward, lit=not choices)
        return [*([instead] if instead else []), onward, finish]
