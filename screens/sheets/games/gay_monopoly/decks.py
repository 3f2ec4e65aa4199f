"""Cards, Manhipulation and Straight City."""

from collections.abc import Iterable
from dataclasses import replace

from banker.accounts import KEEPER
from banker.games.gay_monopoly.contents import PER_BUILDING, STRAIGHT_CITY
from banker.games.gay_monopoly.spaces import FINE, MANHIPULATION, TRIES, misses
from banker.money import dollars, signed
from screens.kit.cells import Cell, button
from screens.sheets.base.flow import Flow
from screens.sheets.base.sheet import Menu
from screens.sheets.play.card_sheet import CardSheet
from screens.sheets.session import Session


class SleazeBagSheet(CardSheet):
    """The card sheet for Ollie's Sleaze Bag, and the Manhipulation, Family Pride, Camp and Wilde cards."""

    def others(self) -> Iterable[Cell]:
        session, who = self.session, {"player": self.player}
        for right, word, amount in (("yes", "right", MANHIPULATION), ("no", "wrong", -MANHIPULATION)):
            flow = Flow(session, "manhipulation", {**who, "right": right})
            yield flow.button(f"Manhipulation: {word}", signed(amount))
        salary, sent = Flow(session, "salary", who), Flow(session, "straight-city", who)
        usual = [salary.button("Draw salary"), sent.button("Go to Straight City")]
        amounts = button("Collect or pay", session.back, "what the card says")
        yield self._deck(
            "Family Pride",
            "Name the man on the card, and move to any space. A wrong answer costs nothing.",
            [
                salary.button("Draw salary", "if the move passes Stonewall Savings"),
                button("Done", session.unwind),
            ],
        )
        yield self._deck(
            "Camp Card",
            "Act it out. Any try at all wins.",
            [amounts, sent.button("Would not try", "to Straight City")],
        )
        yield self._deck(
            "Wilde Card", "Roll one die, and do what the card gives for that number.", [amounts, *usual]
        )
        yield from [*usual, *super().others()]

    def _deck(self, name: str, how: str, outcomes: list[Cell]) -> Cell:
        return button(name, self.opens(Menu, f"{name}: {self.name(self.player)}", lambda: outcomes, how))

    def shapes(self, paying: bool) -> Iterable[list[Cell]]:
        charge = Flow(self.session, "building-charge", {"player": self.player})

        def again(bar: int, bathhouse: int) -> Flow:
            return replace(charge, answers={**charge.answers, "per-bar": bar, "per-bathhouse": bathhouse})

        yield from super().shapes(paying)
        if paying and any(self.position.level(deed.id) for deed in self.position.deeds_of(self.player)):
            yield self.shape_cells(PER_BUILDING, charge, again)


def straight_city(session: Session, player: str) -> None:
    """Send a player there, or if they are there, ask how their try went."""
    position, who = session.table.position, {"player": player}
    if position.status(player) != STRAIGHT_CITY:
        Flow(session, "straight-city", who)()
        return
    attempt = misses(position, player) + 1
    cost = f", pays {dollars(FINE)}" if attempt == TRIES else ""
    choices = [
        Flow(session, "escape", {**who, "how": "roll"}).button("Rolled a 6 or 9", "goes free"),
        Flow(session, "miss", who).button("Missed", f"try {attempt} of {TRIES}{cost}"),
    ]
    if position.held(player, KEEPER):
        card = Flow(session, "escape", {**who, "how": "card"})
        choices.append(card.button(f"Uses the {position.pieces[KEEPER].one}", name="Uses the card"))
    session.open(Menu(session, f"Straight City: {position.name(player)}", lambda: choices))
