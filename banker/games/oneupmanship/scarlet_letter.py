"""Going home bankrupt, the Scarlet B, and charity."""

from banker.accounts import BANK
from banker.actions.debts import surrender
from banker.engine.action import action
from banker.engine.draft import Draft
from banker.engine.facts import PLAYING, STATUS, Key
from banker.engine.position import Position
from banker.engine.questions import Who, optional
from banker.errors import Refused
from banker.games.oneupmanship.contents import CHARITY
from banker.money import dollars

ALMS = 1000
BACK_IN_AT = 2000
SCARLET_B = Key[str | None]("scarlet-b", None)  # who wears it


def on_charity(position: Position) -> list[str]:
    return [player for player in position.players if position.status(player) == CHARITY]


def go_home(draft: Draft, player: str) -> None:
    """Hand all that a player has to the Bank, and put them on charity with the Scarlet B."""
    surrender(draft, player, BANK)
    draft.set(STATUS.of(player), CHARITY)
    draft.set(SCARLET_B, player)


def resume_play(draft: Draft) -> str:
    """Take off charity whoever now has enough, however it reached them. Returns words for the sentence."""
    position, before = draft.position, draft.before
    back = [p for p in on_charity(position) if position.cash(p) >= max(BACK_IN_AT, before.cash(p) + 1)]
    for player in back:
        draft.set(STATUS.of(player), PLAYING)
    return f"; {draft.names(back)} may play again" if back else ""


@action("doubles")
def doubles(draft: Draft) -> str:
    needy = on_charity(draft.position)
    if not needy:
        raise Refused("Nobody is on charity.")
    for player in needy:
        draft.spend(BANK, player, ALMS)
    return f"Doubles: {dollars(ALMS)} charity to {draft.names(needy)}"


@action("scarlet-b", optional(Who("player", "Who wears it?")))
def scarlet_b(draft: Draft, player: str | None) -> str:
    """Record who wears the Scarlet B, in a game taken over from paper."""
    draft.set(SCARLET_B, player)
    return f"{draft.name(player) if player else 'Nobody'} wears the Scarlet B"
