"""The Bonus and the Taxman."""

from banker.actions.taxes import assess
from banker.engine.accounts import BANK, KITTY
from banker.engine.action import action
from banker.engine.draft import Draft
from banker.engine.questions import PLAYER
from banker.games.oneupmanship.scarlet_letter import caution_if_at_home
from banker.games.oneupmanship.valuations import taxable
from banker.money import dollars

BONUS = 1000
TAX_RATE = 20


@action("bonus", PLAYER)
def bonus(draft: Draft, player: str) -> str:
    caution_if_at_home(draft, player)
    draft.spend(BANK, player, BONUS)
    return f"{draft.name(player)} drew the {dollars(BONUS)} Bonus"


@action("tax", PLAYER)
def tax(draft: Draft, player: str) -> str:
    caution_if_at_home(draft, player)
    amount = assess(draft, taxable(draft.position, player), "Taxable", TAX_RATE)
    return f"{draft.bill(player, KITTY, amount)} for the Taxman"
