"""The sheet that lists what waits for the Banker."""

from collections.abc import Iterable

from screens.kit.cells import Row, Size, button, note, paragraph
from screens.kit.colours import PANEL
from screens.sheets.base.sheet import Sheet
from screens.sheets.phones.waiting import Item, waiting
from screens.sheets.session import Session


class InboxSheet(Sheet):
    """The list of all that waits, each with its Decline and its Approve."""

    def __init__(self, session: Session) -> None:
        super().__init__(session, "From the phones", "Nothing is entered until you approve it")

    def _rows(self, item: Item) -> list[Row]:
        words = note(item.words, item.detail, "" if item.plain else "warn", PANEL)
        buttons = [
            button("Decline", item.decline, name=f"decline {item.key}", width=9),
            item.agree_button(11),
        ]
        return self.captioned(words, buttons, "") if self.size == Size.NARROW else [Row([words, *buttons], 5)]

    def body(self) -> Iterable[Row]:
        rows = [row for item in waiting(self.session) for row in self._rows(item)]
        return rows or paragraph("Nothing is waiting.")
