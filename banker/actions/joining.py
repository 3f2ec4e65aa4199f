"""Taking over a game from paper: saying how things stand, with no payment and no rule applied."""

from banker import accounts
from banker.accounts import BANK, KITTY
from banker.actions.deeds import owned
from banker.box.model import Deed
from banker.engine.action import action
from banker.engine.bundles import countable, hand_over, item_words
from banker.engine.draft import Draft
from banker.engine.facts import MISSES, STATUS
from banker.engine.position import Position
from banker.engine.questions import DEED, PLAYER, YES_NO, Choice, Number, WhichItem, Who, optional
from banker.errors import Refused
from banker.words import listed


class WhichStatus(Choice):
    """A question answered with one of the game's statuses."""

    def choices(self, position: Position) -> dict[str, str]:
        return {key: status.words for key, status in position.game.statuses.items()}


def _follow_buildings(draft: Draft, deed: Deed, owner: str) -> None:
    """Adjust a deed's mortgage to its new buildings, in a game where the mortgage covers them."""
    if lent := draft.position.principal(deed.id):
        value = draft.game.mortgage_value(draft.position, deed)
        if value != draft.game.mortgage_value(draft.before, deed):
            draft.transfer(owner, BANK, accounts.mortgage(deed.id), value - lent)


@action(
    "place",
    DEED,
    optional(Number("level", "How many buildings?", least=0)),
    optional(Choice("mortgaged", "Is it mortgaged?", YES_NO)),
    title="Buildings and mortgage",
)
def place(draft: Draft, key: str, level: int | None, mortgaged: str | None) -> str:
    deed, owner = owned(draft, key)
    position, game = draft.position, draft.game
    if level is None and mortgaged is None:
        raise Refused("Say what is built on the deed, or whether it is mortgaged.")
    said = []
    if level is not None:
        game.set_level(draft, deed, level)
        _follow_buildings(draft, deed, owner)
        said.append(f"has {game.building(level)}")
    if mortgaged:
        lent = position.principal(key)
        wanted = (lent or game.mortgage_value(position, deed)) if mortgaged == "yes" else 0
        draft.transfer(owner, BANK, accounts.mortgage(key), wanted - lent)
        said.append("is mortgaged" if wanted else "is not mortgaged")
    return f"{deed.name} {listed(said)}"


@action(
    "count",
    Who("holder", "Whose?", (KITTY,)),
    WhichItem("item", "Of what?"),
    Number("total", "How many in all?", least=0),
    title="Counting",
)
def count(draft: Draft, holder: str, word: str, total: int) -> str:
    item = countable(draft.position)[word]
    more = total - draft.position.free(holder, item)
    giver, receiver = (BANK, holder) if more > 0 else (holder, BANK)
    hand_over(draft, giver, receiver, {item: abs(more)})
    return f"{draft.subject(holder)} was counted at {item_words(draft.position, item, total)}"


@action(
    "status",
    PLAYER,
    WhichStatus("is", "How do they stand?"),
    optional(Number("misses", "Rolls missed so far", least=0, most=2)),
    title="Taking over",
)
def status(draft: Draft, player: str, standing: str, misses: int | None) -> str:
    described = draft.game.statuses[standing]
    if misses and not described.counts_misses:
        raise Refused(f"A player who is {described.words} has no misses.")
    draft.set(STATUS.of(player), standing)
    draft.set(MISSES.of(player), misses or None)
    return f"{draft.name(player)} is {described.words}"
