"""A sheet for any question that an action asks."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import partial

from banker.accounts import BANK, EVERYONE, KITTY, is_player
from banker.engine.position import Position
from banker.engine.questions import (
    Choice,
    Items,
    NumberOrWord,
    Numeric,
    Question,
    Text,
    WhichDeed,
    Who,
)
from banker.errors import Needs, Unanswered
from banker.preview import Preview
from banker.reports.statement import has_kitty
from ledger.records import Json
from screens.kit.cells import Cell, button
from screens.kit.colours import CHOSEN, KEY, Look, colour_of
from screens.sheets.base.deed_picker import DEED_WIDTH, another_deed, deed_button
from screens.sheets.base.keypad import Commit, Keypad, up_down_commits
from screens.sheets.base.missing import value_sheet
from screens.sheets.base.picker import BundleSheet
from screens.sheets.base.sheet import Menu, Sheet
from screens.sheets.base.text_entry import TextEntrySheet
from screens.sheets.session import Session

Take = Callable[[Json], object]
WHO_WIDTH = 11
_FEW = 12  # up to this many numbers are quicker as buttons than typed


def holder_button(
    position: Position, holder: str, take: Take, name: str = "", remarks: Sequence[str] = ()
) -> Cell:
    if is_player(holder):
        look, detail = Look(colour_of(holder), "dark"), "\n".join(remarks)
        return button(
            position.name(holder), partial(take, holder), detail, look, name=name or holder, icon=""
        )
    label = {BANK: "Bank", KITTY: position.name(KITTY).removeprefix("the ").title(), EVERYONE: "Everyone"}
    return button(label[holder], partial(take, holder), name=holder)


def who_sheet(session: Session, title: str, holders: Sequence[str], take: Take) -> Sheet:
    def choices() -> list[Cell]:
        return [holder_button(session.table.position, holder, take) for holder in holders]

    return Menu(session, title, choices, narrowest=WHO_WIDTH)


class NumberMenu(Menu):
    """A few numbers, each a button. A typed one is taken as soon as it could be no other."""

    def __init__(self, session: Session, title: str, numbers: range, take: Take) -> None:
        super().__init__(session, title, lambda: map(self._button, numbers), narrowest=11)
        self.numbers, self.take = numbers, take
        self._digits = ""

    def _button(self, number: int) -> Cell:
        waiting = str(number) == self._digits
        look, hotkey = (CHOSEN, "enter") if waiting else (KEY, "")
        return replace(
            button(str(number), partial(self.take, number), look=look, hotkey=hotkey), commits=True
        )

    def typed(self, text: str) -> bool:
        possible = [number for number in self.numbers if str(number).startswith(self._digits + text)]
        self._digits = self._digits + text if possible[1:] else ""
        if len(possible) == 1:
            self.take(possible[0])
        return True


def question_sheet(
    session: Session,
    question: Question[object],
    answers: Mapping[str, Json],
    take: Take,
    would_do: Callable[[Json], Preview] | None = None,
    past: bool = False,
) -> Sheet:
    """The sheet that suits a question. It calls `take` with the answer, and shows what one `would_do`."""

    def remark(value: int | None) -> str:
        shown = would_do and value and would_do(value)
        return shown.words if shown and not isinstance(shown.problem, Unanswered) else ""

    position, title, current = session.table.position, question.prompt, answers.get(question.key)
    if isinstance(question, Who):
        options = replace(question, even_out=question.even_out or past).options(position)
        holders = [who for who in options if who != KITTY or has_kitty(position)]
        return who_sheet(session, title, holders, take)
    if isinstance(question, WhichDeed):
        return _deed_sheet(session, title, take)
    if isinstance(question, Choice):
        choices = question.choices(position).items()
        return Menu(
            session, title, lambda: [button(text, partial(take, key), name=key) for key, text in choices]
        )
    if isinstance(question, Items):
        sheet = BundleSheet(session, title, answers[question.holder], take, current, past)
        sheet.picker.only, sheet.would_do = question.only, would_do
        return sheet
    if isinstance(question, Text):
        return TextEntrySheet(session, title, take, question.limit, current or "")
    if not isinstance(question, Numeric):
        return value_sheet(session, Needs(answers["name"], title), take, current)
    if question.most - question.least <= _FEW:
        return NumberMenu(session, title, range(question.least, question.most + 1), take)
    commits = [Commit("OK", take)]
    if question.least < 0:  # what it would do depends on the last tap
        commits, would_do = up_down_commits(take), None
    extras = []
    if isinstance(question, NumberOrWord):
        extras.append(button(question.word.title(), partial(take, question.word)))
    suggestion = abs(current) if isinstance(current, int) else None
    return Keypad(
        session,
        title,
        commits,
        money=question.money,
        suggestion=suggestion,
        remark=remark,
        would_do=would_do,
        extras=extras,
    )


def _deed_sheet(session: Session, title: str, take: Take) -> Sheet:
    def choices() -> Iterable[Cell]:
        position = session.table.position
        yield from (deed_button(position, deed, partial(take, deed.id)) for deed in position.deeds)
        yield another_deed(session, take)

    return Menu(session, title, choices, narrowest=DEED_WIDTH)
