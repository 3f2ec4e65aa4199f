"""Asking for a figure that the box lacks, in the middle of something else."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from banker.box.suggestions import sharing
from banker.errors import Needs
from banker.words import TITLE_LIMIT
from ledger.records import Json
from screens.kit.cells import Cell, Tap, button, note
from screens.kit.colours import PANEL, PRIMARY
from screens.sheets.base.keypad import Commit, Keypad, up_down_commits
from screens.sheets.base.sheet import Sheet
from screens.sheets.base.text_entry import TextEntrySheet
from screens.sheets.card_options import CardOptions
from screens.sheets.session import Session


def value_sheet(session: Session, needs: Needs, take: Callable[[Json], object], known: Json = None) -> Sheet:
    """The sheet that asks for a figure which is on no deed card."""
    if needs.key == "name":
        return TextEntrySheet(session, needs.label, take, TITLE_LIMIT, known or "")
    commits = up_down_commits(take) if needs.key == "step" else [Commit("Save", take)]
    hint = "Copy it from the board. It is asked only once." if known is None else ""
    suggestion = known if isinstance(known, int) and known > 0 else None
    money = needs.key not in ("rows", "size")
    return Keypad(
        session, needs.label, commits, money=money, suggestion=suggestion, remark=lambda value: hint
    )


def _deed_with(session: Session, needs: Needs) -> str | None:
    box = session.table.position.box
    if needs.key == "size":
        return box.groups[needs.subject].deeds[0].id
    deed = box.deeds.get(needs.subject)
    return deed.id if deed and needs.key in ("group", *box.keys_of(deed)) else None


def _for_the_group(session: Session, deed: str, key: str, alone: CardOptions) -> CardOptions:
    """The first of a group's cards to give a figure that they tend to share may give it for them all."""
    others = sharing(session.table.position.box, deed, key)

    def copy() -> None:
        for other in others:
            session.record_in_box("figure", {"name": f"{other.id}.{key}", "value": f"{deed}.{key}"})
        if alone.then:
            alone.then()

    label = f"Save for all {len(others) + 1}"
    return replace(alone, label=label, then=copy, instead=("Only this deed", alone)) if others else alone


def ask_figure(
    session: Session, needs: Needs, then: Tap | None = None, known: Json = None, why: str = ""
) -> None:
    """Ask for a missing figure, record the answer, and carry on with `then`."""
    if sheet := session.game_screens.figure_sheet(session, needs, then):
        session.open(sheet)
        return
    if deed := _deed_with(session, needs):
        options = CardOptions(why, [needs.key], "Save", then, quick_commit=True)
        session.game_screens.deed_card.open(session, deed, _for_the_group(session, deed, needs.key, options))
        return

    def take(value: Json) -> None:
        session.record_in_box("figure", {"name": needs.figure, "value": value})
        session.back()
        if then:
            then()

    session.open(value_sheet(session, needs, take, known))
    session.top.subtitle = why


def ask_figures(session: Session, gaps: Callable[[], Sequence[Needs]], then: Tap | None = None) -> None:
    """Ask for every figure that a sum lacks, one after another."""
    if left := gaps():
        why = f"{len(left)} figures to go" if left[1:] else "The last figure"
        ask_figure(session, left[0], partial(ask_figures, session, gaps, then), why=why)
    elif then:
        then()


def enter_button(session: Session, needs: Needs, width: int = 0, hotkey: str = "") -> Cell:
    return button("Enter it", partial(ask_figure, session, needs), look=PRIMARY, width=width, hotkey=hotkey)


def missing_cells(session: Session, needs: Needs) -> list[Cell]:
    """Words that say which figure is unknown, and a button that asks for it."""
    return [note(f"{needs.label} is not known yet.", look=PANEL), enter_button(session, needs, 16)]
