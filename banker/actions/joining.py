"""Taking over a game from paper: saying how things stand, with no payment and no rule applied."""

from banker.actions.deeds import owned
from banker.engine import accounts
from banker.engine.accounts import BANK, KITTY
from banker.engine.action import action
from banker.engine.bundles import countable, hand_over, item_words
from banker.engine.draft import Draft
from banker.engine.position import Position
from banker.engine.questions import DEED, PLAYER, YES_NO, Choice, Number, WhichItem, Who
from banker.errors import Refused
from banker.words import listed

STATUS_WORDS = {"playing": "playing", "straight-city": "in Straight City", "charity": "on charity"}


class WhichStatus(Choice):
    def choices(self, position: Position) -> dict[str, str]:
        return {status: STATUS_WORDS[status] for status in position.game.statuses}


@action(
    "place",
    DEED,
    Number("level", "How many buildings?", least=0, optional=True),
    Choice("mortgaged", "Is it mortgaged?", YES_NO, optional=True),
    title="Buildings and mortgage",
)
def place(draft: Draft, key: str, level: int | None, mortgaged: str | None) -> str:
    deed, owner = owned(draft, key)
    position, game = draft.position, draft.position.game
    if level is None and mortgaged is None:
        raise Refused("place needs level=… or mortgaged=….")
    said = []
    if level is not None:
        game.set_level(draft, deed, level)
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
    Number("misses", "Rolls missed so far", least=0, most=2, optional=True),
    title="Taking over",
)
def status(draft: Draft, player: str, standing: str, misses: int | None) -> str:
    if misses and standing != "straight-city":
        raise Refused("Only a player in Straight City has misses.")
    draft.set(f"status:{player}", standing)
    draft.set(f"misses:{player}", misses or None)
    return f"{draft.name(player)} is {STATUS_WORDS[standing]}"
