"""The debt sheet: ways to raise the money, the shortfall counting down, then settle, deal or go bankrupt."""

from collections.abc import Iterable
from functools import partial

from banker.accounts import is_player
from banker.action import Answers
from banker.actions.debts import shortfall
from banker.money import dollars, signed
from banker.words import listed
from screens.desk import Desk
from screens.kit.cells import Cell, Row, button, grid, paragraph
from screens.kit.colours import DANGER, KEY, PRIMARY
from screens.sheets.flow import Flow
from screens.sheets.preview import preview
from screens.sheets.sheet import Sheet, figure_row
from screens.sheets.trade import start_trade


class DebtSheet(Sheet):
    def __init__(self, desk: Desk, player: str) -> None:
        super().__init__(desk)
        self.player = player

    def ways(self) -> Iterable[Cell]:
        """Each game's own ways of raising cash."""
        return ()

    def way(self, label: str, verb: str, answers: Answers, name: str) -> Cell:
        shown = preview(self.table, verb, answers)
        gain = shown.gain(self.player)
        detail = (
            "figure unknown" if gain is None else signed(gain) + " against the rules" * bool(shown.warnings)
        )
        return Flow(self.desk, verb, answers, self).button(label, detail, name=name)

    def mortgages(self) -> Iterable[Cell]:
        for deed in self.position.deeds_of(self.player):
            if not self.position.principal(deed.id):
                yield self.way(f"Mortgage {deed.name}", "mortgage", {"deed": deed.id}, f"mortgage {deed.id}")

    def applies(self) -> bool:
        return bool(self.position.owes(self.player))

    def heading(self) -> tuple[str, str]:
        debts = (
            f"{self.name(who)} {dollars(owed)}" for who, owed in self.position.creditors(self.player).items()
        )
        return f"{self.name(self.player)} owes {listed(debts)}", "Go back to leave the debt open for now"

    def head(self, width: int) -> Iterable[Row]:
        yield from super().head(width)
        short = shortfall(self.position, self.player)
        raisable = self.table.game.raisable(self.position, self.player)
        most = f"{'At least ' if raisable.missing else ''}{dollars(raisable.known)}"
        facts = f"Cash {dollars(self.position.cash(self.player))}. {most} with everything sold or pledged."
        label = "Still to raise" if short else "There is enough to settle"
        yield figure_row(short, label, facts, "bad" if short else "good")

    def body(self, width: int) -> Iterable[Row]:
        return grid(list(self.ways()), width, 22) or paragraph(
            "There is nothing left to sell or pledge.", width
        )

    def foot(self, width: int) -> Iterable[Row]:
        desk, who = self.desk, {"player": self.player}
        covered = not shortfall(self.position, self.player)
        cells = [Flow(desk, "settle", who).button("Settle", "in cash", PRIMARY if covered else KEY)]
        creditor, *others = self.position.creditors(self.player)
        if is_player(creditor) and not others:
            cells.append(Flow(desk, "settle", who, ask=["gives"]).button("Deal", "instead of cash"))
        cells.append(button("Trade", partial(start_trade, desk, self.player, self), "to raise cash"))
        yield Row([*cells, Flow(desk, "bankrupt", who, confirm=True).button("Bankrupt", look=DANGER)])
