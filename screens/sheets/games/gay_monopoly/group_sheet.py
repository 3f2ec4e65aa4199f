"""Managing a colour group."""

from collections.abc import Iterable, Mapping
from functools import partial

from banker.accounts import BANK
from banker.box.model import Deed
from banker.engine.position import Position
from banker.errors import Refused
from banker.games.gay_monopoly.buildings import building, piece_at
from banker.games.gay_monopoly.contents import BAR, BATHHOUSE, BATHHOUSE_LEVEL, STREET
from banker.money import dollars_or_unknown, signed
from banker.reports.forecast import toll_at
from banker.reports.statement import deed_words
from banker.words import counted
from screens.kit.cells import Cell, Grid, Row, Size, button, gap, labelled, note, toggle
from screens.kit.colours import PANEL, QUIET
from screens.sheets.base.deed_picker import edit_deed
from screens.sheets.base.deed_tile import deed_tile
from screens.sheets.base.flow import Flow, priced_row
from screens.sheets.base.sheet import Menu, Sheet
from screens.sheets.deeds.buying import pledge_button
from screens.sheets.deeds.visitors import visitor_rows
from screens.sheets.session import Session


class GroupSheet(Sheet):
    """The owner's lots in one group. The Banker taps a level for them all, or − and + on one."""

    def __init__(self, session: Session, deed: str) -> None:
        super().__init__(session)
        self.deed, self.owner = deed, session.table.position.owner(deed)
        self.goal: dict[str, int] = {}

    def applies(self) -> bool:
        return self.position.owner(self.deed) == self.owner

    @property
    def _stay(self) -> Sheet | None:
        """Other business comes back here while some building has yet to be confirmed."""
        return self if self._flow() else None

    def lots(self) -> list[Deed]:
        deed = self.position.box.deeds[self.deed]
        alike = [
            d for d in self.position.deeds_of(self.owner) if (d.kind, d.group) == (deed.kind, deed.group)
        ]
        return alike if deed.group or deed.form != STREET else [deed]

    def heading(self) -> tuple[str, str]:
        position = self.position
        left = (counted(position.held(BANK, piece), piece) for piece in (BAR, BATHHOUSE))
        deed = position.box.deeds[self.deed]
        return f"{self.name(self.owner)} owns {deed.name}", f"In the Bank: {', '.join(left)}"

    def outcome(self) -> Position | None:
        return flow.preview.after if (flow := self._flow()) else None

    def _lot(self, deed: Deed, level: int) -> Cell:
        """The deed's tile, which says what the lot is to become."""
        tile, label = deed_tile(self.position, deed), deed_words(self.position, deed)
        if level != self.position.level(deed.id):
            tile = tile._replace(figure=f"→ {building(level)}", figure_colour="warn")
        return Cell(tile, look=PANEL, label=labelled(label, tile.figure))

    def body(self) -> Iterable[Row]:
        yield from visitor_rows(self, self.deed, self._stay)
        group = self.position.box.groups.get(self.position.box.deeds[self.deed].group or "")
        if group and len(self.lots()) == (group.size or len(group.deeds)) > 1:
            yield Row([self._level(level) for level in range(BATHHOUSE_LEVEL + 1)], grid=Grid(10))
        for deed in self.lots():
            level = self.goal.get(deed.id, self.position.level(deed.id))
            lot = [self._lot(deed, level)]
            facts = self._facts(deed, level)
            if deed.form == STREET:
                lot += [self._step(deed, "−", level - 1), self._step(deed, "+", level + 1)]
            menu = self.opens(Menu, deed.name, partial(self._more_choices, deed.id))
            more = button("More", menu, look=QUIET, name=f"more {deed.id}", width=10)
            if self.size == Size.NARROW:
                yield from (Row(lot, ideal=4), Row([facts], 2, tight=True))
                yield Row([pledge_button(self, deed.id, self._stay), more], tight=True)
            else:
                yield Row(
                    [lot[0], facts, *lot[1:], pledge_button(self, deed.id, self._stay, 14), more], ideal=4
                )

    def _level(self, level: int) -> Cell:
        """A button that takes the whole group to one level, with what that comes to."""
        goal = {deed.id: level for deed in self.lots()}
        text = {0: "Bare", 1: "1 bar each", BATHHOUSE_LEVEL: "Bathhouses"}.get(level, f"{level} each")
        flow, detail = self._flow_to(goal), "now"
        if flow:
            gain, refused = flow.preview.gain(self.owner), isinstance(flow.preview.problem, Refused)
            detail = "out of reach" if refused else "price unknown" if gain is None else signed(gain)
        return toggle(
            text, self.sets("goal", goal), bool(flow) and self.goal == goal, detail, f"level {level}"
        )

    def _facts(self, deed: Deed, level: int) -> Cell:
        """What the next piece on a lot costs, and the rent without it and with it."""
        position = self.position
        if position.principal(deed.id):
            return note("Mortgaged", "It earns no rent")
        if deed.form != STREET or level == BATHHOUSE_LEVEL:
            return note(f"Rent {toll_at(position, deed, level)}")
        piece = piece_at(level + 1)
        cost = dollars_or_unknown(deed.figures.get(piece))
        return note(
            f"Next {piece}: {cost}",
            f"Rent {toll_at(position, deed, level)} → {toll_at(position, deed, level + 1)}",
        )

    def _step(self, deed: Deed, sign: str, level: int) -> Cell:
        tap = partial(self.goal.__setitem__, deed.id, level) if 0 <= level <= BATHHOUSE_LEVEL else None
        return button(sign, tap, name=f"{sign} {deed.id}", width=8, repeats=True)

    def _more_choices(self, key: str) -> Iterable[Cell]:
        session, deed = self.session, {"deed": key}
        if self.position.box.deeds[key].form == STREET:
            yield Flow(session, "build", deed, self._stay, ask=["bid"]).button(
                "Build at auction", "when pieces are scarce"
            )
        if self.position.level(key) == BATHHOUSE_LEVEL:
            yield Flow(session, "unbuild", {**deed, "whole": "yes"}, self._stay, confirm=True).button(
                "Sell the bathhouse outright"
            )
        yield button("Its card", partial(edit_deed, session, key), "check or copy figures")

    def _flow(self) -> Flow | None:
        return self._flow_to(self.goal)

    def _flow_to(self, levels: Mapping[str, int]) -> Flow | None:
        goal = {key: level for key, level in levels.items() if level != self.position.level(key)}
        if not goal:
            return None
        (key, level), *others = goal.items()
        if not others and abs(step := level - self.position.level(key)) == 1:
            return Flow(self.session, "build" if step > 0 else "unbuild", {"deed": key})
        return Flow(self.session, "improve", {"deed": list(goal), "level": list(goal.values())})

    def foot(self) -> Iterable[Row]:
        if flow := self._flow():
            yield priced_row(flow, "Confirm", self.owner)
        elif self.position.box.deeds[self.deed].form == STREET:
            yield Row([gap(), button("Confirm", None, width=16)])
