"""Where the games are when Banker runs in a browser alone, and how not to lose them."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial

from banker.saves import archive
from banker.storage import bugs
from screens.kit.cells import Cell, Row, button, list_cell, note, paragraph, topics
from screens.kit.colours import KEY, PRIMARY, Look
from screens.kit.content import ListRow
from screens.sheets.base.sheet import Sheet
from screens.sheets.books.exporting import ExportSheet, save_everything
from screens.sheets.session import Session

_ADVICE = (
    (
        "When they can go",
        "Clearing this site's data clears them, and so does closing a private tab. Unless it has promised "
        "not to, a browser may also clear them when the tablet is short of space; and Safari does after "
        "a week of browsing without a visit here.",
    ),
    (
        "Add Banker to the Home Screen",
        "On an iPad, tap Share, then Add to Home Screen. On Android, open the browser's menu and choose "
        "Install or Add to Home screen. An iPad's Home Screen has its own storage, so do this before the "
        "first game, or carry your games over as files.",
    ),
    (
        "Keep a copy",
        "Save everything puts all games and boxes in one file. Open a file, on the start screen, merges it "
        "back in, here or on another device. Export, then Game file, saves one game.",
    ),
)
STAYING_AWAKE = (
    "This browser cannot keep the screen awake. In the tablet's display settings, set Auto-Lock or "
    "Screen timeout to its longest."
)
_OFFLINE = {
    True: "Ready to use with no network",
    False: "Not ready to use with no network: connect to one, and Banker will fetch what it lacks",
    None: "Checking that it will open with no network",
}


def _promised(session: Session) -> bool:
    return bool(session.browser and session.browser.promised)


def _state(session: Session) -> str:
    if _promised(session):
        return "Games are kept in this browser, which has promised not to clear them"
    return "Games are kept in this browser, which may clear them"


def everything_button(session: Session, look: Look = KEY) -> Cell:
    return button("Save everything", partial(save_everything, session), "in one file", look, width=19)


def storage_rows(session: Session) -> Iterable[Row]:
    """The start screen's lines on whether the games and the app will be kept, and the screen stay awake."""
    assert session.browser
    ready = session.browser.ready_offline
    colour = "dim" if _promised(session) and ready is not False else "warn"
    state = list_cell(
        ListRow(_state(session), _OFFLINE[ready], end="opens", ink=colour),
        session.opens(StorageSheet),
        "Keeping",
    )
    if session.browser.sleeps:
        yield from paragraph(STAYING_AWAKE, "warn")
    yield Row([state, *([everything_button(session)] if archive.has_anything() else [])])


def copy_offer(session: Session) -> Iterable[Row]:
    """An offer to save everything after a game, if it is only in a browser that may clear it."""
    if session.alone and not (_promised(session) or session.table.practice):
        yield Row(
            [
                note(_state(session), "A file of your own is safe from that", "warn"),
                everything_button(session),
            ]
        )


class StorageSheet(Sheet):
    """Advice on keeping games safe in a browser's storage."""

    def heading(self) -> tuple[str, str]:
        return "Keeping your games", _state(self.session)

    def body(self) -> Iterable[Row]:
        return topics(_ADVICE)

    def foot(self) -> Iterable[Row]:
        browser, bug, cells = self.session.browser, bugs.latest(), []
        if browser and bug.exists():
            offer = partial(browser.offer, bug.name, "text/plain", bug.read_bytes())
            cells.append(button("The last bug", offer, "its details, as a file"))
        if self.session.playing:
            cells.append(button("Export", self.opens(ExportSheet), "this game"))
        return self.button_rows([*cells, replace(everything_button(self.session, PRIMARY), width=0)])
