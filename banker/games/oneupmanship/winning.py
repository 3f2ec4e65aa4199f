"""The claim, the Bitter Pill, and the win. Each step is a fact, so the endgame survives a restart."""

from banker.actions import debts
from banker.actions.ending import declare
from banker.engine import accounts
from banker.engine.accounts import BANK
from banker.engine.action import action
from banker.engine.bundles import bundle_words, hand_over, require
from banker.engine.draft import Bundle, Draft
from banker.engine.facts import Key
from banker.engine.position import Position
from banker.engine.questions import PLAYER, YES_NO, Choice
from banker.engine.worth import SUBTOTAL, Line
from banker.errors import Refused
from banker.games.oneupmanship.contents import CHARITY, TARGET
from banker.games.oneupmanship.scarlet_letter import SCARLET_B, go_home
from banker.games.oneupmanship.valuations import at_list, cash_out, list_worth
from banker.money import LIMIT, dollars

CLAIMANT = Key[str | None]("claimant", None)
DECLINED = Key[list[str]]("declined", [])  # who has passed on a Pill against this claim
SWALLOWED = Key("swallowed", False)


def claimant(position: Position) -> str | None:
    return position.get(CLAIMANT)


def pill_owed(position: Position, player: str) -> int:
    return -position.held(player, accounts.pill(player))


def pill_shortfall(position: Position, player: str, gives: Bundle) -> int:
    """Negative when the Bank would give change."""
    return pill_owed(position, player) - at_list(position, gives).exact()


def has_swallowed(position: Position, player: str) -> bool:
    return position.get(SWALLOWED.of(player))


def yet_to_answer(position: Position) -> list[str]:
    """The opponents who may still swallow a Pill against this claim."""
    declined = position.get(DECLINED)
    others = position.everyone_but(claimant(position) or "")
    return [player for player in others if player not in declined and not has_swallowed(position, player)]


def margin(position: Position, player: str) -> int:
    """How far over the target a player is; negative when short."""
    return cash_out(position, player).exact() - position.setting(TARGET)


def _is_short(position: Position, player: str) -> bool:
    """An unknown price can only add, so it is not asked for when the rest reaches the target."""
    return cash_out(position, player).known < position.setting(TARGET) and margin(position, player) < 0


def verdict(position: Position, player: str) -> str:
    over, target = margin(position, player), dollars(position.setting(TARGET))
    if not over:
        return f"exactly at {target}"
    return f"{dollars(over)} over {target}" if over > 0 else f"{dollars(-over)} short of {target}"


def is_hesters_revenge(position: Position) -> bool:
    """The game was won by the wearer of the Scarlet B."""
    return position.winner is not None and position.winner == position.get(SCARLET_B)


def end_claim(draft: Draft) -> None:
    draft.set(CLAIMANT, None)
    draft.set(DECLINED, None)


def _standing_claim(draft: Draft, opponent: str | None = None) -> str:
    player = claimant(draft.position)
    if not player:
        raise Refused("Nobody has claimed a win.")
    if player == opponent:
        raise Refused(f"{draft.name(player)} made the claim, and only an opponent can answer it.")
    return player


def _cash_out(draft: Draft, player: str) -> int:
    worth = cash_out(draft.position, player)
    draft.working += [*worth.lines, Line("Cash-out value", worth.exact(), SUBTOTAL)]
    if margin(draft.position, player) < 0:
        draft.warn("short", f"{draft.name(player)} is {verdict(draft.position, player)}.")
    return worth.known


@action("claim", PLAYER, title="Claiming the win")
def claim(draft: Draft, player: str) -> str:
    standing = claimant(draft.position)
    if standing == player:
        raise Refused(f"{draft.name(player)} has already claimed the win.")
    if standing:
        draft.warn("other-claim", f"The claim by {draft.name(standing)} still stands.")
    total = _cash_out(draft, player)
    end_claim(draft)
    draft.set(CLAIMANT, player)
    return f"{draft.name(player)} claimed the win with {dollars(total)}"


