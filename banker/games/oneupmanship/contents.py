"""What is in the box: its pieces, its kind of deed, its contests, and a table's settings."""

from typing import NamedTuple

from banker.accounts import BANK, HOCK, KEEPER, KITTY
from banker.box.model import Kind
from banker.engine.parts import Piece, Pledge, Setting

STORY, TROPHY = "story", "trophy"
PENTHOUSE = 4
HOCK_PRINCIPAL = 2000  # the claim on one hocked trophy, before interest
CHARITY = "charity"

# The rulebook counts no shares, stories or trophies, so none has a supply.
PIECES = {
    TROPHY: Piece("trophy", "trophies", word=TROPHY, pledge=Pledge(HOCK, HOCK_PRINCIPAL, "in hock")),
    KEEPER: Piece("keeper card", word=KEEPER),
    STORY: Piece("story", "stories", level=1),
}

PAYER = "payer"
LOSER, EACH_LOSER, THE_BIDDER = "loser", "each-loser", "bidder"
PAYERS = {LOSER: "the loser", BANK: "the Bank", KITTY: "Free Lunch"}


class Contest(NamedTuple):
    """One of the six contests: its name, its prize, how it is played, and who pays."""

    name: str
    prize: int
    how: str
    payer: str = ""  # empty where the rulebook says only what the winner gets


CONTESTS = {
    "arm-wrestling": Contest(
        "Arm Wrestling",
        1000,
        "Stand right foot to right foot and grip forearms. Whoever moves that foot loses.",
    ),
    "alphabet": Contest(
        "Alphabet Memory",
        1000,
        "In turn, repeat the list and add a word for the next letter. The longest correct run wins.",
        EACH_LOSER,
    ),
    "thumb-war": Contest(
        "Thumb War", 500, "Lock right fingers and count to three. Pin the other thumb to win."
    ),
    "liars-poker": Contest(
        "Liar's Poker",
        1000,
        "Bid on how often a digit appears across everyone's dollar bills, until all challenge one bid.",
        THE_BIDDER,  # who is paid by all, or pays all
    ),
    "knuckles": Contest(
        "Knuckles",
        2000,
        "Fist to fist, rap the other before it is pulled away. A miss passes the turn. Giving in loses.",
    ),
    "staring": Contest("Staring Contest", 1000, "Lock eyes. A blink or a glance away loses.", LOSER),
}

TARGET = Setting("target", "Cash-out value that wins", 100_000, presets=(25_000, 50_000, 250_000))
MULTIPLY = Setting(
    "multiply",
    "Cash-out multiplies",
    "deed",
    {"deed": "The deed's price alone", "deed-and-building": "The deed and its building"},
)
TAX_SHARES = Setting("tax-shares", "The Taxman", "no", {"no": "Leaves shares out", "yes": "Taxes shares too"})
PLEDGED = Setting(
    "pledged",
    "Mortgaged and hocked things cash out",
    "worthless",
    {"worthless": "At nothing", "less-redemption": "In full, less the cost to redeem"},
)
EGO_STORIES = Setting("ego-stories", "Stories in an ego building, at least", 5, money=False)
STARTING_CASH = Setting("starting-cash", "Starting cash", 5000)
KITTY_START = Setting("kitty-start", "Free Lunch starts at", 2000, least=0)

_BUILDINGS = ("no building", "1 story", "2 stories", "3 stories", "the Penthouse")
_CAPTIONS = {"price": "Price", STORY: "Price of a story"}
_CAPTIONS |= {f"lease-{level}": f"Lease with {built}" for level, built in enumerate(_BUILDINGS)}
PROPERTY = Kind("property", lambda in_the_box: _CAPTIONS)


def shares(company: str) -> str:
    return f"shares:{company}"
