"""A box from a file, shown against the remembered one before it is taken."""

from collections.abc import Iterable, Sequence
from functools import partial

from banker.box.differences import FigureChange, changes, misspellings
from banker.box.model import Box
from banker.errors import Refused
from banker.games.catalogue import GAMES
from banker.storage import remembered_boxes
from banker.words import counted
from screens.kit.cells import Row, button, paragraph
from screens.kit.colours import DANGER, KEY, PRIMARY
from screens.kit.content import SumLine
from screens.sheets.base.sheet import Menu, Sheet, table_rows
from screens.sheets.session import Session

_MOST_LISTED = 40  # of each sort
_LONGEST_FIGURE = 16  # letters; a longer one, such as a list, runs on from its label


def _rows(what: str, found: Sequence[FigureChange], colour: str) -> Iterable[Row]:
    if not found:
        return
    lines = [SumLine(what % counted(len(found), "figure"), (), colour, bold=True)]
    for label, words in ((change.label, change.words) for change in found[:_MOST_LISTED]):
        lines.append(
            SumLine(label, (words,)) if len(words) < _LONGEST_FIGURE else SumLine(f"{label}: {words}")
        )
    if more := found[_MOST_LISTED:]:
        lines.append(SumLine(f"and {len(more)} more"))
    yield from table_rows(lines)


class BoxOffer(Sheet):
    """What a box would add, change and lose. The Banker merges it, or takes it in place of the one here."""

    def __init__(self, session: Session, name: str, box: Box) -> None:
        super().__init__(session, name, f"For new games of {GAMES[box.game].title}. Nothing is taken yet")
        self.box, self.ours = box, remembered_boxes.readable_box(box.game)
        self.changes, self.misfit = changes(box, self.ours), ""
        try:
            both = remembered_boxes.with_import(box)
        except Refused as error:
            both, self.misfit = self.ours, f"The two boxes cannot be merged. {error}"
        self.remarks = [*remembered_boxes.remarks_on(box), *misspellings(box)]
        self.dropped = [] if self.misfit else [one for one in changes(both, self.ours) if not one.after]
        # Whether merging gives anything other than the file itself.
        self.choice = bool(self.misfit or changes(both, box) or len(both.deeds) > len(box.deeds))

    def body(self) -> Iterable[Row]:
        for remark in self.remarks:
            yield from paragraph(remark)
        if self.misfit:
            yield from paragraph(self.misfit, "warn")
        gone = {change.label for change in self.dropped}
        lost = [change for change in self.changes if not change.after and change.label not in gone]
        yield from _rows("It lacks %s, which only a merge keeps", lost, "bad")
        yield from _rows("It does not fit %s, which even a merge drops", self.dropped, "bad")
        yield from _rows("It changes %s", [one for one in self.changes if one.before and one.after], "warn")
        yield from _rows("It adds %s", [one for one in self.changes if not one.before], "good")
        if not (self.changes or self.remarks):
            yield from paragraph("It has the same figures as the box that is here.")

    def foot(self) -> Iterable[Row]:
        cells = [button("Replace", partial(self._use, self.box), "and lose what it lacks", DANGER)]
        if not self.choice:
            cells = [button("Use it", self._merge, counted(len(self.box.deeds), "deed"), PRIMARY)]
        elif not self.misfit:
            cells.append(button("Merge", self._merge, "and keep what it lacks", PRIMARY))
        yield Row(cells)

    def _merge(self) -> None:
        """Merge with the box as it is now, since another tab may have added to it."""
        self._use(remembered_boxes.with_import(self.box))

    def _use(self, box: Box) -> None:
        session, earlier = self.session, remembered_boxes.readable_box(box.game)

        def take_back() -> None:
            remembered_boxes.replace_box(earlier)
            session.back()
            session.notice = "The box is as it was."

        remembered_boxes.replace_box(box)
        session.unwind()
        text = f"New games of {GAMES[box.game].title} will use this box. Games already begun keep their own."
        choices = [
            button("Take it back", take_back, "to the box as it was", KEY),
            button("Done", session.back, look=PRIMARY, hotkey="enter"),
        ]
        session.open(Menu(session, "The box is remembered", lambda: choices, text))