@action("withdraw-claim")
def withdraw_claim(draft: Draft) -> str:
    player = _standing_claim(draft)
    end_claim(draft)
    return f"{draft.name(player)} withdrew the claim"


@action("decline-pill", PLAYER)
def decline_pill(draft: Draft, player: str) -> str:
    _standing_claim(draft, player)
    draft.set(DECLINED, sorted({*draft.position.get(DECLINED), player}))
    return f"{draft.name(player)} passed on the Bitter Pill"


@action("pill", PLAYER, title="Bitter Pill")
def pill(draft: Draft, player: str) -> str:
    rival, name = _standing_claim(draft, player), draft.name(player)
    if has_swallowed(draft.position, player):
        draft.warn("second-pill", f"{name} has had their one Bitter Pill of the game.")
    if draft.position.status(player) == CHARITY:
        draft.warn("not-playing", f"{name} is on charity, and not playing.")
    worth = list_worth(draft.position, player)
    draft.working += [*worth.lines, Line("At list price", worth.exact(), SUBTOTAL)]
    go_home(draft, player)
    draft.set(SWALLOWED.of(player), True)
    draft.transfer(rival, BANK, accounts.pill(rival), worth.known)
    return f"{name} swallowed a Bitter Pill, and {draft.name(rival)} owes the Bank {dollars(worth.known)}"


@action("swallowed", PLAYER, Choice("pill", "Have they had their Pill?", YES_NO))
def swallowed(draft: Draft, player: str, answer: str) -> str:
    """For a game taken over from paper."""
    draft.set(SWALLOWED.of(player), answer == "yes" or None)
    return f"{draft.name(player)} has {'' if answer == 'yes' else 'not '}had their Bitter Pill"


def give_up(draft: Draft, player: str, gives: Bundle) -> str:
    require(draft, player, gives)
    owed, worth = pill_owed(draft.position, player), at_list(draft.position, gives)
    change = worth.exact() - owed
    if change < 0:
        raise Refused(f"That is {dollars(worth.known)} at list price, {dollars(-change)} short of the Pill.")
    draft.working += [*worth.lines, Line("The Pill", -owed), Line("Change", change)]
    hand_over(draft, player, BANK, gives)
    draft.spend(BANK, player, change)
    draft.transfer(BANK, player, accounts.pill(player), owed)
    given, back = bundle_words(draft.position, gives), f", with {dollars(change)} change" if change else ""
    return f"{draft.name(player)} gave up {given} for the {dollars(owed)} Pill{back}"


def after_giving_up(position: Position, player: str, gives: Bundle) -> Position:
    """How things would stand with this bundle gone, and whatever it leaves of the Pill still owed."""
    draft = Draft(position)
    gives = {item: min(count, position.free(player, item)) for item, count in gives.items()}
    gives = {item: count for item, count in gives.items() if count}
    owed, worth = pill_owed(position, player), at_list(position, gives).exact()
    hand_over(draft, player, BANK, gives)
    draft.transfer(BANK, player, accounts.pill(player), min(owed, worth))
    draft.spend(BANK, player, min(max(worth - owed, 0), LIMIT))
    return draft.position


@action("settle", PLAYER, debts.GIVES, title="Settling a debt")
def settle(draft: Draft, player: str, gives: Bundle | None) -> str:
    if not pill_owed(draft.position, player):
        return debts.settle.rule(draft, player, gives)
    sentence = debts.settle.rule(draft, player, None) if gives is None else give_up(draft, player, gives)
    if claimant(draft.position) == player and _is_short(draft.position, player):
        end_claim(draft)
        return f"{sentence}; the claim fails, {verdict(draft.position, player)}"
    return sentence


@action("win", PLAYER, title="Winning")
def win(draft: Draft, player: str) -> str:
    position, name = draft.position, draft.name(player)
    if claimant(position) != player:
        draft.warn("no-claim", f"{name} must announce the win first, so that the others can answer it.")
    draft.warn_if_owing(player)
    total = _cash_out(draft, player)
    declare(draft, player)
    revenge = ": Hester's Revenge" if is_hesters_revenge(position) else ""
    return f"{name} won with {dollars(total)}{revenge}"
