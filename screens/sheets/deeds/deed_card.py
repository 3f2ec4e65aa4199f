"""The deed card: the one sheet on which a deed's figures are copied, checked and mended."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial

from banker import accounts
from banker.actions.listing import placeholder_name
from banker.box.suggestions import suggestions, twin_of
from banker.money import dollars
from banker.words import TITLE_LIMIT, listed
from screens.kit.cells import Cell, Row, Size, button, gap, note
from screens.sheets.base.deed_tile import colour_strip
from screens.sheets.base.text_entry import TextEntrySheet
from screens.sheets.card_options import CardOptions
from screens.sheets.deeds.card_face import (
    CardField,
    card_rows,
    field_cell,
    key_rows,
    main_key,
    strip_cell,
    suggestion_cells,
)
from screens.sheets.deeds.card_form import CardFieldsSheet
from screens.sheets.session import Session

_AMOUNT_WIDTH, _NARROW_AMOUNT_WIDTH = 22, 14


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

    @classmethod
    def open(cls, session: Session, deed: str, options: CardOptions) -> None:
        session.open(cls(session, deed, options))

    @classmethod
    def open_if_incomplete(
        cls, session: Session, deed: str, options: CardOptions, price_needed: bool = True
    ) -> None:
        """Run `options.then` for a deed that is changing hands, first asking any unknown place or price."""
        basics = [*cls.identity, "price"]
        card = cls(session, deed, replace(options, wanted=basics if price_needed else cls.identity))
        if card.lacking(basics):
            session.open(card)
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
        skip = button("No name yet", partial(take, None), stand_in, width=16)
        session.open(TextEntrySheet(session, f"The name of the {kind}", take, TITLE_LIMIT, extras=[skip]))

    def _give_up(self) -> None:
        if self.provisional and not self.deed.figures and self.deed.unnamed:
            self.session.record_in_box("remove-deed", {"deed": self.key})
        if self.tally.value is not None:  # it may be only half typed
            self.session.notice = f"The {dollars(self.tally.value)} that you were typing was not kept."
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
                "The name on the card",
                take,
                TITLE_LIMIT,
                "" if self.deed.unnamed else self.deed.name,
            )
        )

    # Drawing

    def heading(self) -> tuple[str, str]:
        needed = [field.caption.lower() for field in self.lacking(self.wanted)]
        hint = f"Needed now: {listed(needed)}" if needed else "Copy the rest now, or when it matters"
        if not self.lacking([field.key for field in self.fields()]) or self.options.mending:
            hint = "Tap a figure to change it. The entries that used it are offered next"
        return self.options.title or self.deed.name, self.options.subtitle or hint

    def tools(self) -> Sequence[Cell]:
        """The amount being typed stands here too, in large digits."""
        typing = [self.tally.display(money=True, width=_AMOUNT_WIDTH)] if self.size != Size.NARROW else []
        return [*self.options.tools, *(typing if self.field and not self.choices() else [])]

    def _current(self, fields: Sequence[CardField]) -> CardField | None:
        return next((field for field in fields if field.key == self.field), None)

    def body(self) -> Iterable[Row]:
        fields = self.fields()
        current = self._current(fields)
        typed = "" if self.tally.value is None else dollars(self.tally.value)
        cells = [
            field_cell(field, partial(self.go_to, field.key), typed if field is current else None)
            for field in fields
        ]
        strip = strip_cell(
            self.deed.name, "Tap to rename", colour_strip(self.position, self.deed), self._rename
        )
        keys = self._keys(current) if self.size == Size.WIDE else ()
        return card_rows(strip, cells, fields.index(current) if current else 0, keys, self.size)

    def foot(self) -> Iterable[Row]:
        if self.size == Size.WIDE:
            return
        current = self._current(self.fields())
        if self.size == Size.NARROW and current and not self.choices():  # its field may be out of view
            yield Row([note(current.caption), self.tally.display(money=True, width=_NARROW_AMOUNT_WIDTH)])
        yield from (replace(row, stretch="keys", growth=1) for row in self._keys(current))

    def _suggestions(self, current: CardField | None) -> list[Cell]:
        if not current or self.choices():
            return [note(self.question() if current else "Tap a figure on the card to change it.")]
        box, deed, key = self.position.box, self.deed, self.figure_key(current.key)
        if self.tally.value is not None:  # what is typed may already disagree with them
            deed = replace(deed, figures={**deed.figures, key: self.tally.value})
        offers = [] if key in deed.figures or current.shown else suggestions(box, deed, key)
        taps = [(dollars(one.value), one.source, partial(self.accept, key, one)) for one in offers]
        if twin := twin_of(box, deed):
            taps.insert(0, ("Same card", f"as {twin.name}", partial(self.copy_from, twin)))
        commits = self.quick_commit and offers and self.lacking([*self.wanted, *self.offered]) == [current]
        return suggestion_cells(taps, self.options.label if commits else "")

    def _keys(self, current: CardField | None) -> list[Row]:
        options, choices = self.options, self.choices()
        instead = options.instead and button(options.instead[0], partial(self.switch_to, options.instead[1]))
        following = next((one for one in self.lacking(self.offered) if one != current), None)
        offer = f"its {self.table.game.toll}" if following and self.last_wanted() else ""
        onward = button("Next", self.next_field, offer, repeats=True)
        finish = button(options.label, partial(self.finish, options.then))
        if self.last_wanted() and (options.wanted or not self.next_unknown(self.field)):
            finish = main_key(finish, lit=not choices)
        else:
            onward = main_key(onward, lit=not choices)
        keys = key_rows(self.tally if current else None, choices, [instead or gap(), onward, finish])
        above = self._suggestions(current)
        if not above and self.size != Size.NARROW:
            above = [note("", "Copy it from the card. Later games remember it.")]
        return [Row(above), *keys] if above else keys
