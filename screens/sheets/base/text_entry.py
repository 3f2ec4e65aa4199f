"""The sheet on which a name or a few words are typed."""

from collections.abc import Callable, Iterable, Sequence

from screens.kit.cells import Cell, Row, button
from screens.kit.colours import PANEL, PRIMARY
from screens.kit.content import TextBox, TextInput
from screens.sheets.base.sheet import Sheet
from screens.sheets.session import Session


class TextEntrySheet(Sheet):
    """One field and Done. The keyboard is the painter's: the system's in a browser, a grid in a terminal."""

    def __init__(
        self,
        session: Session,
        title: str,
        take: Callable[[str], object],
        limit: int,
        text: str = "",
        extras: Sequence[Cell] = (),
    ) -> None:
        super().__init__(session, title, f"Up to {limit} characters")
        self._key = title, text
        self.take, self.box, self.extra_tools = take, session.draft(self._key, TextBox(text, limit)), extras

    def _done(self) -> None:
        self.take(self.box.text)
        self.session.drafts.pop(self._key, None)

    def buttons(self) -> list[Cell]:
        return [button("Done", self._done, look=PRIMARY, width=12, hotkey="enter")]

    def head(self) -> Iterable[Row]:
        yield from super().head()
        field = Cell(TextInput(self.box, self.title), look=PANEL, label=self.title)
        yield Row([field, *self.buttons()])
