"""What is in the box: its pieces, its kinds of deed, and the settings that a table may choose."""

from collections.abc import Mapping
from functools import cache
from types import MappingProxyType

from banker.accounts import KEEPER
from banker.box.model import Box, Kind
from banker.engine.parts import Piece, Setting

BAR, BATHHOUSE = "bar", "bathhouse"
BATHHOUSE_LEVEL = 5
STRAIGHT_CITY = "straight-city"
PER_BUILDING = "per-building"

PIECES = {
    BAR: Piece("bar", supply=30, level=1),
    BATHHOUSE: Piece("bathhouse", supply=12, level=BATHHOUSE_LEVEL),
    KEEPER: Piece("Get Out of Straight City Free card", word=KEEPER),
}

STARTING_CASH = Setting("starting-cash", "Starting cash", 1470)
SALARY = Setting("salary", "Salary", 203)
BATHHOUSE_REFUND = Setting(
    "bathhouse-refund",
    "A bathhouse sold outright fetches",
    "with-bars",
    {"with-bars": "Half of it and its four bars", "alone": "Half of the bathhouse alone"},
)
JACKPOT = Setting(
    "jackpot",
    "Taxes and fines go to",
    "no",
    {"no": "Stonewall Savings", "yes": "A jackpot, won on the rest space (house rule)"},
)
KITTY_START = Setting("kitty-start", "The jackpot starts at", 0, least=0)

_ON_EVERY_CARD = {"price": "Price", "mortgage": "Mortgage value"}
_BUILDINGS = ("no bars", "1 bar", "2 bars", "3 bars", "4 bars", "a bathhouse")


def _by_number_owned(stem: str, words: str, in_the_box: int) -> dict[str, str]:
    return {f"{stem}-{owned}": f"{words} with {owned} owned" for owned in range(1, in_the_box + 1)}


@cache
def _street(in_the_box: int) -> Mapping[str, str]:
    rents = {f"rent-{level}": f"Rent with {built}" for level, built in enumerate(_BUILDINGS)}
    return _ON_EVERY_CARD | {BAR: "Price of a bar", BATHHOUSE: "Price of a bathhouse"} | rents


@cache
def _disco(in_the_box: int) -> Mapping[str, str]:
    return _ON_EVERY_CARD | _by_number_owned("rent", "Rent", in_the_box)


@cache
def _utility(in_the_box: int) -> Mapping[str, str]:
    per_pip = _by_number_owned("per-pip", "Rent per pip", in_the_box)
    return _ON_EVERY_CARD | per_pip | _by_number_owned("rent", "Rent", in_the_box)


STREET = Kind("street", _street, grouped=True, group_figures=(BAR, BATHHOUSE))
DISCO = Kind("disco", _disco, uniform=True)
UTILITY = Kind("utility", _utility, uniform=True, either=("per-pip", "rent"))


class GayMonopolyBox(Box):
    """Gay Monopoly's box: streets, discos and utilities."""

    kinds = (STREET, DISCO, UTILITY)
    own_cards = MappingProxyType({PER_BUILDING: ("For each building", 2)})
