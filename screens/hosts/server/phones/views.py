"""What each device is told, ready to show. What it may not see is left out here, and so is never sent.

A "tile" or a "sum" is content for the page's components.
"""

from collections.abc import Iterable
from functools import cached_property

from banker import accounts
from banker.accounts import CASH, KITTY
from banker.actions.requests import forms_of
from banker.box.model import Deed
from banker.engine.facts import ENDED
from banker.engine.proposal import UNDO, VOID
from banker.engine.report_parts import Holding
from banker.history.steps import cash_change
from banker.lobby.game_record import GameRecord
from banker.lobby.lobby import Lobby
from banker.money import dollars, signed
from banker.reports.moments import latest_moment
from banker.reports.statement import has_kitty, other_possessions, possessions, standing, worth_facts
from ledger.records import Entry, Json
from screens.hosts.server.phones.request_views import auction_view, button_view, request_view
from screens.kit.colours import Palette, colour_of, roles
from screens.kit.content import Chip, Sum, SumLine, Tile
from screens.painters.page.view import content_json
from screens.sheets.base.deed_tile import deed_facts, deed_tile
from screens.sheets.base.players import badge_of
from screens.sheets.games.known import SCREENS

_OWN_ENTRIES, _LATEST_ENTRIES, _REQUESTS = 30, 6, 8
_LONGEST_FIGURE = len("$999,999,999")


