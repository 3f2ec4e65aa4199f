"""A lobby with no server: a game, a seat for each player, and what each phone would say and be told."""

from itertools import count

from banker.lobby.commands import AnswerRequest, AskQuote, PhoneSession, PlaceBid, SendRequest
from banker.lobby.game_record import GameRecord
from banker.lobby.lobby import Lobby
from screens.hosts.server.phones.request_views import form_view
from screens.hosts.server.phones.views import Views
from screens.sheets.deeds.buying import deed_auction


class Seats:
    """Each phone is named after its player."""

    def __init__(self, table):
        self.table, self._ids = table, count()
        self.lobby = Lobby(table.identity, seats={player: player for player in table.position.players})
        self._record = GameRecord(table.entries(), table.position)

    @property
    def record(self):
        new = self.table.ledger.entries(len(self._record.entries) + 1, self.table.head.number)
        self._record.take_in(new, self.table.position)
        self.lobby.decline_lapsed(self.table.position, self._record.posted)
        return self._record

    def say(self, phone, command, *parts):
        return PhoneSession(self.record, self.lobby, phone).handle(command(self.record.key, *parts))

    def view(self, phone):
        return Views(self.record, self.lobby).phone(phone, "")

    def requests(self, phone):
        return self.view(phone)["wallet"]["requests"]

    def form(self, phone, key, texts=None):
        form = self.say(phone, AskQuote, key, texts or {})
        return form_view(self.record, self.lobby, self.lobby.seat_of(phone), form, texts or {})

    def send(self, phone, key, texts=None, terms=None):
        """On the given terms, or on those of a fresh quote. Returns the latest request."""
        terms = self.form(phone, key, texts)["quote"]["terms"] if terms is None else terms
        self.say(phone, SendRequest, str(next(self._ids)), key, texts or {}, terms)
        return self.lobby.requests[-1] if self.lobby.requests else None

    def agree(self, phone):
        """To its latest request, as it now reads."""
        shown = self.requests(phone)[0]
        self.say(phone, AnswerRequest, shown["id"], shown["quote"]["terms"])

    def hold_auction(self, deed):
        self.auction = self.table.auctions.hold(deed_auction(self.table, deed), self.table.position)
        return self.auction

    def bid(self, phone, amount):
        self.say(phone, PlaceBid, self.auction.id, amount)
