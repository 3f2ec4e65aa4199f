"""A space of the board as a button, and the questions that describe one which is not listed."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial

from banker.engine.position import Position
from banker.games.oneupmanship.board_spaces import KINDS, NAMED_BY, Space, ticks_words
from banker.games.oneupmanship.market.board import TICKS
from banker.games.oneupmanship.market.companies import stock_box
from banker.money import dollars
from banker.words import capitalised
from screens.kit.cells import Cell, Row, Tap, button, caption, grid, labelled
from screens.kit.colours import KEY, QUIET, Look
from screens.kit.content import Chip, Label
from screens.sheets.base.flow import Flow
from screens.sheets.base.keypad import Commit, Keypad, up_down_commits
from screens.sheets.base.sheet import Menu, Sheet
from screens.sheets.session import Session

TakeSpace = Callable[[Space], object]
SPACE_WIDTH = 13
_RATES = range(1, 16)  # that have a button


def _colour(ticks: int) -> str:
    return "good" if ticks > 0 else "bad" if ticks else "dim"


def space_key(position: Position, space: Space, tap: Tap, detail: str = "", *, placed: bool = False) -> Cell:
    """It shows all that is printed on the space. One that is `placed` under its company leaves that out."""
    box = stock_box(position)
    name = box.names.get(space.subject) or KINDS[space.kind]
    printed = dollars(space.rate) if space.rate else "Meeting" * (space.kind == "meeting")
    text = printed if placed and printed else f"{name} {printed}".strip()
    label = Label(text, detail, lead=Chip(ticks_words(space.ticks), _colour(space.ticks)))
    key = " ".join(map(str, [space.kind, *list(space.answers.values())[1:]]))
    return Cell(label, tap, key, KEY, label=labelled(capitalised(box.space_words(space)), detail))


def tick_keys(
    session: Session, take: Callable[[int], object], title: str, ticks: Iterable[int] = TICKS
) -> list[Cell]:
    """A button for each usual number of ticks, and one for any other."""
    keys = [
        button(
            ticks_words(by),
            partial(take, by),
            look=Look("key", _colour(by)) if by else KEY,
            name=f"tick {by:+}",
        )
        for by in ticks
    ]
    keypad = session.opens(Keypad, title, up_down_commits(take), money=False)
    return [replace(key, commits=True) for key in keys] + [
        button("Other", keypad, look=QUIET, name="Other ticks")
    ]


def ask_figures_of(session: Session, space: Space, take: TakeSpace) -> None:
    """Ask for the ticks of a space whose kind is known, and for its dividend if it has one."""
    name = stock_box(session.table.position).space_name(space)

    def ask_rate(ticks: int) -> None:
        def take_rate(rate: int) -> None:
            take(space._replace(ticks=ticks, rate=rate))

        title = f"Which dividend is printed on {name}, {ticks_words(ticks)}?"
        keys = [replace(button(dollars(rate), partial(take_rate, rate)), commits=True) for rate in _RATES]
        other = button("Other", session.opens(Keypad, title, [Commit("OK", take_rate)]), look=QUIET)
        session.open(Menu(session, title, lambda: [*keys, other], narrowest=8))

    title = f"How many ticks are printed on {name}?"
    onward = ask_rate if space.kind == "company" else lambda ticks: take(space._replace(ticks=ticks))
    session.open(
        Menu(session, title, partial(tick_keys, session, onward, title, sorted([0, *TICKS])), narrowest=7)
    )


class UnlistedSheet(Sheet):
    """The first question about a space that the box lacks: what it is."""

    def __init__(self, session: Session, take: TakeSpace, title: str) -> None:
        super().__init__(session, title, "Its figures are asked for once, and it is a button from then on")
        self.take = take

    def _key(self, text: str, kind: str, thing: str = "") -> Cell:
        ask = partial(ask_figures_of, self.session, Space(kind, 0, thing), self.take)
        return button(text, ask, name=f"{kind} {thing}".strip(), icon="")

    def body(self) -> Iterable[Row]:
        companies = stock_box(self.position).companies.values()
        for kind, heading in (("company", "A company's own space"), ("meeting", "A Shareholder Meeting")):
            for row in grid([self._key(company.name, kind, company.id) for company in companies], 11):
                yield from (caption(heading), replace(row, tight=True, stretch=""))
        deeds = [self._key(deed.name, "deed", deed.id) for deed in self.position.deeds]
        others = [self._key(name, kind) for kind, name in KINDS.items() if kind not in NAMED_BY]
        yield caption("Any other")
        yield from (replace(row, tight=True, stretch="") for row in grid([*deeds, *others], 11))


def space_menu(session: Session, title: str, take: TakeSpace) -> Menu:
    """Every space by its whole name, and one that is not listed."""

    def choices() -> Iterable[Cell]:
        position = session.table.position
        yield from (space_key(position, space, partial(take, space)) for space in stock_box(position).spaces)
        yield button("Not listed", session.opens(UnlistedSheet, take, title), look=QUIET)

    return Menu(session, title, choices, narrowest=SPACE_WIDTH + 4)


class SpacesEditor(Sheet):
    """The box's spaces. The Banker taps one to drop it, or adds one."""

    def __init__(self, session: Session) -> None:
        super().__init__(session, "The spaces", "Tap one that your board does not have, to drop it")

    def _add(self, space: Space) -> None:
        self.session.record_in_box("add-space", space.answers)
        self.session.unwind(self)

    def tools(self) -> list[Cell]:
        return [button("Add a space", self.opens(UnlistedSheet, self._add, "Which space is it?"), width=16)]

    def body(self) -> Iterable[Row]:
        box = stock_box(self.position)

        def key(space: Space) -> Cell:
            drop = Flow(self.session, "drop-space", space.answers, self, confirm=True)
            return space_key(self.position, space, drop, "" if space in box.seen else "suggested")

        return grid(list(map(key, box.spaces)), SPACE_WIDTH + 4)
