"""The Bonus and the Taxman."""

from banker.accounts import BANK, KITTY
from banker.action import action
from banker.draft import Draft
from banker.errors import Refused
from banker.games.oneupmanship.worth import taxable
from banker.money import dollars, percent
from banker.questions import PLAYER

BONUS = 1000
TAX_RATE = 20


@action("bonus", PLAYER)
def bonus(draft: Draft, player: str) -> str:
    draft.spend(BANK, player, BONUS)
    return f"{draft.name(player)} drew the {dollars(BONUS)} Bonus"


@action("tax", PLAYER)
def tax(draft: Draft, player: str) -> str:
    assets = taxable(draft.position, player)
    amount = percent(assets.exact(), TAX_RATE)
    if not amount:
        raise Refused(f"{TAX_RATE}% of {dollars(assets.known)} rounds to nothing, so no tax is due.")
    draft.working += [
        *assets.lines,
        ("Taxable", assets.known),
        (f"{TAX_RATE}% of {dollars(assets.known)}", amount),
    ]
    return f"{draft.bill(player, KITTY, amount)} for the Taxman"
