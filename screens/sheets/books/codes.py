"""Sheets with a QR code: the players' link, and statements that need no network."""

from collections.abc import Iterable, Sequence

from banker.reports.statement import player_text, shared_text
from screens.kit import qr
from screens.kit.cells import Cell, Row, Size, button, paragraph, stack
from screens.kit.colours import PRIMARY
from screens.kit.content import QrCode
from screens.sheets.base.sheet import Menu, Sheet
from screens.sheets.host import Served
from screens.sheets.session import Session

_PLAIN_START = "Banker statement"  # iPhones are reported to take text that starts "Word:" for a link


class CodeSheet(Sheet):
    """A QR code with some words. On a wide screen all else is beside it, so that it can be tall."""

    def content(self) -> tuple[str, str, Sequence[Cell]]:
        """The code's text, the words beside it, and any buttons."""
        raise NotImplementedError

    @property
    def title_beside(self) -> bool:
        return self.size == Size.WIDE

    def head(self) -> Iterable[Row]:
        return () if self.title_beside else super().head()

    def body(self) -> Iterable[Row]:
        text, words, buttons = self.content()
        code, beside = Cell(QrCode(text), label="A QR code"), paragraph(words)
        if self.size != Size.WIDE:
            return [Row([code]), *beside]
        top = super().head() if self.title_beside else ()
        return [Row([code, stack([*top, *([Row(buttons)] if buttons else []), *beside])])]

    def foot(self) -> Iterable[Row]:
        buttons = self.content()[2]
        return [Row(buttons)] if buttons and self.size != Size.WIDE else ()


_LINKS = {
    "players": ("Players' phones", "with a phone on the same Wi-Fi, and pick your name."),
    "board": ("The display", "with a spare tablet on the same Wi-Fi, or type the link into a television."),
    "report": ("The report, for a phone", "with a phone on the same Wi-Fi, to read the report."),
}


class LinkSheet(CodeSheet):
    """The link to a served page, and what to do with it."""

    def __init__(self, session: Session, served: Served, page: str) -> None:
        title, purpose = _LINKS[page]
        super().__init__(session, title)
        path = session.table.ledger.path
        self.url = served.link(served.phones.share_report(path) if path and page == "report" else page)
        self.words = f"Scan this {purpose}"
        if not served.lan:
            self.words = "This link works only on this computer. For phones, start “banker serve --lan”."

    @property
    def title_beside(self) -> bool:
        """Whether the title is beside the code.

        In a browser it stays on top, since a phone's claim to a seat appears in its row.
        """
        return super().title_beside and not self.session.browser

    def content(self) -> tuple[str, str, Sequence[Cell]]:
        return self.url, f"{self.words}\n\n{self.url}", ()


def link_sheet(session: Session, page: str = "players") -> Sheet:
    """The QR code of a served page's link, or how to start the server if there is none."""
    if session.served:
        return LinkSheet(session, session.served, page)
    text = (
        "Phones need Banker to be on your network. Start it with “banker serve --lan”, and this sheet "
        "shows a code to scan. With no network, use More, Rare cases, Statement."
    )
    return Menu(session, _LINKS[page][0], lambda: (), text)


class StatementSheet(CodeSheet):
    """The position as plain text in QR codes, a page at a time: each player, then the table."""

    def __init__(self, session: Session) -> None:
        super().__init__(session, "Statement")
        self.page = 0

    def _pages(self) -> list[str]:
        position, limit = self.position, qr.capacity(self.session.qr_version)
        parts = [(self.name(player), player_text(position, player)) for player in position.in_game]
        parts.append(("The table", shared_text(position)))
        texts = [(label, "\n".join([_PLAIN_START, *part])) for label, part in parts if part]
        return [page for label, text in texts for page in qr.split(text, limit, label)]

    def heading(self) -> tuple[str, str]:
        count = len(self._pages())
        return f"Statement {min(self.page + 1, count)} of {count}", ""

    def content(self) -> tuple[str, str, Sequence[Cell]]:
        pages = self._pages()
        page = min(self.page, len(pages) - 1)
        previous = button("Previous", self.sets("page", page - 1) if page else None)
        more = self.sets("page", page + 1) if page + 1 < len(pages) else None
        words = f"Plain text, for a camera or a QR app, with no network.\n\n{pages[page]}"
        return pages[page], words, [previous, button("Next", more, look=PRIMARY, hotkey="enter")]
