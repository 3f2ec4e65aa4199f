"""Cash and bundles changing hands."""

from banker.accounts import BANK, CASH, EVERYONE, KITTY, is_player
from banker.actions.cards import CARD, remember_payment
from banker.engine.action import action
from banker.engine.bundles import bundle_words, hand_over, require
from banker.engine.draft import Bundle, Draft
from banker.engine.questions import PLAYER, Items, Number, Text, Who, optional
from banker.errors import Refused
from banker.money import dollars
from banker.words import fold

ANYONE = (BANK, KITTY, EVERYONE)
_DEBT_STANDS = "debt-stands"


def require_two_parties(first: str, second: str) -> None:
    """Refuse an exchange whose two sides are the same."""
    if first == second:
        raise Refused("Both sides are the same, so nothing would change hands.")


def _warn_of_deal(draft: Draft, first: str, second: str, given: Bundle, taken: Bundle) -> None:
    """Add the warnings and cautions that an exchange between two players calls for."""
    draft.game.warn_of_deal(draft, given, taken)
    giver = first if given else second
    if not (given and taken) and (owed := draft.before.owes(giver)):
        draft.caution(
            _DEBT_STANDS, f"{draft.name(giver)} owes {dollars(owed)}, and a gift does not settle it."
        )


def _caution_if_owed(draft: Draft, payer: str, payee: str) -> None:
    """Caution when cash goes to a creditor, since it was most likely meant to settle the debt."""
    owed = draft.before.creditors(payer).get(payee)
    if owed and draft.position.cash(payee) > draft.before.cash(payee):
        debt = f"{draft.name(payer)} owes {draft.name(payee)} {dollars(owed)}"
        draft.caution(_DEBT_STANDS, f"{debt}, and this payment leaves that debt standing. Settle pays it.")


def charge_parties(draft: Draft, payer: str, payee: str, amount: int) -> str:
    """A compulsory payment in which either side may be everyone."""
    require_two_parties(payer, payee)
    if EVERYONE not in (payer, payee):
        return draft.bill(payer, payee, amount)
    others = draft.position.everyone_but(payee if payer == EVERYONE else payer)
    if not others:
        raise Refused("Nobody else is playing.")
    if payee == EVERYONE:
        verb = "paid" if draft.charge(payer, dict.fromkeys(others, amount)) else "owes"
        return f"{draft.subject(payer)} {verb} everyone {dollars(amount)} each"
    short = [other for other in others if not draft.charge(other, {payee: amount})]
    paid, terms = [other for other in others if other not in short], f"{draft.name(payee)} {dollars(amount)}"
    if not (paid and short):
        return f"Everyone {'paid' if paid else 'owes'} {terms} each"
    owing = f"{draft.names(short)} {'each owe' if short[1:] else 'owes'} {terms}"
    return f"{draft.names(paid)} paid {terms}{' each' if paid[1:] else ''}, and {owing}"


@action(
    "pay",
    Who("from", "Who pays?", ANYONE),
    Who("to", "Who is paid?", ANYONE),
    Number("amount", "How much?", money=True),
    optional(Text("reason", "What for?", noun="The reason")),
    optional(Text("note", "A note", noun="A note")),
)
def pay(draft: Draft, payer: str, payee: str, amount: int, reason: str | None, note: str | None) -> str:
    sentence = charge_parties(draft, payer, payee, amount)
    if fold(reason or "") == CARD:
        remember_payment(draft, payer, payee, amount)
        draft.caution_if_off_board(payer, payee)
    elif fold(reason or "") == draft.game.toll:
        draft.caution_if_off_board(payer)
    if is_player(payee):
        _caution_if_owed(draft, payer, payee)
    usual = {draft.game.toll: f" {draft.game.toll}", CARD: " for a card"}.get(fold(reason or ""))
    if is_player(payer) and is_player(payee) and not usual:
        _warn_of_deal(draft, payer, payee, {CASH: amount}, {})
    remarks = "; ".join(filter(None, [None if usual else reason, note]))
    return sentence + (usual or "") + (f" ({remarks})" if remarks else "")


@action(
    "trade",
    Who("a", "Who is trading?"),
    Who("b", "With whom?"),
    optional(Items("a-gives", "What the first gives", "a")),
    optional(Items("b-gives", "What the second gives", "b")),
)
def trade(draft: Draft, a: str, b: str, a_gives: Bundle | None, b_gives: Bundle | None) -> str:
    require_two_parties(a, b)
    a_gives, b_gives = a_gives or {}, b_gives or {}
    if not a_gives and not b_gives:
        raise Refused("Neither side gives anything.")
    require(draft, b, b_gives)  # before they receive, so nobody trades back what they are handed
    _warn_of_deal(draft, a, b, a_gives, b_gives)
    hand_over(draft, a, b, a_gives)
    hand_over(draft, b, a, b_gives)
    if not a_gives:
        a, b, a_gives, b_gives = b, a, b_gives, a_gives
    given, taken = (bundle_words(draft.position, bundle) for bundle in (a_gives, b_gives))
    return f"{draft.name(a)} gave {given} to {draft.name(b)} for {taken}"


@action(
    "move",
    Who("from", "Who gives?", (BANK, KITTY)),
    Who("to", "Who receives?", (BANK, KITTY)),
    Items("items", "What moves?", "from"),
    title="Handing over",
)
def move(draft: Draft, giver: str, receiver: str, items: Bundle) -> str:
    require_two_parties(giver, receiver)
    hand_over(draft, giver, receiver, items)
    return f"{draft.subject(giver)} handed {bundle_words(draft.position, items)} to {draft.name(receiver)}"


@action("take-kitty", PLAYER, title="Taking the kitty")
def take_kitty(draft: Draft, player: str) -> str:
    amount = draft.position.cash(KITTY)
    if not amount:
        raise Refused(f"{draft.subject(KITTY)} is empty.")
    draft.caution_if_off_board(player)
    draft.spend(KITTY, player, amount)
    return f"{draft.name(player)} took {dollars(amount)} from {draft.name(KITTY)}"
