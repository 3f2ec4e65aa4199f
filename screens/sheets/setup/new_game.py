"""Setting up a game. The last game's players and settings are filled in already."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from functools import partial

from banker.actions.clock import MINUTES
from banker.actions.house_rules import allowed
from banker.actions.opening import spare_token_note
from banker.actions.seats import FEWEST_PLAYERS, MOST_PLAYERS, check_headcount, player_name
from banker.actions.tokens import chosen_tokens
from banker.errors import Refused
from banker.games.catalogue import GAMES
from banker.money import in_range
from banker.saves import saved_games
from banker.saves.evenings import rematch
from banker.short_game import ShortGame, short_game_of
from banker.storage import data_folder
from banker.table import Table
from banker.words import NAME_LIMIT, counted, printable, slug
from screens.kit.cells import (
    Cell,
    Grid,
    Row,
    button,
    caption,
    link,
    note,
    switch,
    toggle,
    typing,
)
from screens.kit.colours import PRIMARY, Look, player_colour
from screens.sheets.base.keypad import Commit, Keypad
from screens.sheets.base.sheet import Sheet
from screens.sheets.base.text_entry import TextEntrySheet
from screens.sheets.deeds.dealing import DealSheet
from screens.sheets.host import Served
from screens.sheets.session import Session
from screens.sheets.setup.guest_copying import GuestCopyingSheet
from screens.sheets.setup.settings import NewGameSettings, carried_over
from screens.sheets.setup.takeover import TakeoverSheet

_SUGGESTED, _NAME_WIDTH = 12, 11
_USUAL_MINUTES = (60, 90, 0)


def new_game(session: Session) -> None:
    session.leave()
    session.open(SetupSheet(session))


def play_again(session: Session) -> None:
    last = session.table
    _begin(session, rematch(last), short_game_of(last), chosen_tokens(last.position), allowed(last.position))


def _begin(
    session: Session,
    table: Table,
    short: ShortGame,
    tokens: Mapping[str, str],
    allowing: Iterable[str] = (),
    copying: bool = False,
) -> None:
    session.open_game(table)  # before any entry, or the phones would take it for an old game and stay behind
    for player in table.position.players:
        if token := tokens.get(table.position.name(player)):
            with suppress(Refused):  # somebody has since been named after it
                table.act("token", {"player": player, "token": token})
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

    def __init__(self, session: Session) -> None:
        super().__init__(session, "New game")
        last = saved_games.summary(path) if (path := data_folder.last_played()) else None
        self.game = GAMES[last.game if last and last.game else next(iter(GAMES))]
        self.names = list(last.names[:MOST_PLAYERS] if last else ())
        self.chosen: dict[str, dict[str, int | str]] = {game: {} for game in GAMES}
        self.chosen[self.game.id] = carried_over(last.settings if last else {})
        self.deal, self.minutes = False, 0
        self.tokens = dict(last.tokens if last else {})  # by name
        self.known = [*self.names, *map(printable, saved_games.recent_names()[:_SUGGESTED])]

    @property
    def palette(self) -> str:
        return self.game.id

    @property
    def settings(self) -> dict[str, int | str]:
        return self.chosen[self.game.id]

    def heading(self) -> tuple[str, str]:
        return self.title, spare_token_note(self.game, len(self.names))

    def add(self, text: str) -> None:
        check_headcount(max(len(self.names) + 1, FEWEST_PLAYERS))
        self.names.append(player_name(text, self.names))

    def _name(self, name: str) -> Cell:
        """A name's button. It keeps its place when tapped, so that the next tap finds the name it aims at."""
        if name not in self.names:
            return button(f"+ {name}", partial(self.add, name))
        seat = self.names.index(name)
        look = Look(player_colour(seat), "dark")
        return button(f"✓ {name}", partial(self.names.remove, name), f"player {seat + 1}", look)

    def _options(self) -> list[Cell]:
        changed = sum(value != self.game.settings[key].default for key, value in self.settings.items())
        rules = self.opens(NewGameSettings, self.game, self.settings)
        cells = [
            link("House rules", rules, figure=counted(changed, "change") if changed else ""),
            link("Time limit", self._ask_limit, figure=f"{self.minutes} min" if self.minutes else ""),
            *(
                [switch("Deal deeds", self.sets("deal", not self.deal), self.deal)]
                if self.game.deals_deeds
                else []
            ),
            link("Carry on from paper", self._take_over, name="Take over"),
        ]
        if self.game.tokens:
            tap, chosen = self.opens(TokensSheet, self) if self.names else None, len(self._tokens)
            icon = next(iter(self.game.tokens.values()))
            cells.append(link("Tokens", tap, figure=f"{chosen} chosen" if chosen else "", icon=icon))
        if served := self.session.served:
            cells.append(
                link("Copy cards on phones first", partial(self._copy_first, served), name="Copy cards")
            )
        return cells

    def body(self) -> Iterable[Row]:
        games = [toggle(game.title, self.sets("game", game), game is self.game) for game in GAMES.values()]
        yield from (caption("Which game?"), Row(games, stretch="games", tight=True))
        new = typing(button("Type names", self.opens(NamesSheet, self), name="New name"))
        offered = dict.fromkeys([*self.known, *self.game.tokens, *self.names])
        yield caption("Who is playing?" + (" Tap a name to add it or take it out" if offered else ""))
        yield Row([new, *map(self._name, offered)], tight=True, grid=Grid(_NAME_WIDTH, 5, even=False))
        yield from self.listed(self._options(), "If you like")

    def foot(self) -> Iterable[Row]:
        players = counted(len(self.names), "player") if self.names[1:] else "once two are in"
        yield Row(
            [note("", self.game.who_starts), button("Start", self._start, players, PRIMARY, hotkey="enter")]
        )

    @property
    def dealing(self) -> bool:
        return self.deal and self.game.deals_deeds

    @property
    def _tokens(self) -> dict[str, str]:
        return {name: token for name, token in self.tokens.items() if self.game.tokens and name in self.names}

    def _limit(self, minutes: int) -> None:
        self.minutes = minutes and in_range(minutes, MINUTES.least, MINUTES.most)
        self.session.unwind(self)

    def _ask_limit(self) -> None:
        usual = [button(f"{n} min" if n else "No limit", partial(self._limit, n)) for n in _USUAL_MINUTES]
        commits = [Commit("OK", self._limit)]
        self.session.open(
            Keypad(self.session, "Minutes to play", commits, money=False, extras=usual, notes=(15, 30, 60))
        )
        self.session.top.subtitle = "The richest then wins. The clock can be paused"

    def _create(self) -> Table:
        return Table.create(data_folder.new_game_path(self.game.id), self.game, self.names, self.settings)

    def _start(self) -> None:
        _begin(self.session, self._create(), ShortGame(self.minutes, self.dealing), self._tokens)

    def _take_over(self) -> None:
        _begin(self.session, self._create(), ShortGame(self.minutes, dealt=False), self._tokens)
        self.session.open_beneath(TakeoverSheet(self.session))

    def _copy_first(self, served: Served) -> None:
        """Let guests copy the cards. A phone's seat needs a game, so it begins, with its clock paused."""
        _begin(
            self.session, self._create(), ShortGame(self.minutes, self.dealing), self._tokens, copying=True
        )
        self.session.open(GuestCopyingSheet(self.session, served))


