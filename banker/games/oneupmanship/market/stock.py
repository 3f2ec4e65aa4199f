"""Purchasing and selling stock, meetings, dividends, and the fee on every share."""

from banker.actions.payments import two_parties
from banker.engine.accounts import BANK, KITTY
from banker.engine.action import action
from banker.engine.bundles import hand_over, item_words, require
from banker.engine.draft import Draft
from banker.engine.position import Position
from banker.engine.questions import PLAYER, Choice, Number, NumberOrWord, Who, optional
from banker.errors import Refused
from banker.games.oneupmanship.contents import shares
from banker.games.oneupmanship.market.board import lowest_price, price
from banker.games.oneupmanship.market.companies import COMPANY, shares_of, stock_box
from banker.money import dollars
from banker.words import counted

FEE_PER_SHARE = 10


def most_affordable(position: Position, player: str, company: str, seller: str = BANK) -> int:
    most = position.cash(player) // price(position, company)
    return most if seller == BANK else min(most, position.held(seller, shares(company)))


def enough_to_raise(position: Position, player: str, company: str, amount: int) -> int:
    """The fewest shares whose forced sale brings in the amount, or all that the player has."""
    return min(-(-amount // lowest_price(position, company)), position.held(player, shares(company)))


def _holding(draft: Draft, player: str, company: str) -> int:
    held = draft.position.held(player, shares(company))
    if not held:
        raise Refused(
            f"{draft.name(player)} has no {stock_box(draft.position).companies[company].name} shares."
        )
    return held


def _lot(draft: Draft, company: str, count: int, each: int) -> str:
    holding = item_words(draft.position, shares(company), count)
    return f"{holding} at {dollars(each)} for {dollars(count * each)}"


@action(
    "buy-shares",
    PLAYER,
    COMPANY,
    NumberOrWord("count", "How many shares?", word="max"),
    optional(Who("from", "From whom?", (BANK,))),
)
def buy_shares(draft: Draft, player: str, company: str, count: int | str, seller: str | None) -> str:
    seller, item = seller or BANK, shares(company)
    two_parties(player, seller)
    draft.warn_if_owing(player)
    if isinstance(count, str):
        # With too little for even one, trying for one gives the right refusal.
        count = most_affordable(draft.position, player, company, seller) or 1
    hand_over(draft, seller, player, {item: count})
    each = price(draft.position, company)
    draft.spend(player, seller, count * each)
    source = "" if seller == BANK else f" from {draft.name(seller)}"
    return f"{draft.name(player)} bought {_lot(draft, company, count, each)}{source}"


@action(
    "sell-shares",
    PLAYER,
    COMPANY,
    NumberOrWord("count", "How many shares?", word="all"),
    Choice(
        "when",
        "When are they sold?",
        {"before-roll": "Before the roll, at the board price", "forced": "Forced, at the lowest price"},
    ),
)
def sell_shares(draft: Draft, player: str, company: str, count: int | str, when: str) -> str:
    if isinstance(count, str):
        count = _holding(draft, player, company)
    require(draft, player, {shares(company): count})
    forced = when == "forced"
    if not forced and draft.position.owes(player):
        draft.warn(
            "forced-sale", f"{draft.name(player)} owes money, and a sale to pay it fetches the lowest price."
        )
    each = (lowest_price if forced else price)(draft.position, company)
    draft.transfer(player, BANK, shares(company), count)
    draft.spend(BANK, player, count * each)
    return f"{draft.name(player)} {'had to sell' if forced else 'sold'} {_lot(draft, company, count, each)}"


@action("dividend", PLAYER, COMPANY, Number("rate", "The dividend on the space", money=True))
def dividend(draft: Draft, player: str, company: str, rate: int) -> str:
    held = _holding(draft, player, company)
    draft.spend(BANK, player, held * rate)
    holding = item_words(draft.position, shares(company), held)
    return f"{draft.name(player)} drew a {dollars(held * rate)} dividend on {holding} at {dollars(rate)}"


@action(
    "meeting", PLAYER, COMPANY, Number("die", "What did the die show?", most=6), title="Shareholder Meeting"
)
def meeting(draft: Draft, player: str, company: str, die: int) -> str:
    position, item = draft.position, shares(company)
    draft.warn_if_owing(player)
    draft.spend(player, BANK, entry := price(position, company))
    draft.transfer(BANK, player, item, 1)
    draft.transfer(BANK, player, item, won := position.held(player, item) * die)
    return (
        f"{draft.name(player)} paid {dollars(entry)} for a share at the "
        f"{stock_box(position).companies[company].name} meeting, rolled {die} and received {won:,} more"
    )


def _fee(draft: Draft, player: str, space: str) -> str:
    held = shares_of(draft.position, player)
    if not held:
        raise Refused(f"{draft.name(player)} has no shares, so there is nothing to pay.")
    for company, count in held.items():
        holding = item_words(draft.position, shares(company), count)
        draft.show(f"{holding} × {dollars(FEE_PER_SHARE)}", count * FEE_PER_SHARE)
    total = sum(held.values())
    return f"{draft.bill(player, KITTY, total * FEE_PER_SHARE)} {space} on {counted(total, 'share')}"


@action("broker-fee", PLAYER, title="Broker Fee")
def broker_fee(draft: Draft, player: str) -> str:
    return _fee(draft, player, "Broker Fee")


@action("black-thursday", PLAYER, title="Black Thursday")
def black_thursday(draft: Draft, player: str) -> str:
    return _fee(draft, player, "for Black Thursday")
