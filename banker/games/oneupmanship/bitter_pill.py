"""The Bitter Pill: swallowing one, paying for it at list price, and going bankrupt."""

from collections.abc import Iterator
from itertools import combinations

from banker import accounts
from banker.accounts import BANK, CASH
from banker.actions import debts
from banker.engine.action import action
from banker.engine.bundles import bundle_words, hand_over, require
from banker.engine.draft import Bundle, Draft
from banker.engine.position import Position
from banker.engine.proposal import dry_run
from banker.engine.questions import PLAYER, YES_NO, Choice
from banker.engine.worth import SUBTOTAL, WorkingLine
from banker.errors import Refused
from banker.games.oneupmanship import trophies
from banker.games.oneupmanship.contents import CHARITY, TROPHY, shares
from banker.games.oneupmanship.market.board import price
from banker.games.oneupmanship.market.companies import shares_of
from banker.games.oneupmanship.real_estate import list_price
from banker.games.oneupmanship.scarlet_letter import go_home
from banker.games.oneupmanship.valuations import at_list, cash_out, list_worth
from banker.games.oneupmanship.winning import (
    DECLINED,
    SWALLOWED,
    claimant,
    end_claim,
    has_swallowed,
    is_short,
    margin,
    standing_claim,
    verdict,
)
from banker.memo import memoised
from banker.money import dollars

MOST_SEARCHED = 8  # deeds, every choice among which is tried; the real box has four


def pill_owed(position: Position, player: str) -> int:
    return -position.held(player, accounts.pill(player))


def pill_shortfall(position: Position, player: str, gives: Bundle) -> int:
    """How far a bundle at list price falls short of the Pill. Negative when the Bank would give change."""
    return pill_owed(position, player) - at_list(position, gives).exact()


@action("decline-pill", PLAYER)
def decline_pill(draft: Draft, player: str) -> str:
    standing_claim(draft, player)
    draft.set(DECLINED, sorted({*draft.position.get(DECLINED), player}))
    return f"{draft.name(player)} passed on the Bitter Pill"


@action("pill", PLAYER, title="Bitter Pill")
def pill(draft: Draft, player: str) -> str:
    rival, name = standing_claim(draft, player), draft.name(player)
    if has_swallowed(draft.position, player):
        draft.warn("second-pill", f"{name} has had their one Bitter Pill of the game.")
    if draft.position.status(player) == CHARITY:
        draft.warn("not-playing", f"{name} is on charity, and not playing.")
    for concern in debts.unpaid_creditors(draft.position, player):
        draft.caution(concern.rule, concern.sentence)
    worth = list_worth(draft.position, player)
    draft.working += [*worth.lines, WorkingLine("At list price", worth.exact(), SUBTOTAL)]
    draft.headline = WorkingLine("The Pill", worth.known)
    go_home(draft, player)
    draft.set(SWALLOWED.of(player), True)
    draft.transfer(rival, BANK, accounts.pill(rival), worth.known)
    return f"{name} swallowed a Bitter Pill, and {draft.name(rival)} owes the Bank {dollars(worth.known)}"


@action("swallowed", PLAYER, Choice("pill", "Have they had their Pill?", YES_NO))
def swallowed(draft: Draft, player: str, answer: str) -> str:
    """Record whether a player has had their Pill, in a game taken over from paper."""
    draft.set(SWALLOWED.of(player), answer == "yes" or None)
    return f"{draft.name(player)} has {'' if answer == 'yes' else 'not '}had their Bitter Pill"


def give_up(draft: Draft, player: str, gives: Bundle) -> str:
    """Pay for a Pill with holdings at list price, and return the sentence."""
    require(draft, player, gives)
    owed, worth = pill_owed(draft.position, player), at_list(draft.position, gives)
    change = worth.exact() - owed
    if change < 0:
        raise Refused(f"That is {dollars(worth.known)} at list price, {dollars(-change)} short of the Pill.")
    draft.working += [*worth.lines, WorkingLine("The Pill", -owed), WorkingLine("Change", change)]
    hand_over(draft, player, BANK, gives)
    draft.spend(BANK, player, change)
    draft.transfer(BANK, player, accounts.pill(player), owed)
    given, back = bundle_words(draft.position, gives), f", with {dollars(change)} change" if change else ""
    return f"{draft.name(player)} gave up {given} for the {dollars(owed)} Pill{back}"