class TokensSheet(Sheet):
    """A line of tokens for each player of a new game."""

    def __init__(self, session: Session, setup: SetupSheet) -> None:
        super().__init__(session, "Who has which token?", "It is drawn on their badge")
        self.setup = setup

    def _give(self, name: str, token: str) -> None:
        tokens, had = self.setup.tokens, self.setup.tokens.get(name) == token
        self.setup.tokens = {other: its for other, its in tokens.items() if other != name and its != token}
        self.setup.tokens |= {} if had else {name: token}

    def body(self) -> Iterable[Row]:
        setup = self.setup
        free = {
            slug(token): token for token in setup.game.tokens if slug(token) not in map(slug, setup.names)
        }
        for seat, name in enumerate(setup.names, 1):
            keys = [
                toggle(
                    token, partial(self._give, name, key), setup.tokens.get(name) == key, name=f"{key} {seat}"
                )
                for key, token in free.items()
            ]
            yield from self.captioned(note(name, width=_NAME_WIDTH + 3), keys, "") if keys else ()


class NamesSheet(TextEntrySheet):
    """The players' names, typed one after another."""

    def __init__(self, session: Session, setup: SetupSheet) -> None:
        super().__init__(session, "Who is playing?", setup.add, NAME_LIMIT)
        self.setup = setup

    def heading(self) -> tuple[str, str]:
        return f"The name of player {len(self.setup.names) + 1}", ", ".join(self.setup.names) or self.subtitle

    def _add(self, more: bool) -> None:
        if name := self.box.text.strip():
            self.take(name)
        self.session.drafts.clear()
        self.session.back()
        if name and more and len(self.setup.names) < MOST_PLAYERS:
            self.session.open(NamesSheet(self.session, self.setup))

    def buttons(self) -> list[Cell]:
        another = typing(button("Next name", partial(self._add, True), width=13, hotkey="enter"))
        return [another, button("Done", partial(self._add, False), look=PRIMARY, width=12)]
