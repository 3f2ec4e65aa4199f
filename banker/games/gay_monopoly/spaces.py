"""The spaces and cards that move money: salary, Hard Assets Tax, Manhipulation, Straight City."""

from banker import accounts
from banker.accounts import BANK, KEEPER, KITTY
from banker.actions.cards import remember_card
from banker.actions.taxes import assess
from banker.box.drawn_cards import Card
from banker.engine.action import action
from banker.engine.bundles import hand_over
from banker.engine.draft import Draft
from banker.engine.facts import MISSES, PLAYING, STATUS
from banker.engine.position import Position
from banker.engine.questions import PLAYER, Choice, Number
from banker.errors import Refused
from banker.games.gay_monopoly.contents import BAR, BATHHOUSE, JACKPOT, PER_BUILDING, SALARY, STRAIGHT_CITY
from banker.games.gay_monopoly.valuations import hard_assets
from banker.money import dollars
from banker.words import counted

FLAT_TAX = 203
TAX_RATE = 10
MANHIPULATION = 69
FINE = 69
TRIES = 3


def collector(position: Position) -> str:
    """Who takes taxes and fines."""
    return KITTY if position.setting(JACKPOT) == "yes" else BANK


@action("salary", PLAYER)
def salary(draft: Draft, player: str) -> str:
    if draft.position.status(player) == STRAIGHT_CITY:
        draft.caution(
            "confined", f"{draft.name(player)} is in Straight City, so cannot have passed {draft.name(BANK)}."
        )
    amount = draft.position.setting(SALARY)
    draft.spend(BANK, player, amount)
    return f"{draft.name(player)} drew {dollars(amount)} salary"


@action(
    "tax",
    PLAYER,
    Choice(
        "method",
        "Hard Assets Tax: choose before anything is added up",
        {"flat": dollars(FLAT_TAX), "percent": f"{TAX_RATE}% of hard assets"},
    ),
)
def tax(draft: Draft, player: str, method: str) -> str:
    amount = FLAT_TAX
    if method == "percent":
        amount = assess(draft, hard_assets(draft.position, player), "Hard assets", TAX_RATE)
    return f"{draft.bill(player, collector(draft.position), amount)} Hard Assets Tax"


@action("manhipulation", PLAYER, Choice("right", "Was the answer right?", {"yes": "Right", "no": "Wrong"}))
def manhipulation(draft: Draft, player: str, right: str) -> str:
    if right == "no":
        return f"{draft.bill(player, collector(draft.position), MANHIPULATION)} for Manhipulation"
    draft.spend(BANK, player, MANHIPULATION)
    return f"{draft.name(player)} won {dollars(MANHIPULATION)} at Manhipulation"


@action(
    "building-charge",
    PLAYER,
    Number("per-bar", "How much for each bar?", least=0, money=True),
    Number("per-bathhouse", "How much for each bathhouse?", least=0, money=True),
    title="A charge for each building",
)
def building_charge(draft: Draft, player: str, per_bar: int, per_bathhouse: int) -> str:
    position, amount = draft.position, 0
    for piece, rate in ((BAR, per_bar), (BATHHOUSE, per_bathhouse)):
        pieces = sum(position.held(accounts.lot(deed.id), piece) for deed in position.deeds_of(player))
        draft.show(f"{counted(pieces, piece)} × {dollars(rate)}", pieces * rate)
        amount += pieces * rate
    if not amount:
        raise Refused(f"{draft.name(player)} has no building to be charged for.")
    remember_card(draft, Card(PER_BUILDING, (per_bar, per_bathhouse)))
    return f"{draft.bill(player, collector(position), amount)} for their buildings"


def misses(position: Position, player: str) -> int:
    return position.get(MISSES.of(player))


def _require_confined(draft: Draft, player: str) -> None:
    if draft.position.status(player) != STRAIGHT_CITY:
        raise Refused(f"{draft.name(player)} is not in Straight City.")


def _release(draft: Draft, player: str) -> None:
    draft.set(STATUS.of(player), PLAYING)
    draft.set(MISSES.of(player), None)


@action("straight-city", PLAYER, title="Straight City")
def straight_city(draft: Draft, player: str) -> str:
    if draft.position.status(player) == STRAIGHT_CITY:
        raise Refused(f"{draft.name(player)} is already in Straight City.")
    draft.set(STATUS.of(player), STRAIGHT_CITY)
    return f"{draft.name(player)} went to Straight City"


@action("escape", PLAYER, Choice("how", "How?", {"roll": "Rolled a 6 or 9", "card": "With the card"}))
def escape(draft: Draft, player: str, how: str) -> str:
    _require_confined(draft, player)
    if how == "card":
        hand_over(draft, player, BANK, {KEEPER: 1})
    _release(draft, player)
    return f"{draft.name(player)} left Straight City {'with the card' if how == 'card' else 'on a 6 or 9'}"


@action("miss", PLAYER)
def miss(draft: Draft, player: str) -> str:
    _require_confined(draft, player)
    missed = misses(draft.position, player) + 1
    if missed < TRIES:
        draft.set(MISSES.of(player), missed)
        return f"{draft.name(player)} missed try {missed} of {TRIES} in Straight City"
    _release(draft, player)
    return f"{draft.bill(player, collector(draft.position), FINE)} and left Straight City"
