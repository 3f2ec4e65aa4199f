"""Harbour, an invented game that lives only in the tests. docs/architecture.md's steps made it."""

from functools import partial

from banker import accounts
from banker.accounts import BANK
from banker.actions import SHARED, deeds
from banker.actions.debts import surrender
from banker.box.model import Box, Kind
from banker.engine.action import action
from banker.engine.facts import PLAYING, STATUS, Key
from banker.engine.game import Game
from banker.engine.parts import Piece, Setting, Status
from banker.engine.questions import BID, DEED, PLAYER
from banker.engine.worth import Toll, WorkingLine, Worth, printed
from banker.errors import Refused
from banker.words import counted
from screens.kit.cells import Row
from screens.kit.colours import DEFAULT_PALETTE
from screens.sheets.deeds.deed_card import DeedCard
from screens.sheets.game_screens import GameScreens
from screens.sheets.home.home_sheet import Home
from screens.sheets.home.worth import WorthSheet
from screens.sheets.play.debt import DebtSheet
from screens.sheets.setup.takeover import PlaceSheet
from tests.support.games import DATA

CRANE, FISH, BECALMED = "crane", "fish", "becalmed"
CATCHES = Key("catches", 0)
STARTING_CASH, KITTY_START = (
    Setting("starting-cash", "Starting cash", 300),
    Setting("kitty-start", "Dues", 0, least=0),
)
QUAY = Kind("quay", lambda in_the_box: {"price": "Price", "fee": "Mooring fee"})


class HarbourBox(Box):
    kinds = (QUAY,)


@action("catch", PLAYER)
def catch(draft, player):
    draft.transfer(BANK, player, FISH, 1)
    draft.spend(BANK, player, 20)
    draft.set(CATCHES.of(player), draft.position.get(CATCHES.of(player)) + 1)
    return f"{draft.name(player)} landed a fish, and drew $20"


@action("buy", PLAYER, DEED, BID)
def buy(draft, player, key, bid):
    return deeds.buy_deed(draft, player, key, bid)


@action("fee", PLAYER, DEED)
def fee(draft, player, key):
    deed, owner = deeds.visited(draft, player, key)
    return (
        f"{draft.bill(player, owner, draft.game.toll_on(draft.position, deed).amount)} to moor at {deed.name}"
    )


@action("bankrupt", PLAYER)
def bankrupt(draft, player):
    surrender(draft, player, BANK)
    draft.set(STATUS.of(player), BECALMED)
    return f"{draft.name(player)} is becalmed"


class Harbour(Game):
    id, title, toll, seats, notes = "harbour", "Harbour", "fee", 3, (1, 5, 20)
    bank_name, kitty_name = "the Harbourmaster", "the dues"
    box_type, box_file = HarbourBox, DATA / "boxes" / "harbour.toml"
    starting_cash, kitty_start = STARTING_CASH, KITTY_START
    score, score_name, income_verb = "net", "Fortune", "catch"
    colours = ("#10304a", "#a8dcff")

    def __init__(self):
        self.settings = {setting.key: setting for setting in (STARTING_CASH, KITTY_START)}
        self.statuses = {PLAYING: Status("playing"), BECALMED: Status("becalmed", "Becalmed")}
        self.actions = SHARED | {own.verb: own for own in (catch, buy, fee, bankrupt)}
        self.headings = {"Fishing": ("catch",), "Mooring": ("fee",)}

    def pieces(self, box):
        return {FISH: Piece("fish", "fish", word=FISH), CRANE: Piece("crane", supply=4, level=1)}

    def worths(self, position, player):
        worth = self.raisable(position, player)
        for deed in position.deeds_of(player):
            worth.add(deed.name, partial(deed.figure, "price"))
        return {"net": worth}

    def raisable(self, position, player):
        return Worth([WorkingLine("Cash", position.cash(player))])

    def toll_on(self, position, deed):
        return Toll([printed(deed, "fee"), WorkingLine("Cranes", 10 * position.level(deed.id))])

    def mortgage_value(self, position, deed):
        raise Refused("A quay cannot be mortgaged.")

    def building(self, level):
        return counted(level, CRANE)

    def set_level(self, draft, deed, level):
        more = level - draft.position.level(deed.id)
        if more > draft.position.held(BANK, CRANE):
            raise Refused("There are not so many cranes.")
        draft.transfer(BANK, accounts.lot(deed.id), CRANE, more)

    def practice_box(self, shipped):
        return HarbourBox(
            shipped.flat
            | {f"deeds.{key}.{figure}": 30 for key in shipped.deeds for figure in ("price", "fee")}
        )

    def practice_turn(self, position, player, chance):
        yield "catch", {"player": player}


class HarbourHome(Home):
    how_to_begin, what_next = "Tap a player, then a berth.", "Now tap a berth."

    def income(self):
        return 20

    def body(self):
        for deed in self.position.deeds:
            yield Row([self.deed_cell(deed)])


class HarbourScreens(GameScreens):
    palette = DEFAULT_PALETTE
    home, debt_sheet, worth_sheet, manage_sheet, deed_card = (
        HarbourHome,
        DebtSheet,
        WorthSheet,
        PlaceSheet,
        DeedCard,
    )

    def levels(self, deed):
        return range(3)
