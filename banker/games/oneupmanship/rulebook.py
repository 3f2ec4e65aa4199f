"""Oneupmanship, as the table sees it."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from banker.actions import SHARED, deeds
from banker.box.model import Box, Deed, Figure
from banker.engine.action import actions_in
from banker.engine.draft import Bundle, Draft
from banker.engine.facts import PLAYING
from banker.engine.game import Game
from banker.engine.parts import SHOW_WORTH, Piece, Setting, Status
from banker.engine.position import Position
from banker.engine.report_parts import Accolade, Distinction, Price, Standing
from banker.engine.worth import Worth
from banker.errors import Refused
from banker.games.oneupmanship import (
    bets,
    bitter_pill,
    forecasts,
    landing,
    moments,
    portfolio,
    practice_play,
    real_estate,
    scarlet_letter,
    spaces,
    trophies,
    valuations,
    winning,
)
from banker.games.oneupmanship.contents import (
    CHARITY,
    CONTESTS,
    EGO_STORIES,
    KITTY_START,
    MULTIPLY,
    PAYER,
    PIECES,
    PLEDGED,
    STARTING_CASH,
    TARGET,
    TAX_SHARES,
    TROPHY,
    shares,
)
from banker.games.oneupmanship.market import board, ladder_figures, outlay, stock
from banker.games.oneupmanship.market.companies import OneupmanshipBox, UncheckedLadders, stock_box
from banker.words import counted
from ledger.records import Json, Transfer

_SETTINGS: tuple[Setting[int | str], ...] = (
    TARGET,
    replace(SHOW_WORTH, default="yes"),
    MULTIPLY,
    TAX_SHARES,
    PLEDGED,
    EGO_STORIES,
    STARTING_CASH,
    KITTY_START,
)
_STATUSES = {PLAYING: Status("playing"), CHARITY: Status("on charity", "Charity", on_the_board=False)}
_HOUSE_RULES = {
    "low-bid": "bids under the opening bid",
    "declined": "bids by whoever declined to buy",
    "ego": "leases on the owner of the biggest ego building",
    "needless-hock": "hocking a trophy with nothing owed",
    "mortgaged-toll": "a lease on a mortgaged property",
    "mortgaged-building": "building on a mortgaged property",
    "mortgaged-deal": "trading or betting a mortgaged property",
    "forced-sale": "selling at the board price while in debt",
    "second-pill": "a second Bitter Pill",
    "owing": "spending, betting or winning while in debt",
}
_HEADINGS = {
    "Bonus": ("bonus",),
    "Leases": ("lease",),
    "Taxes and fees": ("tax", "broker-fee", "black-thursday"),
    "Cards": ("card",),
    "Dividends": ("dividend",),
    "Shares": ("buy-shares", "wild-card", "sell-shares", "sell-stock", "meeting"),
    "Buildings": ("build",),
    "Trophies": ("buy-trophy",),
    "Mortgages and hocks": ("mortgage", "lift", "hock", "reclaim"),
    "Bets and contests": ("vegas", "do-or-die", "contest"),
    "Free Lunch": ("take-kitty",),
    "Bitter Pills": ("pill",),
    "Bankruptcy and charity": ("bankrupt", "leave", "doubles"),
}
_DISTINCTIONS = (
    Distinction("The landlord", "Leases", "collected {} in leases"),
    Distinction("The shareholder", "Dividends", "drew {} in dividends"),
    Distinction("The trophy hunter", "Trophies", "spent {} on trophies", paid=True),
    Distinction("The builder", "Buildings", "spent {} on buildings", paid=True),
    Distinction("The high roller", "Bets and contests", "won {} in bets and contests"),
    Distinction("The free luncher", "Free Lunch", "took {} from Free Lunch"),
    Distinction("The speculator", "Shares", "spent {} on shares", paid=True),
    Distinction("The best tenant", "Leases", "paid {} in leases", paid=True),
    Distinction("The model citizen", "Taxes and fees", "paid {} in taxes and fees", paid=True),
    Distinction("The steady earner", "Bonus", "drew {} in Bonuses"),
)


class Oneupmanship(Game):
    """The game of Oneupmanship, put together from the modules of this package."""

    id = "oneupmanship"
    title = "Oneupmanship"
    bank_name = "the Bank"
    kitty_name = "Free Lunch"
    toll, income_verb = "lease", "bonus"
    seats = 4
    who_starts = "Whoever has the most real cash on them starts: the Rockefeller Start."
    notes = (1, 5, 10, 20, 50, 100, 500, 1000)
    box_type = OneupmanshipBox
    statuses = _STATUSES
    starting_cash, kitty_start = STARTING_CASH, KITTY_START
    opening_bid = real_estate.OPENING_BID
    raises = (50, 100, 500)
    house_rules = _HOUSE_RULES
    routine_verbs = (*Game.routine_verbs, "tick", "ladder", "confirm-ladders", "add-space", "drop-space")
    routine_name = "Ticks, box edits"
    ruin_verbs = (*Game.ruin_verbs, "pill")
    score, score_name = "cash-out", "Cash-out value"
    colours = ("#10382a", "#f0d077")
    headings, distinctions = _HEADINGS, _DISTINCTIONS
    building_verbs = ("build",)
    prices_title = "The stock board"
    opening_verbs = (*Game.opening_verbs, "count-hocked")

    # What a module of this package answers by itself
    raisable = staticmethod(valuations.raisable)
    toll_on = staticmethod(real_estate.lease_on)
    mortgage_value = staticmethod(real_estate.mortgage_value)
    building = staticmethod(real_estate.building)
    set_level = staticmethod(real_estate.set_level)
    forecast = staticmethod(forecasts.changes)
    counts_as = staticmethod(landing.counts_as)
    final_honours = staticmethod(moments.trophy_honour)
    moments = staticmethod(moments.moments)
    at_list = staticmethod(valuations.at_list)
    gains = staticmethod(outlay.gains)
    forms = staticmethod(portfolio.forms)
    outlook = staticmethod(portfolio.outlook)
    portfolio = staticmethod(portfolio.Shareholdings)
    practice_box = staticmethod(practice_play.box_from)
    practice_turn = staticmethod(practice_play.turn)

    def __init__(self) -> None:
        self.settings = {setting.key: setting for setting in _SETTINGS}
        own = (board, ladder_figures, stock, real_estate, trophies, spaces, bets, scarlet_letter)
        self.actions = SHARED | actions_in(deeds, *own, landing, winning, bitter_pill)

    def pieces(self, box: Box) -> Mapping[str, Piece]:
        assert isinstance(box, OneupmanshipBox)
        certificates = {
            shares(key): Piece(
                f"{company.name} share", word=key, label=f"{company.name} shares", code=f"share {key}"
            )
            for key, company in box.companies.items()
        }
        return certificates | PIECES

    def own_figure(self, draft: Draft, subject: str, key: str, value: Figure) -> str | None:
        if key == PAYER and subject in CONTESTS:
            return bets.record_payer(draft, subject, value)
        return ladder_figures.own_figure(draft, subject, key, value)

    def worths(self, position: Position, player: str) -> dict[str, Worth]:
        return {
            "tax": valuations.taxable(position, player),
            "cash-out": valuations.cash_out(position, player),
            "list": valuations.list_worth(position, player),
        }

    def score_of(self, position: Position, player: str) -> Worth:
        return valuations.cash_out(position, player)  # alone, since every tile asks after every entry

    def first_toll(self, deed: Deed) -> str:
        return "lease-0"

    def warn_of_deal(self, draft: Draft, first: Bundle, second: Bundle) -> None:
        bets.warn_of_mortgages(draft, {**first, **second})

    def finish(self, draft: Draft) -> str:
        position, back = draft.position, scarlet_letter.resume_play(draft)
        player = winning.claimant(position)
        if player and draft.before.status(player) != position.status(player) != PLAYING:
            winning.end_claim(draft)
        if (row := position.get(board.ROW)) is not None and row >= (stock_box(position).rows or 0):
            raise Refused(f"The indicator is on row {row}, which would be off the board.")
        return back

    def board_changes(self, before: Position, after: Position) -> Iterable[str]:
        if stock_box(after).rows and before.get(board.ROW) != after.get(board.ROW):
            yield f"Set the indicator {board.place_words(after)}"
        if (wearer := after.get(scarlet_letter.SCARLET_B)) != before.get(scarlet_letter.SCARLET_B):
            yield f"{after.name(wearer) if wearer else 'Nobody'} wears the Scarlet B"

    def describe(self, position: Position, shown: dict[str, Json]) -> None:
        companies = stock_box(position).companies
        shown["row"] = board.row_of(position) if stock_box(position).rows else None
        shown["prices"] = {company: board.price_if_known(position, company) for company in companies}
        for key in (scarlet_letter.SCARLET_B, winning.CLAIMANT):
            shown[key.name] = (holder := position.get(key)) and position.name(holder)
        for player in position.players:
            shown["players"][position.name(player)] |= {
                "shares": {company: position.held(player, shares(company)) for company in companies},
                "trophies": position.free(player, TROPHY),
                "hocked": position.pledged(player, TROPHY),
            }

    def target(self, position: Position) -> int:
        return position.setting(TARGET)

    def badges(self, position: Position, player: str) -> Iterable[Standing]:
        if winning.claimant(position) == player and not position.over:
            yield Standing("Claims the win", "Claims the win")
        if position.get(scarlet_letter.SCARLET_B) == player:
            yield Standing("Scarlet B", "")

    def possessions(self, position: Position, player: str) -> Iterable[str]:
        if hocked := position.pledged(player, TROPHY):
            yield f"{counted(hocked, 'trophy', 'trophies')} in hock"
        if winning.has_swallowed(position, player):
            yield "Has had their Bitter Pill"

    def prices(self, position: Position) -> list[Price]:
        companies = stock_box(position).companies.values()
        return [Price(shares(c.id), c.name, board.price_if_known(position, c.id)) for c in companies]

    def landmarks(self, position: Position) -> Iterable[str]:
        if stock_box(position).companies and stock_box(position).rows:
            yield f"Indicator: {board.place_words(position)}"

    def accolade(self, position: Position) -> Accolade | None:
        revenge = Accolade("Hester's Revenge", "a win from under the Scarlet B")
        return revenge if winning.is_hesters_revenge(position) else None

    def begins_play(self, verb: str, transfers: Iterable[Transfer]) -> bool:
        return verb in ("tick", "land") or super().begins_play(verb, transfers)

    def remark_on(self, position: Position) -> str:
        return "" if stock_box(position).ladders_checked else str(UncheckedLadders())
