"""The Bonus, the Taxman, the Broker Fee and Black Thursday."""

from banker.accounts import BANK, KITTY
from banker.actions.taxes import assess
from banker.engine.action import action
from banker.engine.bundles import item_words
from banker.engine.draft import Draft
from banker.engine.position import Position
from banker.engine.questions import PLAYER
from banker.errors import Refused
from banker.games.oneupmanship.contents import shares
from banker.games.oneupmanship.market.companies import shares_of
from banker.games.oneupmanship.valuations import taxable
from banker.money import dollars
from banker.words import counted

BONUS = 1000
TAX_RATE = 20
FEE_PER_SHARE = 10


@action("bonus", PLAYER)
def bonus(draft: Draft, player: str) -> str:
    draft.caution_if_off_board(player)
    draft.spend(BANK, player, BONUS)
    return f"{draft.name(player)} drew the {dollars(BONUS)} Bonus"


@action("tax", PLAYER)
def tax(draft: Draft, player: str) -> str:
    draft.caution_if_off_board(player)
    amount = assess(draft, taxable(draft.position, player), "Taxable", TAX_RATE)
    return f"{draft.bill(player, KITTY, amount)} for the Taxman"


def fee_on(position: Position, player: str) -> int:
    return FEE_PER_SHARE * sum(shares_of(position, player).values())


def _fee(draft: Draft, player: str, space: str) -> str:
    held = shares_of(draft.position, player)
    if not held:
        raise Refused(f"{draft.name(player)} has no shares, so there is nothing to pay.")
    draft.caution_if_off_board(player)
    for company, count in held.items():
        holding = item_words(draft.position, shares(company), count)
        draft.show(f"{holding} × {dollars(FEE_PER_SHARE)}", count * FEE_PER_SHARE)
    total = sum(held.values())
    return f"{draft.bill(player, KITTY, fee_on(draft.position, player))} {space} on {counted(total, 'share')}"


@action("broker-fee", PLAYER, title="Broker Fee")
def broker_fee(draft: Draft, player: str) -> str:
    return _fee(draft, player, "Broker Fee")


@action("black-thursday", PLAYER, title="Black Thursday")
def black_thursday(draft: Draft, player: str) -> str:
    return _fee(draft, player, "for Black Thursday")
