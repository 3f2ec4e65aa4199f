"""The app's state: the game in play, and the stack of open sheets."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Concatenate, ParamSpec, TypeVar

from banker.engine.action import Answers
from banker.engine.position import Position
from banker.engine.report_parts import Moment
from banker.errors import NotPosted
from banker.history.figures import mends_a_figure
from banker.reports.moments import latest_moment
from banker.saves import saved_games
from banker.setbacks import Setbacks
from banker.storage import backups, bugs, data_folder
from banker.table import Replaced, Table
from ledger.failures import Busy, Damaged, LedgerError
from ledger.records import Entry
from screens.kit.cells import Size, Tap, View
from screens.kit.qr import DENSEST
from screens.sheets.backup_scheduler import BackupScheduler
from screens.sheets.base_sheet import BaseSheet
from screens.sheets.game_screens import GameScreens
from screens.sheets.host import Browser, Host, Served
from screens.sheets.preferences import Preferences
from screens.sheets.sheet_stack import SheetStack

P = ParamSpec("P")
T = TypeVar("T")


class Session(SheetStack):
    """The game in play, and the sheets that are open on it.

    Every tap runs through `press`, which turns any failure into a notice. Only the session changes the stack.
    """

    setbacks: Setbacks  # of the game in play

    def __init__(
        self,
        host: Host,
        known: "Mapping[str, GameScreens[Session]]",
        served: Served | None,
        browser: Browser | None,
        scheduler: BackupScheduler,
    ) -> None:
        super().__init__()
        self.host = host
        self.served = served
        self.browser = browser
        self.size, self.qr_version = Size.WIDE, DENSEST  # as the painter last said
        self.presses = 0  # so far
        self.in_use: Table | None = None
        self.playing = False  # as against editing a box before a game
        self.preferences = Preferences()
        self._known = known
        self._looking = False  # at a past game
        self._scheduler = scheduler
        # The position before a figure was mended, until the entries that used it are offered for correction.
        self.before_mending: Position | None = None
        self.moment: Moment | None = None  # that the last entry was, until the next tap or for a few seconds

    @property
    def table(self) -> Table:
        assert self.in_use
        return self.in_use

    @property
    def game_screens(self) -> "GameScreens[Session]":
        return self._known[self.table.game.id]

    @property
    def alone(self) -> bool:
        """Whether the app runs in a tablet's browser, with no computer behind it."""
        return bool(self.browser and self.browser.alone)

    # Games

    def leave(self) -> None:
        """Put the game away, and show the start screen."""
        self.close()
        self._stack = [self.host.start_sheet()]

    def close(self) -> None:
        self.back_up()
        if self.in_use:
            self.in_use.close()
        self.in_use, self.playing, self.before_mending, self.moment = None, False, None, None
        self.drafts.clear()

    def look_at(self, path: Path) -> None:
        """Open a past game. It becomes the game being played only with its next entry."""
        self.resume(path, looking=True)

    def resume(self, path: Path, looking: bool = False) -> None:
        """Open a saved game. Merely opening one never takes Resume from another that is unfinished."""
        try:
            table = Table.open(path)
            looking = looking or table.position.over or saved_games.unfinished() not in (None, path.resolve())
            self.open_game(table, looking)
            if kept := backups.displaced(table.ledger):
                message = "This file no longer holds all that it did. Something may have been copied over it."
                self.open(self.host.trouble_sheet(path, message, kept))
        except Busy:
            raise
        except LedgerError as error:
            self.open(self.host.trouble_sheet(path, str(error)))

    def open_game(self, table: Table, looking: bool = False) -> None:
        self.close()
        self.in_use, self.playing, self.setbacks = table, True, Setbacks(table)
        self._scheduler.begin(table)
        self._stack = [self.game_screens.home(self)]
        self.top.follow_up(None)
        self._looking = looking
        if looking:
            saved_games.note_seen(table)
        else:
            saved_games.note_played(table)
        # Any other game is followed from its next entry, so that a look at an old one moves no phone.
        if self.served and (table.head.number == 1 or table.practice or not self.served.phones.showing):
            self.served.phones.follow(table)

    def start_over(self) -> None:
        """Reopen the game if storing failed and its file lost entries, so that only stored ones are shown."""
        table = self.in_use
        path = table and table.ledger.path
        if table and path and saved_games.summary(path).last == (table.head.number, table.head.request):
            return
        self.leave()
        if path and data_folder.is_there(path):
            self.look_at(path)
        self.host.announce_entries()

    def edit_box(self, table: Table) -> None:
        """Edit a box with no game in play."""
        self.close()
        self.in_use = table

    def posted(self, before: Position, stay: BaseSheet | None) -> None:
        """After an entry, return to `stay` or home. Home then opens any sheet that the entry calls for."""
        self._note_entry(before)
        self.moment = latest_moment(self.table.head, self.table.position)
        if not stay or stay in self._stack:
            self.unwind(stay)
        self._stack[0].follow_up(before)

    def record_in_box(self, verb: str, answers: Answers) -> Entry:
        """Record a box figure. That is allowed even after the end, so no warning is shown."""
        before = self.table.position
        entry = self.table.act(verb, answers, override=True)
        self._note_entry(before)
        return entry

    def _note_entry(self, before: Position) -> None:
        self.notice, entry = self.table.trouble, self.table.head
        self.drafts.clear()
        if self._looking:
            self._looking = False
            saved_games.note_played(self.table)
        if self.playing and not entry.target and mends_a_figure(entry.facts):
            self.before_mending = self.before_mending or before

    def _offer_to_mend(self) -> None:
        if self.before_mending and not any(sheet.edits_box for sheet in self._stack):
            before, self.before_mending = self.before_mending, None
            if entries := self.table.users_of_figures(before):
                self.host.offer_to_mend(entries)

    def let_go(self) -> None:
        """Close the game's file until it is next needed. Windows cannot move or delete one that is open."""
        self.back_up()
        if self.in_use and self.in_use.ledger.path:
            self.in_use.ledger.let_go()

    def back_up(self) -> None:
        if self.in_use:
            self._scheduler.back_up(self.in_use)

    def hear_of_backups(self) -> bool:
        """Tell of any finished backup that failed or found damage. True if the screen has changed."""
        ribbon, faults = self._ribbon, list(self._scheduler.faults())
        for path, error in faults:
            if isinstance(error, Damaged):
                self.open(self.host.trouble_sheet(path, str(error)))
            else:
                self._tell_of(error)
        return bool(faults) or ribbon != self._ribbon

    @property
    def _ribbon(self) -> str:
        if self.playing and self.table.practice:
            return "Practice"
        return "No backup" if self.playing and self.table.ledger.path in self._scheduler.failing else ""

    def catch_up(self) -> bool:
        """Take in what another tab has posted. True if there was anything."""
        if not self.in_use:
            return False
        before = self.table.position
        try:
            with self.table.ledger.without_waiting():
                if not self.table.refresh():
                    return False
        except Busy:
            return False  # the next pulse looks again
        self.drafts.clear()
        self.moment = latest_moment(self.table.head, self.table.position)
        self.drop_what_has_gone(before)
        self.host.announce_entries()
        return True

    def drop_what_has_gone(self, before: Position) -> None:
        """If a player or a deed has been removed, close every sheet that could be about one."""
        now = self.table.position
        if set(before.players) - set(now.players) or before.box.deeds.keys() - now.box.deeds.keys():
            self.unwind(next((sheet for sheet in self._stack if sheet.overview), None))

    def opens(
        self, sheet: "Callable[Concatenate[Session, P], BaseSheet]", /, *args: P.args, **kwargs: P.kwargs
    ) -> Tap:
        """A tap that opens a sheet."""
        return lambda: self.open(sheet(self, *args, **kwargs))

    # What a painter asks

    @property
    def palette(self) -> str:
        own = (sheet.palette for sheet in reversed(self._stack) if sheet.palette)
        return next(own, self.in_use.game.id if self.in_use else "")

    @property
    def daylight(self) -> bool:
        return self.preferences.daylight

    @property
    def sound(self) -> bool:
        return self.preferences.sound

    @property
    def in_play(self) -> bool:
        return self.playing and not self.table.position.over

    def show(self, draw: Callable[[View], T]) -> T:
        """Close the sheets that no longer apply, and draw the top one. If that fails, a notice says why."""
        try:
            while not self.top.applies():
                self.back()
            return draw(self.view())
        except Busy as error:
            self.unwind()
            self._tell_of(error)
        except LedgerError as error:
            self._give_up(error)
        except Exception as error:
            self.notice = self._bug(error)
            if self.depth:
                self.unwind()
            else:
                self.leave()
        return draw(self.top.view())

    def view(self) -> View:
        """The top sheet, with any news from the phones. It opens, closes, announces and stores nothing."""
        view = self.top_view((self.size, self.in_use and self.table.head.number))
        has_room = any(cell.spare for row in (*view.head, *view.foot) for cell in row.cells)
        message = self.host.message() if has_room else None
        moment = self.moment if self.in_play else None  # the final screen is the moment of a win
        headline = moment and self.game_screens.headline(moment)
        return view._replace(message=message, ribbon=self._ribbon, moment=headline)

    def _tell_of(self, error: Exception) -> None:
        self.notice = data_folder.without_folders(
            str(error), self.in_use.ledger.path if self.in_use else None
        )

    def _bug(self, error: Exception) -> str:
        return bugs.report(error, "More, under Keeping" if self.alone else "")

    def _give_up(self, error: LedgerError) -> None:
        """Close a game whose file cannot be played on, and say why."""
        path = self.in_use and self.in_use.ledger.path
        if self.in_use:
            self._scheduler.give_up_on(self.in_use)
        self.leave()
        kept = error.kept if isinstance(error, Replaced) else None
        self.open(self.host.trouble_sheet(path or Path(), str(error), kept))

    def press(self, tap: Tap) -> None:
        self.notice, self.moment = "", None
        self.presses += 1
        self.guarded(tap)
        self.guarded(self.host.announce_entries)  # before the paint, so that the phones need not wait for it
        self.guarded(self._offer_to_mend)

    def guarded(self, work: Callable[[], object]) -> bool:
        """Do some work, and show any failure instead of raising it. True if it failed or returned true."""
        try:
            return bool(work())
        except (Replaced, Damaged) as error:
            if self.playing:
                self._give_up(error)
            else:
                self._tell_of(error)
        except (NotPosted, LedgerError) as error:
            self._tell_of(error)
        except OSError as error:
            self.notice = f"{Path(error.filename or 'A file').name} could not be used: {error.strerror}."
        except Exception as error:
            self.notice = self._bug(error)
        return True

    def typed(self, text: str) -> bool:
        taken = self.guarded(lambda: self.top.typed(text))
        self.guarded(self.host.announce_entries)  # a key may answer an action's last question
        return taken
