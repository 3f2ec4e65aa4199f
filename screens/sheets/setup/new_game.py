"""Setting up a game. The last game's players and settings are filled in already."""

from collections.abc import Iterable
from functools import partial

from banker.actions.clock import MINUTES
from banker.actions.house_rules import allowed
from banker.actions.opening import spare_token_note
from banker.actions.seats import FEWEST_PLAYERS, MOST_PLAYERS, check_headcount, player_name
from banker.games.catalogue import GAMES
from banker.money import in_range
from banker.saves import saved_games
from banker.saves.evenings import rematch
from banker.short_game import ShortGame, short_game_of
from banker.storage import data_folder
from banker.table import Table
from banker.words import NAME_LIMIT, counted, printable
from screens.kit.cells import Cell, Row, Size, button, gap, in_rows, note, paragraph, toggle
from screens.kit.colours import PRIMARY, Look, player_colour
from screens.sheets.base.keypad import Commit, Keypad
from screens.sheets.base.sheet import Sheet
from screens.sheets.base.text_entry import TextEntrySheet
from screens.sheets.deeds.dealing import DealSheet
from screens.sheets.host import Served
from screens.sheets.session import Session
from screens.sheets.setup.guest_copying import GuestCopyingSheet
from screens.sheets.setup.settings import NewGameSettings
from screens.sheets.setup.takeover import TakeoverSheet

_SUGGESTED = 12
_USUAL_MINUTES = (60, 90, 120)


def new_game(session: Session) -> None:
    session.leave()
    session.open(SetupSheet(session))


def play_again(session: Session) -> None:
    last = session.table
    _begin(session, rematch(last), short_game_of(last), allowed(last.position))


def _begin(
    session: Session, table: Table, short: ShortGame, allowing: Iterable[str] = (), copying: bool = False
) -> None:
    session.open_game(table)  # before any entry, or the phones would take it for an old game and stay behind
    for rule in allowing:
        table.act("allow", {"rule": rule})
    if short.minutes:
        table.act("time-limit", {"minutes": short.minutes})
        if short.dealt or copying:  # neither is playing time
            table.act("pause-clock")
    if short.dealt:
        session.open(DealSheet(session))


