"""The box editor: every deed with how much of it is known, the game's own figures, and the cards drawn."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial

from banker.accounts import BANK, KEEPER
from banker.actions.cards import shape_words
from banker.box.model import Deed
from banker.preview import preview
from screens.kit.cells import Cell, Row, button, grid, paragraph
from screens.kit.colours import QUIET
from screens.sheets.base.deed_picker import deed_button, deed_rows, edit_deed, unlisted_button
from screens.sheets.base.flow import Flow
from screens.sheets.base.sheet import Menu, Sheet
from screens.sheets.session import Session
from screens.sheets.setup.file_sheets import BoxFileSheet


class BoxEditor(Sheet):
    """The box's deeds and figures. The Banker taps one to edit it, or adds a deed."""

    overview = True

    def __init__(self, session: Session) -> None:
        remembered = session.table.shares_box
        whose = "Changes are kept for later games" if remembered else "Changes are for this game alone"
        super().__init__(session, f"The box: {session.table.game.title}", whose)

    def tools(self) -> Sequence[Cell]:
        session = self.session
        text = "These have a button on the Card sheet. Tap one to forget it."
        cards = self.opens(Menu, "Cards drawn so far", self._cards, text)
        add = partial(session.game_screens.deed_card.add, session, self._edit)
        return [
            *self._catch_up_cells(),
            button("Cards", cards if self._cards() else None, look=QUIET, width=9),
            button("File", self.opens(BoxFileSheet), look=QUIET, width=8),
            replace(unlisted_button(session, add, "Add a deed", ""), width=16),
        ]

    def _catch_up_cells(self) -> list[Cell]:
        """The Catch up button, if this game lacks what has been typed into the box since it began."""
        if not preview(self.table, "update-box", {}).proposal:
            return []
        update = Flow(self.session, "update-box", {}, self, confirm=True)
        return [update.button("Catch up", "with later games", width=18)]

    def closed(self) -> None:
        if not self.session.playing:  # the box was opened on its own, with no game
            self.session.close()

    def body(self) -> Iterable[Row]:
        if own := self.session.game_screens.box_cells(self.session):
            yield from paragraph(self.table.game.prices_title, "dim")
            yield from grid(own, 21)
            yield from paragraph("Deeds", "dim")
        yield from deed_rows([self._deed(deed) for deed in self.position.deeds], self.size)

    def _edit(self, deed: str) -> None:
        remove = Flow(self.session, "remove-deed", {"deed": deed}, self, confirm=True)
        edit_deed(self.session, deed, remove if self.position.owner(deed) == BANK else None)

    def _deed(self, deed: Deed) -> Cell:
        unknown = len(self.position.box.unknown_keys(deed))
        detail = f"{unknown} unknown" if unknown else "complete"
        return deed_button(self.position, deed, partial(self._edit, deed.id), detail)

    def _cards(self) -> list[Cell]:
        box = self.position.box
        known = {card.id: (card.figures, shape_words(self.position, card.shape)) for card in box.cards}
        known |= {f"{KEEPER}.{key}": (name, "A card to keep") for key, name in box.keepers.items()}
        return [
            button(text, partial(self.session.record_in_box, "forget-card", {"card": key}), detail, name=key)
            for key, (text, detail) in known.items()
        ]
