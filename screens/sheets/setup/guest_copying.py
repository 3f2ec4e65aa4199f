"""The step of a served game's set-up in which guests copy the cards on their phones."""

from collections.abc import Sequence

from banker.actions.card_forms import has_blanks
from banker.words import counted
from screens.kit.cells import Cell, button
from screens.kit.colours import PRIMARY
from screens.sheets.books.codes import LinkSheet
from screens.sheets.host import Served
from screens.sheets.session import Session
from screens.sheets.setup.box_editor import BoxEditor


class GuestCopyingSheet(LinkSheet):
    """The players' code, and how much of the box is still to copy."""

    def __init__(self, session: Session, served: Served) -> None:
        super().__init__(session, served, "players")
        self.title, self.subtitle = "Copy the cards", "Share them out. Each needs your Confirm"
        self.words += " Then tap “Copy a deed's card”."

    def content(self) -> tuple[str, str, Sequence[Cell]]:
        url, words, _ = super().content()
        deeds = self.position.deeds
        done = sum(not has_blanks(self.position, deed) for deed in deeds)
        buttons = [
            button("The box", self.opens(BoxEditor), f"{done} of {counted(len(deeds), 'card')} copied"),
            button("Done", self.session.back, "the rest can wait", PRIMARY, hotkey="enter"),
        ]
        return url, words, buttons
