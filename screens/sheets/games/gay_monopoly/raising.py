"""Raising money on buildings and deeds."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import partial

from banker.engine.action import Answers
from banker.engine.position import Position
from banker.engine.proposal import Proposal
from banker.errors import Needs
from banker.games.gay_monopoly.buildings import piece_at
from banker.games.gay_monopoly.contents import BATHHOUSE_LEVEL
from banker.preview import Preview, preview
from screens.kit.cells import Cell, Row, Tap, button
from screens.sheets.base.flow import Flow
from screens.sheets.base.missing import ask_figure
from screens.sheets.play.debt import DebtSheet
from screens.sheets.session import Session


def _improving(goal: Mapping[str, int]) -> Answers:
    return {"deed": list(goal), "level": list(goal.values())}


class MonopolyDebtSheet(DebtSheet):
    """The debt sheet, on which buildings are sold and deeds mortgaged.

    Buildings are gathered into one sale, so that it is rounded once. Moving on enters the sale.
    """

    def __init__(self, session: Session, player: str) -> None:
        super().__init__(session, player)
        self._chosen: dict[str, int] = {}

    @property
    def goal(self) -> dict[str, int]:
        """The level that the sale leaves on each lot. Another tab may have sold or traded some since."""
        position = self.position
        return {
            key: level
            for key, level in self._chosen.items()
            if position.owner(key) == self.player and position.level(key) > level
        }

    @property
    def raised(self) -> Position:
        sale = preview(self.table, "improve", _improving(self.goal)).proposal if self.goal else None
        return sale.draft.position if sale else self.position

    def _level(self, key: str) -> int:
        return self.goal.get(key, self.position.level(key))

    def _gather(self, key: str) -> None:
        goal = {**self.goal, key: self._level(key) - 1}
        if isinstance(needs := preview(self.table, "improve", _improving(goal)).problem, Needs):
            ask_figure(self.session, needs, partial(self._gather, key), why="Selling a building")
            return
        self._chosen = goal
        self.session.unwind(self)
        if not any(self._level(deed.id) for deed in self.position.deeds_of(self.player)):
            self._sell()

    def _sell(self, then: Tap = tuple) -> None:
        def sold(_: Proposal) -> None:
            self._chosen.clear()
            then()

        Flow(self.session, "improve", _improving(self.goal), self, then=sold)()

    def _after_sale(self, cell: Cell) -> Cell:
        return (
            replace(cell, tap=partial(self._sell, cell.tap), commits=True) if self.goal and cell.tap else cell
        )

    def entry(self, label: str, verb: str, answers: Answers, name: str) -> Cell:
        if not self.goal:
            return super().entry(label, verb, answers, name)
        shown = Preview.of(self.raised, verb, answers)
        cell = self.way(label, shown, Flow(self.session, verb, answers, self), name)
        # A mortgage on a group with no buildings does not wait for the sale, so it does not split it.
        apart = verb == "mortgage" and not preview(self.table, verb, answers).warnings
        return cell if apart else self._after_sale(cell)

    def ways(self) -> Iterable[Cell]:
        for deed in self.position.deeds_of(self.player):
            key, level = deed.id, self._level(deed.id)
            if level:
                shown = preview(self.table, "improve", _improving({**self.goal, key: level - 1}))
                label = f"Sell a {piece_at(level)} on {deed.name}"
                yield self.way(label, shown, partial(self._gather, key), f"sell {key}")
            if level == BATHHOUSE_LEVEL:
                whole = {"deed": key, "whole": "yes"}
                yield self.entry(f"Clear {deed.name} outright", "unbuild", whole, f"clear {key}")
        yield from self.mortgages()

    def heading(self) -> tuple[str, str]:
        title, subtitle = super().heading()
        return title, "The buildings are sold together when you move on" if self.goal else subtitle

    def beside_shortfall(self) -> Iterable[Cell]:
        yield from super().beside_shortfall()
        if self.goal:
            yield button("Put back", self.sets("_chosen", {}), width=8)

    def back_button(self) -> Cell:
        return self._after_sale(super().back_button())

    def tools(self) -> Sequence[Cell]:
        return [self._after_sale(cell) for cell in super().tools()]

    def foot(self) -> Iterable[Row]:
        for row in super().foot():
            yield replace(row, cells=[self._after_sale(cell) for cell in row.cells])
