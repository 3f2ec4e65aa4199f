"""The Bonus and the Taxman."""

from banker.accounts import BANK, KITTY
from banker.action import action
from banker.actions.taxes import assess
from banker.draft import Draft
from banker.games.oneupmanship.worth import taxable
from banker.money import dollars
from banker.questions import PLAYER

BONUS = 1000
TAX_RATE = 20


@action("bonus", PLAYER)
def bonus(draft: Draft, player: str) -> str:
    draft.spend(BANK, player, BONUS)
    return f"{draft.name(player)} drew the {dollars(BONUS)} Bonus"


@action("tax", PLAYER)
def tax(draft: Draft, player: str) -> str:
    amount = assess(draft, taxable(draft.position, player), "Taxable", TAX_RATE)
    return f"{draft.bill(player, KITTY, amount)} for the Taxman"
