"""Oneupmanship, as the table sees it."""

from banker.actions import SHARED, deeds
from banker.box.model import DEED_KINDS, Deed
from banker.engine import accounts
from banker.engine.accounts import KEEPER, TROPHY
from banker.engine.action import actions_in
from banker.engine.bundles import Bundle
from banker.engine.draft import Draft
from banker.engine.game import Game, Setting, Toll
from banker.engine.position import CHARITY, PLAYING, Position
from banker.engine.worth import Worth
from banker.errors import Refused
from banker.games.oneupmanship import (
    bets,
    board,
    real_estate,
    scarlet_letter,
    spaces,
    stock,
    trophies,
    valuations,
    winning,
)
from ledger.records import Fact, Json

_SETTINGS = (
    Setting("target", "Cash-out value that wins", 100_000, presets=(250_000,)),
    Setting(
        "multiply",
        "Cash-out multiplies",
        "deed",
        {"deed": "The deed's price alone", "deed-and-building": "The deed and its building"},
    ),
    Setting("tax-shares", "The Taxman", "no", {"no": "Leaves shares out", "yes": "Taxes shares too"}),
    Setting(
        "pledged",
        "Mortgaged and hocked things cash out",
        "worthless",
        {"worthless": "At nothing", "less-redemption": "In full, less the cost to redeem"},
    ),
    Setting("ego-stories", "Stories in an ego building, at least", 5, money=False),
    Setting("starting-cash", "Starting cash", 5000),
    Setting("kitty-start", "Free Lunch starts at", 2000, least=0),
)


class Oneupmanship(Game):
    id = "oneupmanship"
    title = "Oneupmanship"
    bank_name = "the Bank"
    kitty_name = "Free Lunch"
    toll = "lease"
    seats = 4
    notes = (1, 5, 10, 20, 50, 100, 500, 1000)
    pieces = (TROPHY, KEEPER)
    deed_kinds = DEED_KINDS[id]
    statuses = (PLAYING, CHARITY)
    score, score_name = "cash-out", "Cash-out value"

    def __init__(self) -> None:
        self.supply = {}  # the rulebook counts no shares, stories or trophies
        self.settings = {setting.key: setting for setting in _SETTINGS}
        own = (board, stock, real_estate, trophies, spaces, bets, scarlet_letter, winning)
        self.actions = SHARED | actions_in(deeds, *own)

    def worths(self, position: Position, player: str) -> dict[str, Worth]:
        return {
            "tax": valuations.taxable(position, player),
            "cash-out": valuations.cash_out(position, player),
            "list": valuations.list_worth(position, player),
        }

    def raisable(self, position: Position, player: str) -> Worth:
        return valuations.raisable(position, player)

    def toll_on(self, position: Position, deed: Deed) -> Toll:
        return real_estate.lease_on(position, deed)

    def mortgage_value(self, position: Position, deed: Deed) -> int:
        return real_estate.mortgage_value(position, deed)

    def building(self, level: int) -> str:
        return real_estate.building(level)

    def set_level(self, draft: Draft, deed: Deed, level: int) -> None:
        real_estate.set_level(draft, deed, level)

    def warn_of_deal(self, draft: Draft, first: Bundle, second: Bundle) -> None:
        bets.warn_of_mortgages(draft, {**first, **second})

    def finish(self, draft: Draft) -> None:
        position = draft.position
        scarlet_letter.resume_play(draft)
        player = winning.claimant(position)
        if player and draft.before.status(player) != position.status(player) != PLAYING:
            winning.end_claim(draft)
        if position.fact("row", -1) >= (position.box.rows or 0):
            raise Refused(f"The indicator is on row {position.fact('row')}, which would be off the board.")

    def unwarranted(self, position: Position, fact: Fact) -> str:
        return scarlet_letter.still_needy(position, fact)

    def describe(self, position: Position, shown: dict[str, Json]) -> None:
        companies = position.box.companies
        shown["row"] = board.row_of(position) if position.box.rows else None
        shown["prices"] = {company: board.price_if_known(position, company) for company in companies}
        for key in ("scarlet-b", "claimant"):
            shown[key] = position.fact(key) and position.name(position.fact(key))
        for player in position.players:
            shown["players"][position.name(player)] |= {
                "shares": {company: position.held(player, accounts.shares(company)) for company in companies},
                "trophies": position.free(player, TROPHY),
                "hocked": position.hocked(player),
            }
