"""Remembering the amounts of cards and the names of keepers, so that each is typed once."""

from banker.accounts import KEEPER, KITTY, is_player
from banker.actions.figures import record_in_box
from banker.box.drawn_cards import DRAWER, MOST_CARDS, PAYMENTS, Card
from banker.box.values import new_id
from banker.engine.action import action
from banker.engine.bundles import countable
from banker.engine.draft import Draft
from banker.engine.position import Position
from banker.engine.questions import Choice, Text
from banker.errors import Refused
from banker.words import TITLE_LIMIT, fold, quoted

CARD = "card"  # the reason of a payment that a card called for


def shape_words(position: Position, shape: str) -> str:
    return {
        "from-bank": "From the Bank",
        "to-bank": "To the Bank",
        "to-kitty": f"To {position.name(KITTY)}",
        "from-everyone": "From everyone",
        "to-everyone": "To everyone",
        **{own: words for own, (words, _) in position.box.own_cards.items()},
    }[shape]


def remember_card(draft: Draft, card: Card) -> None:
    if len(draft.position.box.cards) < MOST_CARDS:
        record_in_box(draft, f"cards.{card.id}", True)


def remember_payment(draft: Draft, payer: str, payee: str, amount: int) -> None:
    sides = tuple(DRAWER if is_player(side) else side for side in (payer, payee))
    for shape in PAYMENTS:
        if PAYMENTS[shape] == sides:
            remember_card(draft, Card(shape, (amount,)))


class WhichCard(Choice):
    """A question answered with one of the remembered cards."""

    def choices(self, position: Position) -> dict[str, str]:
        box = position.box
        drawn = {card.id: f"{shape_words(position, card.shape)}, {card.figures}" for card in box.cards}
        return drawn | {f"{KEEPER}.{key}": name for key, name in box.keepers.items()}

    def check(self, answer: object, position: Position) -> str:
        if (card := self._expect(str, answer, "a word")) not in self.choices(position):
            raise Refused("The box remembers no such card.")
        return card


_WHICH = WhichCard("card", "Which card?")


@action("forget-card", _WHICH)
def forget_card(draft: Draft, card: str) -> str:
    words = _WHICH.words(card, draft.position)
    shape, _, key = card.partition(".")
    record_in_box(draft, f"keepers.{key}.name" if shape == KEEPER else f"cards.{card}", None)
    return f"A card was forgotten: {words}"


@action("name-keeper", Text("name", "What is the card called?", TITLE_LIMIT), title="Naming a keeper card")
def name_keeper(draft: Draft, name: str) -> str:
    box = draft.position.box
    if fold(name) in map(fold, box.keepers.values()):
        raise Refused(f"A keeper card is called {quoted(name)} already.")
    facts = draft.original.facts if draft.original else ()  # a correction keeps its id, which others hold
    taken = {*box.ids, *countable(draft.position), *draft.shared_box().box.deeds}
    key = facts[0].name.split(".")[1] if facts else new_id(name, taken, "card")
    record_in_box(draft, f"keepers.{key}.name", name)
    draft.aside = f", as {key}"
    return f"A keeper card is called {name}"
