"""A sheet for any question that an action asks, and for any figure that the box lacks."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from banker.accounts import BANK, BAR, BATHHOUSE, EVERYONE, KITTY, is_player
from banker.action import Answers
from banker.box.model import COLOURS, Deed
from banker.errors import Needs
from banker.money import dollars
from banker.position import Position
from banker.questions import Choice, Items, Number, Question, Text, Who
from banker.statement import has_kitty
from banker.words import TITLE_LIMIT
from ledger.records import Json
from screens.desk import Desk
from screens.kit.cells import Cell, button
from screens.kit.colours import GROUPS, KEY, Look
from screens.sheets.bundles import BundleSheet
from screens.sheets.keypad import Commit, Keypad
from screens.sheets.letters import Letters
from screens.sheets.sheet import Menu, Sheet, colour_of

Take = Callable[[Json], object]
_FEW = 12  # up to this many numbers are quicker as buttons than typed


def holder_button(position: Position, holder: str, take: Take) -> Cell:
    if is_player(holder):
        look = Look(colour_of(holder), "dark")
        return button(
            position.name(holder),
            partial(take, holder),
            f"cash {dollars(position.cash(holder))}",
            look,
            name=holder,
        )
    label = {BANK: "Bank", KITTY: position.name(KITTY).removeprefix("the ").title(), EVERYONE: "Everyone"}
    return button(label[holder], partial(take, holder), name=holder)


def who_sheet(desk: Desk, title: str, holders: Sequence[str], take: Take) -> Sheet:
    return Menu(desk, title, lambda: [holder_button(desk.table.position, holder, take) for holder in holders])


def _numbers(desk: Desk, title: str, numbers: Iterable[int], take: Take) -> Sheet:
    return Menu(desk, title, lambda: [button(str(n), partial(take, n)) for n in numbers], narrowest=11)


def question_sheet(
    desk: Desk,
    question: Question,
    answers: Answers,
    take: Take,
    remark: Callable[[int], str] = lambda value: "",
) -> Sheet:
    position, title, current = desk.table.position, question.prompt, answers.get(question.key)
    if isinstance(question, Who):
        holders = [who for who in question.options(position) if who != KITTY or has_kitty(position)]
        return who_sheet(desk, title, holders, take)
    if isinstance(question, Choice):
        choices = question.choices(position).items()
        return Menu(
            desk, title, lambda: [button(text, partial(take, key), name=key) for key, text in choices]
        )
    if isinstance(question, Items):
        return BundleSheet(desk, title, answers[question.holder], take, current)
    if isinstance(question, Text):
        return Letters(desk, title, take, question.limit, current or "")
    if not isinstance(question, Number):
        return figure_sheet(desk, Needs(answers["name"], title), lambda _, value: take(value))
    if question.most - question.least <= _FEW:
        return _numbers(desk, title, range(question.least, question.most + 1), take)
    commits = [Commit("OK", take)] if question.least >= 0 else _either_way(take)
    extras = [button(question.word.title(), partial(take, question.word))] if question.word else []
    suggestion = abs(current) if isinstance(current, int) else None
    return Keypad(
        desk,
        title,
        commits,
        money=question.money,
        suggestion=suggestion,
        remark=lambda value: remark(value) if value and question.least >= 0 else "",
        extras=extras,
    )


def _either_way(take: Take) -> list[Commit]:
    return [Commit("Up", take), Commit("Down", lambda value: take(-value))]


def figure_sheet(desk: Desk, needs: Needs, take: Callable[[str, Json], object], known: Json = None) -> Sheet:
    """`take` gets the figure's name too, because a utility's deed decides which figure it is."""
    key, answer = needs.figure.rpartition(".")[2], partial(take, needs.figure)
    if key == "name":
        return Letters(desk, needs.label, answer, TITLE_LIMIT, known or "")
    if key == "size":
        return _numbers(desk, needs.label, range(1, 7), answer)
    if key == "colour":
        return Menu(desk, needs.label, lambda: [_colour(colour, answer) for colour in COLOURS], narrowest=16)
    if key == "group":
        text = "Tap a deed of the same colour, or the colour itself if its group is new."
        return Menu(desk, needs.label, partial(_groups, desk, answer), text)
    commits = _either_way(answer) if key == "step" else [Commit("Save", answer)]
    title = needs.label
    if needs.instead:
        title = title.replace(" per pip", "")
        commits = [Commit("Times the dice", answer), Commit("A flat rent", partial(take, needs.instead))]
    hint = "Copy it from the deed or the board. It is asked only once." if known is None else ""
    if needs.suggestion:
        hint = "This figure is second-hand. Save it if your box agrees, or type yours."
    suggestion = known if isinstance(known, int) and known > 0 else needs.suggestion
    if not suggestion and (sibling := _sibling_with(desk, needs.figure)):
        suggestion = sibling.figures[key]
        hint = f"{sibling.name} says this. Save it if this deed agrees, or type what it says."
    return Keypad(desk, title, commits, money=key != "rows", suggestion=suggestion, remark=lambda value: hint)


def _sibling_with(desk: Desk, figure: str) -> Deed | None:
    """Another deed of the group whose price for the same building is known."""
    box, (subject, _, key) = desk.table.position.box, figure.partition(".")
    group = box.deeds[subject].group if subject in box.deeds and key in (BAR, BATHHOUSE) else None
    return next((deed for deed in box.groups[group].deeds if key in deed.figures), None) if group else None


def _colour(colour: str, take: Take) -> Cell:
    return button(colour.title(), partial(take, colour), look=GROUPS[colour], name=colour)


def _groups(desk: Desk, take: Take) -> Iterable[Cell]:
    groups = [group for group in desk.table.position.box.groups.values() if group.deeds]
    # A group that is already whole is the least likely answer.
    for group in sorted(groups, key=lambda group: len(group.deeds) == group.size):
        first, *others = (deed.name for deed in group.deeds)
        look = GROUPS.get(group.colour or "", KEY)
        yield button(
            f"With {first}",
            partial(take, group.id),
            f"and {len(others)} more" if others else "",
            look,
            name=group.id,
        )
    taken = {word for group in groups for word in (group.id, group.colour)}
    yield from (_colour(colour, take) for colour in COLOURS if colour not in taken)
