"""The claim and the win. Each step is a fact, so the endgame survives a restart."""

from banker.actions.ending import declare
from banker.engine.action import action
from banker.engine.draft import Draft
from banker.engine.facts import Key
from banker.engine.position import Position
from banker.engine.questions import PLAYER
from banker.engine.worth import SUBTOTAL, WorkingLine
from banker.errors import Refused
from banker.games.oneupmanship.contents import TARGET
from banker.games.oneupmanship.scarlet_letter import SCARLET_B
from banker.games.oneupmanship.valuations import cash_out
from banker.money import dollars

CLAIMANT = Key[str | None]("claimant", None)
DECLINED = Key[list[str]]("declined", [])  # who has passed on a Pill against this claim
SWALLOWED = Key("swallowed", False)


def claimant(position: Position) -> str | None:
    return position.get(CLAIMANT)


def has_swallowed(position: Position, player: str) -> bool:
    return position.get(SWALLOWED.of(player))


def margin(position: Position, player: str) -> int:
    """How far over the target a player is; negative when short."""
    return cash_out(position, player).exact() - position.setting(TARGET)


def is_short(position: Position, player: str) -> bool:
    """Whether a player is under the target. No unknown price is asked for if the rest reaches it."""
    return cash_out(position, player).known < position.setting(TARGET) and margin(position, player) < 0


def verdict(position: Position, player: str) -> str:
    over, target = margin(position, player), dollars(position.setting(TARGET))
    if not over:
        return f"exactly at {target}"
    return f"{dollars(over)} over {target}" if over > 0 else f"{dollars(-over)} short of {target}"


def is_hesters_revenge(position: Position) -> bool:
    """Whether the game was won by the wearer of the Scarlet B."""
    return position.winner is not None and position.winner == position.get(SCARLET_B)


def end_claim(draft: Draft) -> None:
    draft.set(CLAIMANT, None)
    draft.set(DECLINED, None)


def standing_claim(draft: Draft, opponent: str | None = None) -> str:
    """The player whose claim stands. Refused if there is none, or if it is `opponent`'s own."""
    player = claimant(draft.position)
    if not player:
        raise Refused("Nobody has claimed a win.")
    if player == opponent:
        raise Refused(f"{draft.name(player)} made the claim, and only an opponent can answer it.")
    return player


def _cash_out(draft: Draft, player: str) -> int:
    worth = cash_out(draft.position, player)
    draft.working += [*worth.lines, WorkingLine("Cash-out value", worth.exact(), SUBTOTAL)]
    if margin(draft.position, player) < 0:
        draft.warn("short", f"{draft.name(player)} is {verdict(draft.position, player)}.", decisive=True)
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
    player = standing_claim(draft)
    end_claim(draft)
    return f"{draft.name(player)} withdrew the claim"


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