class Views:
    """The views of one moment of a game, for the display and for each phone."""

    def __init__(self, record: GameRecord, lobby: Lobby) -> None:
        self.record, self.lobby, self.position = record, lobby, record.position
        screens = SCREENS[record.game.id]
        self._themes = themes(screens.palette)
        self._prices = {item: content_json(tile) for item, tile in screens.price_tiles(self.position).items()}
        self._common = self._table()

    def _table(self) -> Json:
        position = self.position
        kitty = Tile(position.subject(KITTY), figure=dollars(position.cash(KITTY)), large=True)
        practice = ": practice, with invented figures" if self.record.practice else ""
        result = f"{position.name(position.winner)} won" if position.winner else "A tie"
        return {
            "game": self.record.key,
            "title": self.record.game.title + practice,
            "themes": self._themes,
            "players": [self._rival(player) for player in position.players],
            "prices": [{"item": item, "tile": tile} for item, tile in self._prices.items()],
            "kitty": content_json(kitty) if has_kitty(position) else None,
            "result": result if position.over else None,
        }

    def _rival(self, player: str) -> Json:
        position = self.position
        return {
            "id": player,
            "name": position.name(player),
            "holdings": possessions(position, player),
            "playing": player in position.in_game,
            "tile": self._player_tile(player, with_cash=self.lobby.shows_cash),
        }

    def _player_tile(self, player: str, *, with_cash: bool) -> Json:
        position, playing = self.position, player in self.position.in_game
        tile = Tile(
            position.name(player),
            colour_of(player) if playing else "dim",
            badge=badge_of(position, player),
            figure=dollars(position.cash(player)) if with_cash else "",
            figure_colour="" if playing else "dim",
            large=True,
            chips=tuple(Chip(words, "warn") for words in standing(position, player)),
        )
        return content_json(tile)

    def _in_place_of(self, entry: Entry, seated: bool) -> str:
        """What to say of an entry whose own sentence would give a hidden figure away."""
        takes_back = entry.action in (UNDO, VOID)
        while entry.target:
            entry = self.record.entries[entry.target - 1]
        if not self.position.over and any(fact.name == ENDED.name for fact in entry.facts) and entry.working:
            return "The ending was taken back" if takes_back else "The game was ended"
        if seated or self.lobby.shows_cash:
            return ""
        if entry.action == "count" and entry.answers["item"] == CASH:
            return "Somebody's cash was counted"
        return "A player joined" if entry.action == "join" else ""

    def _entry(self, entry: Entry, player: str = "", seated: bool = False) -> Json:
        hidden = self._in_place_of(entry, seated)
        change = 0 if hidden or entry.number == 1 else cash_change(entry, player)
        return {
            "number": entry.number,
            "text": hidden or self.record.history.words(entry),
            "change": signed(change) if change else "",
            "marks": self.record.history.marks(entry),
        }

    def _entries_of(self, player: str, seated: bool) -> Json:
        latest = self.record.entries_of(player)[-_OWN_ENTRIES:]
        return [self._entry(entry, player, seated) for entry in reversed(latest)]

    def _deed(self, deed: Deed) -> Json:
        tile, facts = content_json(deed_tile(self.position, deed)), deed_facts(self.position, deed)
        return {"item": accounts.title(deed.id), "tile": tile, "sum": _sum(facts)}

    def _card(self, card: Holding) -> Json:
        tile = self._prices.get(card.item) or content_json(Tile(card.name, "accent"))
        besides = [fact for fact in card.facts if fact != ("Price", tile.get("figure"))]
        return {"item": card.item, "tile": tile, "sum": _sum(besides)}

    @cached_property
    def display(self) -> Json:
        entries = [self._entry(entry) for entry in reversed(self.record.entries[-_LATEST_ENTRIES:])]
        deeds, auction = list(map(self._deed, self.position.deeds)), auction_view(self.record, "")
        screens = SCREENS[self.record.game.id]
        chart, moment = screens.chart(self.position), latest_moment(self.record.entries[-1], self.position)
        shown = screens.headline(moment) if moment and not moment.private else None
        return {
            **self._common,
            "deeds": deeds,
            "entries": entries,
            "auction": auction,
            "chart": chart and content_json(chart),
            "moment": shown and content_json(shown),
        }

    def phone(self, phone: str, looking_at: str) -> Json:
        """A phone's view. With no seat it may look at one player, and sees only what the table could."""
        seat, players = self.lobby.seat_of(phone), self.position.players
        if seat and seat in players:
            return {**self._common, "wallet": self._wallet(seat)}
        claim, notice, shown = self.lobby.claim_of(phone), self.lobby.notices.get(phone), None
        if looking_at in players:
            shown = {**self._rival(looking_at), "entries": self._entries_of(looking_at, seated=False)}
        elif claim and claim.returning and claim.player in players:
            notice = (
                f"This is phone {claim.code}. It waits for the Banker to let it back in as "
                f"{self.position.name(claim.player)}. If you are someone else tonight, tap your name."
            )
        return {
            **self._common,
            "player": shown,
            "knock": claim and claim.code,
            "notice": notice,
        }

    def _wallet(self, player: str) -> Json:
        position, game = self.position, self.record.game
        deeds = position.deeds_of(player)
        cards = self.record.portfolio(player).cards(position)
        theirs = [r for r in self.lobby.requests if player in r.players and r.player in position.players]
        shown = [r for r in theirs if r.is_open(self.record.posted) or r in theirs[-_REQUESTS:]]
        worth = worth_facts(position, player) if self.lobby.shows_worth else []
        return {
            "id": player,
            "tile": self._player_tile(player, with_cash=True),
            "sum": _sum(worth),
            "deeds": list(map(self._deed, deeds)),
            "cards": list(map(self._card, cards)),
            "cards_title": game.prices_title,
            "other": other_possessions(position, player, cards),
            "asks": [
                button_view(form, position, player)
                for form in forms_of(position, player).values()
                if form.beside
            ],
            "requests": [request_view(self.record, self.lobby, one, player) for one in reversed(shown)],
            "auction": auction_view(self.record, player),
            "entries": self._entries_of(player, seated=True),
        }


def themes(palette: Palette) -> dict[str, dict[str, str]]:
    """Both looks, since each device chooses its own."""
    return {"night": roles(palette.night), "day": roles(palette.day)}


def _sum(facts: Iterable[tuple[str, str]]) -> Json:
    """None if there are no facts. A phrase goes with its label, as a figure is never wrapped."""
    lines = tuple(
        SumLine(f"{label}: {value}") if len(value) > _LONGEST_FIGURE else SumLine(label, (value,))
        for label, value in facts
    )
    return content_json(Sum(lines)) if lines else None
