"""Tap who, then what: the holder who has been tapped, and the bottom row that says what may follow."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from banker.accounts import BANK, EVERYONE, KITTY, is_player
from banker.engine.facts import OUT
from screens.kit.cells import Cell, Tap, button, note
from screens.kit.colours import CHOSEN, DANGER, KEY, PANEL, QUIET
from screens.sheets.base.asking import who_sheet
from screens.sheets.base_sheet import BaseSheet
from screens.sheets.home.holdings import HoldingsSheet
from screens.sheets.play.paying import PaySheet
from screens.sheets.session import Session


class Selection:
    """The holder chosen on the home screen, if any: a player, the Bank or the kitty."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._holder: str | None = None
        self._declining = False

    @property
    def holder(self) -> str | None:
        return self._holder if self._holder in (*self._session.table.position.players, BANK, KITTY) else None

    @property
    def player(self) -> str | None:
        return self.holder if self.holder and is_player(self.holder) else None

    @property
    def declining(self) -> bool:
        """Whether the chosen player will not buy, so that a deed goes to auction."""
        return bool(self.player) and self._declining

    def clear(self) -> None:
        self._holder, self._declining = None, False

    def take_player(self) -> str | None:
        """The chosen player, if any; the choice is used up."""
        player = self.player
        self.clear()
        return player

    def with_player(self, then: Callable[[str], object], title: str = "Which player?") -> Tap:
        """A tap that needs a player: the chosen one, or else one that it asks for."""

        def tap() -> None:
            if player := self.take_player():
                then(player)
            else:
                self._session.open(
                    who_sheet(self._session, title, self._session.table.position.in_game, then)
                )

        return tap

    def opens(self, sheet: Callable[[Session, str], BaseSheet]) -> Tap:
        return self.with_player(lambda player: self._session.open(sheet(self._session, player)))

    def tap(self, holder: str) -> None:
        session, payer = self._session, self.holder
        self.clear()
        if is_player(holder) and session.table.position.status(holder) == OUT:
            session.open(HoldingsSheet(session, holder))
        elif payer is None:
            self._holder = holder
        elif payer != holder:
            session.open(PaySheet(session, payer, holder))

    def choose(self, player: str) -> None:
        self._holder = player

    def auction_toggle(self) -> Cell:
        """While it is on, the chosen player declines the deed that is tapped next."""
        flip = partial(setattr, self, "_declining", not self._declining)
        return replace(
            button("Auction", flip, look=CHOSEN if self.declining else KEY, width=13), chosen=self.declining
        )

    def status_bar(self, asked: str, extras: Sequence[Cell]) -> list[Cell]:
        """The bottom row while a holder is chosen. For a player, `asked` and `extras` are the game's own."""
        position, player = self._session.table.position, self.player
        hint = "Tap the deed to auction." if self.declining else asked if player else "Now tap who is paid."
        cells = [replace(note(position.subject(self.holder or BANK), hint, "accent", PANEL), spare=True)]
        if player and position.owes(player):
            cells.append(
                button("Debt", self.opens(self._session.game_screens.debt_sheet), look=DANGER, width=8)
            )
        if player:
            cells += [*extras, button("Holdings", self.opens(HoldingsSheet), width=14)]
        everyone = button("Everyone", partial(self.tap, EVERYONE), width=14)
        return [*cells, everyone, button("Cancel", self.clear, look=QUIET, width=12, hotkey="escape")]
