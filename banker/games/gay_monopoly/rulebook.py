"""Gay Monopoly, as the table sees it."""

from banker.actions import SHARED, deeds
from banker.actions.ending import declare
from banker.box.model import DEED_KINDS, Deed
from banker.engine.accounts import BANK, BAR, BATHHOUSE, CASH, KEEPER
from banker.engine.action import actions_in
from banker.engine.bundles import Bundle, deeds_in
from banker.engine.draft import Draft
from banker.engine.game import Game, Setting, Toll
from banker.engine.position import PLAYING, STRAIGHT_CITY, Position
from banker.engine.worth import Worth
from banker.games.gay_monopoly import bankruptcy, buildings, colours, properties, spaces, valuations
from ledger.records import Json

_SETTINGS = (
    Setting("starting-cash", "Starting cash", 1470),
    Setting("salary", "Salary", 203),
    Setting(
        "bathhouse-refund",
        "A bathhouse sold outright fetches",
        "with-bars",
        {"with-bars": "Half of it and its four bars", "alone": "Half of the bathhouse alone"},
    ),
    Setting(
        "jackpot",
        "Taxes and fines go to",
        "no",
        {"no": "Stonewall Savings", "yes": "A jackpot, won on the rest space (house rule)"},
    ),
    Setting("kitty-start", "The jackpot starts at", 0, least=0),
)
_SUPPLY = {BAR: 30, BATHHOUSE: 12}


class GayMonopoly(Game):
    id = "gay-monopoly"
    title = "Gay Monopoly"
    bank_name = "Stonewall Savings"
    kitty_name = "the jackpot"
    toll = "rent"
    seats = 6
    tokens = ("Jeep", "Teddy Bear", "Blow Drier", "Leather Cap", "Handcuffs", "Stiletto Heel")
    notes = (1, 3, 10, 20, 50, 100, 500)
    pieces = (KEEPER,)
    keeper_name = "Get Out of Straight City Free card"
    deals_deeds = True
    supply = _SUPPLY
    deed_kinds = DEED_KINDS[id]
    statuses = (PLAYING, STRAIGHT_CITY)
    score, score_name = "net", "Net worth"

    def __init__(self) -> None:
        self.settings = {setting.key: setting for setting in _SETTINGS}
        self.actions = SHARED | actions_in(deeds, colours, properties, buildings, spaces, bankruptcy)

    def worths(self, position: Position, player: str) -> dict[str, Worth]:
        return {"tax": valuations.hard_assets(position, player), "net": valuations.net(position, player)}

    def raisable(self, position: Position, player: str) -> Worth:
        return valuations.raisable(position, player)

    def toll_on(self, position: Position, deed: Deed) -> Toll:
        return properties.rent_on(position, deed)

    def mortgage_value(self, position: Position, deed: Deed) -> int:
        return deed.figure("mortgage")

    def building(self, level: int) -> str:
        return buildings.building(level)

    def set_level(self, draft: Draft, deed: Deed, level: int) -> None:
        buildings.set_level(draft, deed, level)

    def warn_of_deal(self, draft: Draft, first: Bundle, second: Bundle) -> None:
        for given, received in ((first, second), (second, first)):
            if given.get(CASH, 0) > received.get(CASH, 0) and not set(received) - {CASH}:
                draft.warn("Players may not give or lend each other money.")
            for deed in deeds_in(draft.position, given):
                if draft.position.level(deed.id):
                    draft.warn(f"The buildings on {deed.name} must be sold before it changes hands.")

    def finish(self, draft: Draft) -> None:
        left = draft.position.in_game
        if len(left) == 1 and len(draft.before.in_game) > 1:
            declare(draft, left[0])

    def describe(self, position: Position, shown: dict[str, Json]) -> None:
        shown["bank"] = {"bars": position.held(BANK, BAR), "bathhouses": position.held(BANK, BATHHOUSE)}
        shown["auctions"] = [deed.id for deed in position.auctions]
        for player in position.players:
            shown["players"][position.name(player)]["misses"] = spaces.misses(position, player)