class SetupSheet(Sheet):
    """A new game: the Banker chooses the game and the players, and starts it."""

    is_page = True

    def __init__(self, session: Session) -> None:
        super().__init__(session, "New game")
        last = saved_games.summary(path) if (path := data_folder.last_played()) else None
        self.game = GAMES[last.game if last and last.game else next(iter(GAMES))]
        self.names = list(last.names[:MOST_PLAYERS] if last else ())
        self.chosen: dict[str, dict[str, int | str]] = {game: {} for game in GAMES}
        self.chosen[self.game.id].update(last.settings if last else {})
        self.deal, self.minutes = False, 0
        self.known = [*self.names, *map(printable, saved_games.recent_names()[:_SUGGESTED])]

    @property
    def palette(self) -> str:
        return self.game.id

    @property
    def settings(self) -> dict[str, int | str]:
        return self.chosen[self.game.id]

    def heading(self) -> tuple[str, str]:
        return self.title, spare_token_note(self.game, len(self.names))

    def _add(self, text: str) -> None:
        check_headcount(max(len(self.names) + 1, FEWEST_PLAYERS))
        self.names.append(player_name(text, self.names))
        self.session.unwind(self)

    def _name(self, name: str) -> Cell:
        """A name's button. It keeps its place when tapped, so that the next tap finds the name it aims at."""
        if name not in self.names:
            return button(f"+ {name}", partial(self._add, name))
        seat = self.names.index(name)
        look = Look(player_colour(seat), "dark")
        return button(f"✓ {name}", partial(self.names.remove, name), f"player {seat + 1}", look)

    def body(self) -> Iterable[Row]:
        yield Row(
            [toggle(game.title, self.sets("game", game), game is self.game) for game in GAMES.values()],
            stretch="all",
        )
        yield from paragraph("Who is playing? Tap a name to add it or take it out.", "dim")
        new = button(
            "New name", self.opens(TextEntrySheet, "A player's name", self._add, NAME_LIMIT), "type it"
        )
        offered = dict.fromkeys([*self.known, *self.game.tokens, *self.names])
        across = 3 if self.size == Size.NARROW else 4
        yield from in_rows([new, *map(self._name, offered)], across, stretch="all")

    def foot(self) -> Iterable[Row]:
        changed = sum(value != self.game.settings[key].default for key, value in self.settings.items())
        summary = counted(changed, "change") if changed else "the usual"
        return self.button_rows(
            [
                button("Settings", self.opens(NewGameSettings, self.game, self.settings), summary),
                button("Short game", self.opens(ShortGameSheet, self), self._short_game()),
                button("Take over", self._take_over, "a game on paper"),
                *self._copying_cells(),
                button(
                    "Start",
                    self._start,
                    counted(len(self.names), "player") if self.names[1:] else "once two are in",
                    PRIMARY,
                    hotkey="enter",
                ),
            ],
            stretch="foot",
        )

    def _copying_cells(self) -> list[Cell]:
        if not (served := self.session.served):
            return []
        return [button("Copy cards", partial(self._copy_first, served), "first, on phones")]

    @property
    def dealing(self) -> bool:
        return self.deal and self.game.deals_deeds

    def _short_game(self) -> str:
        chosen = (self.dealing and "deal deeds", self.minutes and f"{self.minutes} min")
        return ", ".join(words for words in chosen if words) or "no"

    def _create(self) -> Table:
        return Table.create(data_folder.new_game_path(self.game.id), self.game, self.names, self.settings)

    def _start(self) -> None:
        _begin(self.session, self._create(), ShortGame(self.minutes, self.dealing))

    def _take_over(self) -> None:
        _begin(self.session, self._create(), ShortGame(self.minutes, dealt=False))
        self.session.open_beneath(TakeoverSheet(self.session))

    def _copy_first(self, served: Served) -> None:
        """Let guests copy the cards. A phone's seat needs a game, so it begins, with its clock paused."""
        _begin(self.session, self._create(), ShortGame(self.minutes, self.dealing), copying=True)
        self.session.open(GuestCopyingSheet(self.session, served))


class ShortGameSheet(Sheet):
    """A new game's options for ending sooner: dealt deeds and a time limit."""

    def __init__(self, session: Session, setup: SetupSheet) -> None:
        super().__init__(session, "A short game", "Either or both" if setup.game.deals_deeds else "")
        self.setup = setup

    def _limit(self, minutes: int) -> None:
        self.setup.minutes = in_range(minutes, MINUTES.least, MINUTES.most)
        self.session.unwind(self)

    def body(self) -> Iterable[Row]:
        setup = self.setup
        if setup.game.deals_deeds:
            deals = [
                toggle(words, partial(setattr, setup, "deal", deal), setup.deal == deal)
                for deal, words in ((False, "None are dealt"), (True, "Deal some first"))
            ]
            yield from self.captioned(note("Deeds", "Two or more each, free", width=22), deals, "all")
        limits = [
            toggle(
                f"{minutes} min" if minutes else "None",
                partial(self._limit, minutes),
                minutes == setup.minutes,
            )
            for minutes in dict.fromkeys([0, *_USUAL_MINUTES, setup.minutes])
        ]
        other = self.opens(partial(Keypad, money=False), "Minutes to play", [Commit("OK", self._limit)])
        label = note("Time limit", "The richest then wins. It can be paused", width=22)
        yield from self.captioned(label, [*limits, button("Other", other)], "all")

    def foot(self) -> Iterable[Row]:
        yield Row([gap(), button("Done", self.session.back, look=PRIMARY, hotkey="enter")])
