"""The box editor: every deed with how much of it is known, the stock board, and the cards drawn so far."""

from collections.abc import Iterable, Sequence
from functools import partial

from banker.actions.cards import shape_words
from banker.box.drawn_cards import Card
from banker.box.model import Deed
from banker.table import REMEMBERING
from screens.deeds.deed_card import Errand
from screens.deeds.deed_picker import deed_button, deed_rows
from screens.desk import Desk
from screens.games.oneupmanship.ladders import company_cells
from screens.kit.cells import Cell, Row, button, grid, paragraph
from screens.kit.colours import DANGER
from screens.sheets.flow import Flow
from screens.sheets.preview import preview
from screens.sheets.sheet import Menu, Sheet


def edit_deed(desk: Desk, deed: str) -> None:
    remove = Flow(desk, "remove-deed", {"deed": deed}, desk.top, confirm=True)
    owned = desk.table.position.owner(deed) in desk.table.position.players
    tools = [] if owned else [remove.button("Remove", look=DANGER, width=10)]
    desk.open(desk.deed_card(desk, deed, Errand(), tools))


class BoxEditor(Sheet):
    overview = True

    def __init__(self, desk: Desk) -> None:
        remembered = desk.table.position.fact("kind") == REMEMBERING
        whose = "Changes are kept for later games" if remembered else "Changes are for this game alone"
        super().__init__(desk, f"The box: {desk.table.game.title}", whose)
        self._checked = (0, False)

    def tools(self) -> Sequence[Cell]:
        desk = self.desk
        text = "These have a button on the Card sheet. Tap one to forget it."
        cards = self.opens(Menu, "Cards drawn so far", lambda: map(self._card, self.position.box.cards), text)
        return [
            *self._update(),
            button("Cards", cards if self.position.box.cards else None, width=9),
            button("Add a deed", partial(desk.deed_card.add, desk, partial(edit_deed, desk)), width=14),
        ]

    def _update(self) -> list[Cell]:
        """An older game may lack what has been typed in since it began."""
        if self._checked[0] != self.table.head.number:
            self._checked = self.table.head.number, bool(preview(self.table, "update-box", {}).proposal)
        update = Flow(self.desk, "update-box", {}, self, confirm=True)
        return [update.button("Catch up", "with later games", width=18)] if self._checked[1] else []

    def closed(self) -> None:
        if not self.desk.home:  # it was opened before a game, on a workbench
            self.desk.close()

    def body(self, width: int) -> Iterable[Row]:
        if companies := company_cells(self):
            yield from paragraph("Stock board", width, "dim")
            yield from grid(companies, width, 21)
            yield from paragraph("Deeds", width, "dim")
        yield from deed_rows([self._deed(deed) for deed in self.position.deeds], width)

    def _deed(self, deed: Deed) -> Cell:
        unknown = len(self.position.box.unknown_keys(deed))
        detail = f"{unknown} unknown" if unknown else "complete"
        return deed_button(self.position, deed, partial(edit_deed, self.desk, deed.id), detail)

    def _card(self, card: Card) -> Cell:
        forget = partial(self.desk.learn, "forget-card", {"card": card.id})
        return button(card.figures, forget, shape_words(self.position, card.shape), name=card.id)
