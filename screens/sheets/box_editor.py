"""The box editor: every deed and group, with what is unknown or unconfirmed marked."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from banker import accounts
from banker.actions.figures import stand_in_name
from banker.box.model import STREET, Deed, Group
from banker.errors import Needs
from banker.money import dollars
from banker.table import REMEMBERING
from banker.words import TITLE_LIMIT, counted
from ledger.records import Entry, Json
from screens.desk import Desk
from screens.kit.cells import Cell, Row, button, grid, paragraph
from screens.kit.colours import DANGER, GROUPS, KEY, Look
from screens.sheets.flow import Flow, ask_figure
from screens.sheets.ladders import company_cells
from screens.sheets.letters import Letters
from screens.sheets.sheet import Menu, Sheet

_UNSURE = Look("panel", "warn")


def add_deed(desk: Desk, then: Callable[[str], object]) -> None:
    """Ask for a deed that the box does not list, then carry on with its id."""
    stay, kinds = desk.top, desk.table.game.deed_kinds

    def added(entry: Entry) -> None:
        then(accounts.subject_of(entry.transfers[0].item))

    def ask_name(kind: str) -> None:
        def take(name: str | None) -> None:
            Flow(desk, "add-deed", {"kind": kind, "name": name}, stay, then=added)()

        hurry = button(
            "No name yet", partial(take, None), stand_in_name(desk.table.position.box, kind), width=16
        )
        desk.open(Letters(desk, f"The name of the {kind}", take, TITLE_LIMIT, extras=[hurry]))

    if len(kinds) == 1:
        ask_name(kinds[0])
    else:
        choices = [button(kind.capitalize(), partial(ask_name, kind)) for kind in kinds]
        desk.open(Menu(desk, "What kind of deed is it?", lambda: choices))


def figure_cell(desk: Desk, caption: str, needs: Needs, known: Json, shown: str = "") -> Cell:
    if known is None:
        shown = f"{dollars(needs.suggestion)}? unconfirmed" if needs.suggestion else "unknown"
    tap = partial(ask_figure, desk, needs, None, known)
    return button(shown or str(known), tap, caption, _UNSURE if known is None else KEY, name=needs.figure)


class BoxEditor(Sheet):
    overview = True

    def __init__(self, desk: Desk) -> None:
        remembered = desk.table.position.fact("kind") == REMEMBERING
        whose = "Changes are kept for later games" if remembered else "Changes are for this game alone"
        super().__init__(desk, f"The box: {desk.table.game.title}", whose)

    def tools(self) -> Sequence[Cell]:
        add = partial(add_deed, self.desk, lambda deed: self.desk.open(DeedEditor(self.desk, deed)))
        return [button("Add a deed", add, width=14)]

    def closed(self) -> None:
        if not self.desk.home:  # it was opened before a game, on a workbench
            self.desk.close()

    def body(self, width: int) -> Iterable[Row]:
        box = self.position.box
        groups = [self._group(group) for group in box.groups.values() if group.deeds]
        sections = {
            "Stock board": company_cells(self),
            "Deeds": [self._deed(deed) for deed in self.position.deeds],
            "Colour groups": groups,
        }
        for title, cells in sections.items():
            if cells:
                yield from paragraph(title, width, "dim")
                yield from grid(cells, width, 21)

    def _deed(self, deed: Deed) -> Cell:
        unknown = len(self.position.box.unknown_keys(deed)) - len(deed.unconfirmed)
        gaps = [
            f"{count} {word}"
            for count, word in ((unknown, "unknown"), (len(deed.unconfirmed), "unconfirmed"))
            if count
        ]
        return button(deed.name, self.opens(DeedEditor, deed.id), ", ".join(gaps) or "complete", name=deed.id)

    def _group(self, group: Group) -> Cell:
        def figures() -> Iterable[Cell]:
            now = self.position.box.groups.get(group.id, group)
            for key, caption, known in (
                ("size", "Deeds in the group", now.size),
                ("colour", "Colour", now.colour),
            ):
                yield figure_cell(self.desk, caption, Needs(f"{group.id}.{key}", caption), known)

        title = group.name.removeprefix("the ")
        detail = f"{counted(len(group.deeds), 'deed')} of {group.size or 'unknown'}"
        look = GROUPS.get(group.colour or "", KEY)
        return button(
            title[0].upper() + title[1:],
            self.opens(Menu, title, figures),
            detail,
            look,
            name=f"group {group.id}",
        )


class DeedEditor(Sheet):
    def __init__(self, desk: Desk, deed: str) -> None:
        super().__init__(desk)
        self.deed = deed

    def applies(self) -> bool:
        return self.deed in self.position.box.deeds

    def heading(self) -> tuple[str, str]:
        return self.position.box.deeds[self.deed].name, "Past payments stay as they were"

    def tools(self) -> Sequence[Cell]:
        name = self.position.box.deeds[self.deed].name
        rename = partial(ask_figure, self.desk, Needs(f"{self.deed}.name", "The deed's name"), None, name)
        remove = Flow(self.desk, "remove-deed", {"deed": self.deed}, self, confirm=True)
        return [button("Rename", rename, width=10), remove.button("Remove", look=DANGER, width=10)]

    def body(self, width: int) -> Iterable[Row]:
        box = self.position.box
        deed, cells = box.deeds[self.deed], []
        if deed.kind == STREET:
            group = deed.group and box.groups[deed.group].name
            cells.append(figure_cell(self.desk, deed.caption("group"), deed.needs("group"), group))
        for key in box.keys_of(deed):
            known = deed.figures.get(key)
            cells.append(
                figure_cell(self.desk, deed.caption(key), deed.needs(key), known, dollars(known or 0))
            )
        return grid(cells, width, 22)
