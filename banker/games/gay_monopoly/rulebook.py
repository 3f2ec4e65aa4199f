"""Gay Monopoly, as the table sees it."""

from collections.abc import Mapping
from functools import partial

from banker.accounts import BANK, CASH, KITTY
from banker.actions import SHARED, deeds, tokens
from banker.actions.ending import declare
from banker.box.model import Box, Deed
from banker.engine.action import actions_in
from banker.engine.bundles import deeds_in
from banker.engine.draft import Bundle, Draft
from banker.engine.facts import PLAYING
from banker.engine.game import Game
from banker.engine.parts import SHOW_WORTH, Piece, Setting, Status
from banker.engine.position import Position
from banker.engine.report_parts import Distinction
from banker.engine.worth import Worth
from banker.games.gay_monopoly import (
    bankruptcy,
    buildings,
    groups,
    moments,
    outlay,
    practice_play,
    properties,
    spaces,
    street_colours,
    valuations,
)
from banker.games.gay_monopoly.contents import (
    BAR,
    BATHHOUSE,
    BATHHOUSE_REFUND,
    JACKPOT,
    KITTY_START,
    PIECES,
    SALARY,
    STARTING_CASH,
    STRAIGHT_CITY,
    STREET,
    GayMonopolyBox,
)
from ledger.records import Json

_SETTINGS: tuple[Setting[int | str], ...] = (
    SHOW_WORTH,
    STARTING_CASH,
    SALARY,
    BATHHOUSE_REFUND,
    JACKPOT,
    KITTY_START,
)
_STATUSES = {
    PLAYING: Status("playing"),
    STRAIGHT_CITY: Status("in Straight City", "Straight City", counts_misses=True),
}
_TOKENS = {
    "Jeep": "car",
    "Teddy Bear": "paw-print",
    "Blow Drier": "wind",
    "Leather Cap": "hard-hat",
    "Handcuffs": "link",
    "Stiletto Heel": "footprints",
}
_HOUSE_RULES = {
    "gift": "gifts, loans and side bets",
    "group-not-whole": "building without the whole group",
    "group-mortgaged": "building in a group with a mortgage",
    "uneven": "building and selling unevenly",
    "group-built": "mortgages in a group with buildings",
    "built": "trading a lot with its buildings",
    "mortgaged-toll": "rent on a mortgaged deed",
    "owing": "spending while in debt",
}
_HEADINGS = {
    "Salary": ("salary",),
    "Rent": ("rent",),
    "Taxes and fines": ("tax", "miss"),
    "Cards": ("card", "manhipulation", "building-charge"),
    "Bars and bathhouses": ("build", "unbuild", "improve"),
    "Mortgages": ("mortgage", "lift"),
    "The jackpot": ("take-kitty",),
    "Bankruptcy": ("bankrupt", "leave"),
}
_DISTINCTIONS = (
    Distinction("The landlord", "Rent", "collected {} in rent"),
    Distinction("The builder", "Bars and bathhouses", "spent {} on bars and bathhouses", paid=True),
    Distinction("The collector", "Deeds", "spent {} on deeds", paid=True),
    Distinction("The jackpot winner", "The jackpot", "won {} from the jackpot"),
    Distinction("The lucky draw", "Cards", "received {} from cards"),
    Distinction("The best customer", "Rent", "paid {} in rent", paid=True),
    Distinction("The model citizen", "Taxes and fines", "paid {} in taxes and fines", paid=True),
    Distinction("The steady earner", "Salary", "drew {} in salary"),
)


class GayMonopoly(Game):
    """The game of Gay Monopoly, put together from the modules of this package."""

    id = "gay-monopoly"
    title = "Gay Monopoly"
    bank_name = "Stonewall Savings"
    kitty_name = "the jackpot"
    toll, income_verb = "rent", "salary"
    seats = 6
    tokens = _TOKENS
    who_starts = "The youngest-looking player rolls first, and the first to roll a 6 or 9 starts."
    notes = (1, 3, 10, 20, 50, 100, 500)
    deals_deeds = True
    raises = (1, 10, 50)
    house_rules = _HOUSE_RULES
    box_type = GayMonopolyBox
    statuses = _STATUSES
    starting_cash, kitty_start = STARTING_CASH, KITTY_START
    score, score_name = "net", "Net worth"
    colours = ("#43154f", "#ffb3dc")
    headings, distinctions = _HEADINGS, _DISTINCTIONS
    building_verbs = _HEADINGS["Bars and bathhouses"]

    # What a module of this package answers by itself
    raisable = staticmethod(valuations.raisable)
    toll_on = staticmethod(properties.rent_on)
    moments = staticmethod(moments.moments)
    building = staticmethod(buildings.building)
    set_level = staticmethod(buildings.set_level)
    forecast = staticmethod(groups.changes)
    refunds = staticmethod(outlay.refunds)
    give_colour = staticmethod(street_colours.give_colour)
    forms = staticmethod(buildings.forms)
    practice_box = staticmethod(practice_play.box_from)
    practice_opening = staticmethod(practice_play.opening)
    practice_turn = staticmethod(practice_play.turn)

    def __init__(self) -> None:
        self.settings = {setting.key: setting for setting in _SETTINGS}
        self.actions = SHARED | actions_in(
            deeds, street_colours, properties, buildings, spaces, bankruptcy, tokens
        )

    def pieces(self, box: Box) -> Mapping[str, Piece]:
        return PIECES

    def worths(self, position: Position, player: str) -> dict[str, Worth]:
        return {"tax": valuations.hard_assets(position, player), "net": valuations.net(position, player)}

    def first_toll(self, deed: Deed) -> str:
        return "rent-0" if deed.form == STREET else "rent-1"

    def mortgage_value(self, position: Position, deed: Deed) -> int:
        return deed.figure("mortgage")

    def warn_of_deal(self, draft: Draft, first: Bundle, second: Bundle) -> None:
        for given, received in ((first, second), (second, first)):
            if given.get(CASH, 0) > received.get(CASH, 0) and not set(received) - {CASH}:
                draft.warn("gift", "Players may not give or lend each other money.")
            for deed in deeds_in(draft.position, given):
                if draft.position.level(deed.id):
                    draft.warn(
                        f"built:{deed.id}",
                        f"The buildings on {deed.name} must be sold before it changes hands.",
                    )

    def finish(self, draft: Draft) -> str:
        left = draft.position.in_game
        if len(left) == 1 and len(draft.before.in_game) > 1:
            declare(draft, left[0])
        return ""

    def describe(self, position: Position, shown: dict[str, Json]) -> None:
        shown["bank"] = {"bars": position.held(BANK, BAR), "bathhouses": position.held(BANK, BATHHOUSE)}
        shown["auctions"] = [deed.id for deed in position.auctions]
        for player in position.players:
            shown["players"][position.name(player)]["misses"] = spaces.misses(position, player)

    def has_kitty(self, position: Position) -> bool:
        return bool(position.cash(KITTY)) or position.setting(JACKPOT) == "yes"

    def at_list(self, position: Position, bundle: Bundle) -> Worth:
        worth = super().at_list(position, bundle)
        for deed in deeds_in(position, bundle):
            worth.add(f"Buildings on {deed.name}", partial(buildings.printed_cost, position, deed))
        return worth
