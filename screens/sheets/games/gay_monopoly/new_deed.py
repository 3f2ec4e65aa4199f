"""The card of a deed that the box does not list."""

from collections.abc import Callable, Iterable
from functools import partial

from banker.accounts import BANK
from banker.actions.listing import placeholder_name
from banker.box.model import Deed
from banker.games.gay_monopoly.contents import DISCO, STREET, UTILITY
from screens.kit.cells import Cell, Row, Size, button
from screens.sheets.base.deed_picker import deed_button
from screens.sheets.base.deed_tile import NO_COLOUR
from screens.sheets.base.sheet import Menu, Sheet
from screens.sheets.base.tally import Tally
from screens.sheets.deeds.card_face import CardField, card, card_rows, field_cell, key_rows
from screens.sheets.deeds.deed_card import add_unnamed, continue_with_new_deed
from screens.sheets.games.gay_monopoly.colouring import give_colour, swatches
from screens.sheets.session import Session


class NewDeedSheet(Sheet):
    """A blank card for a new deed. The Banker taps a street's colour, or says what other kind it is."""

    def __init__(self, session: Session, then: Callable[[str], object]) -> None:
        super().__init__(session, "A deed that is not listed", "Tap its colour. Its name can wait")
        self.then = then
        self._name = placeholder_name(self.position.box, self.table.shared_box(), STREET.name)

    def _add(self, kind: str, colour: str | None = None) -> None:
        """Add a deed, but first offer any like it that has no name yet: those are easily added twice."""
        position = self.position
        colours = {key: group.colour for key, group in position.box.groups.items()}
        alike = [
            deed_button(position, deed, partial(self._pick, deed.id), "on the board")
            for deed in position.deeds_of(BANK)
            if deed.unnamed and (deed.kind, colours.get(deed.group or "")) == (kind, colour)
        ]
        if alike and self.session.playing:
            choices = [*alike, button("A new one", partial(self._add_new, kind, colour))]
            self.session.open(Menu(self.session, "Is it one that has no name yet?", lambda: choices))
        else:
            self._add_new(kind, colour)

    def _close(self) -> None:
        self.session.unwind(self)
        self.session.back()

    def _pick(self, deed: str) -> None:
        self._close()
        self.then(deed)

    def _add_new(self, kind: str, colour: str | None) -> None:
        added = add_unnamed(self.session, kind)
        self._close()
        carry_on = partial(continue_with_new_deed, self.session, added, self.then)
        if colour:
            give_colour(self.session, added, colour, carry_on)
        else:
            carry_on()

    def _keys(self) -> list[Row]:
        others = [
            button(f"A {kind}", partial(self._add, kind), name=kind) for kind in (DISCO.name, UTILITY.name)
        ]
        return [*key_rows(Tally(), swatches(partial(self._add, STREET.name))), Row(others)]

    def beside(self) -> Cell | None:
        blank = Deed("", self._name, STREET)
        place = [
            field_cell(CardField("group", "Colour", ""), None, ""),
            field_cell(CardField("size", "Size of its group", ""), None),
        ]
        lines = [field_cell(CardField(key, blank.caption(key), ""), None) for key in ("price", "rent-0")]
        return (
            None if self.size == Size.NARROW else card(card_rows(blank.name, NO_COLOUR, None, place, lines))
        )

    def body(self) -> Iterable[Row]:
        return self._keys()