@action("settle", PLAYER, debts.GIVES, title="Settling a debt")
def settle(draft: Draft, player: str, gives: Bundle | None) -> str:
    if not pill_owed(draft.position, player):
        return debts.settle.rule(draft, player, gives)
    sentence = debts.settle.rule(draft, player, None) if gives is None else give_up(draft, player, gives)
    if claimant(draft.position) == player and is_short(draft.position, player):
        end_claim(draft)
        return f"{sentence}; the claim fails, {verdict(draft.position, player)}"
    return sentence


@action("bankrupt", PLAYER, title="Bankruptcy")
def bankrupt(draft: Draft, player: str) -> str:
    position, name = draft.position, draft.name(player)
    debts.warn_if_solvent(draft, player)
    if pill_owed(position, player) and (worth := list_worth(position, player).known) >= position.owes(player):
        covers = f"which covers the {dollars(position.owes(player))} owed"
        draft.caution("pill-covered", f"{name} has {dollars(worth)} at list price, {covers}.")
    go_home(draft, player)
    return f"{name} went bankrupt and wears the Scarlet B"


def best_payment(position: Position, player: str) -> Bundle | None:
    """The payment that leaves the most cash-out value. None if everything at list price falls short.

    Cash and shares cost only what they pay, since the Bank gives change. A deed or a trophy costs more,
    so it is a choice of deeds, with the fewest trophies that then leave cash and shares able to finish.
    """
    owed, cash = pill_owed(position, player), position.cash(player)
    if cash >= owed:
        return {CASH: owed}
    stock = {shares(company): count for company, count in shares_of(position, player).items()}
    beyond = owed - cash - at_list(position, stock).exact()
    payments = []
    for deeds in _choices_of_deeds(position, player) if beyond > 0 else [{}]:
        count = max(-((at_list(position, deeds).exact() - beyond) // trophies.PRICE), 0)
        if count <= position.free(player, TROPHY):
            payments.append(_topped_up(position, player, {**deeds, TROPHY: count}))
    if not payments[1:]:
        return next(iter(payments), None)
    return max(payments, key=lambda gives: cash_out(after_paying(position, player, gives), player).exact())


def _choices_of_deeds(position: Position, player: str) -> Iterator[dict[str, int]]:
    """Each set of deeds to offer, the smallest first. Past the cheapest few, they go in order of price."""
    clear = (deed for deed in position.deeds_of(player) if not position.principal(deed.id))
    titles = [accounts.title(deed.id) for deed in sorted(clear, key=lambda deed: list_price(position, deed))]
    for count in range(len(titles) + 1):
        choices = combinations(titles[:MOST_SEARCHED], count) if count <= MOST_SEARCHED else [titles[:count]]
        yield from (dict.fromkeys(choice, 1) for choice in choices)


def _topped_up(position: Position, player: str, gives: dict[str, int]) -> Bundle:
    """The bundle, with cash and then shares added until it covers the Pill."""
    gives = {item: count for item, count in gives.items() if count}
    each = {CASH: 1} | {shares(company): price(position, company) for company in shares_of(position, player)}
    for item in each:
        enough = -(-pill_shortfall(position, player, gives) // each[item])
        if (count := min(enough, position.held(player, item))) > 0:
            gives[item] = count
    return gives


def after_paying(position: Position, player: str, gives: Bundle) -> Position:
    give_up(draft := Draft(position), player, gives)
    return draft.position


@memoised
def margins_around_pill(position: Position, claimant: str, opponent: str) -> tuple[int | None, int | None]:
    """The claimant's margin over the target, without this opponent's Pill and with it.

    Each is after the best payment of every Pill, and is None where that cannot be covered.
    """

    def once_paid(position: Position) -> int | None:
        gives = best_payment(position, claimant) if pill_owed(position, claimant) else {}
        return None if gives is None else margin(after_paying(position, claimant, gives), claimant)

    return once_paid(position), once_paid(dry_run(position, "pill", {"player": opponent})[0].position)
