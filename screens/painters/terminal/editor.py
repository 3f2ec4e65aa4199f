"""Textual's own text input, laid over the cell whose text is being edited: a cursor, selection and paste."""

from textual.widgets import Input

from banker.errors import Refused
from screens.kit.content import TextBox, TextInput
from screens.painters.terminal.placing import Layout

_LONGEST = 1000  # only so that a paste cannot swamp it; the rules have their own limits


class Editor(Input):
    """The text input that edits the sheet's `TextBox`. It is hidden while the sheet has none."""

    DEFAULT_CSS = """
    Editor, Editor:focus {
        display: none; position: absolute; height: 1; border: none; padding: 0;
        background: $surface; background-tint: transparent; text-style: bold;
    }
    """

    def __init__(self) -> None:
        super().__init__(max_length=_LONGEST, select_on_focus=False)
        self.cursor_blink = False
        self._box: TextBox | None = None

    @property
    def starts_a_word(self) -> bool:
        return self.value[: self.cursor_position][-1:] in ("", " ")

    def splice(self, erase: int, insert: str = "") -> None:
        """Erase so many characters before the cursor, and put some text there."""
        text, end = self.value, self.cursor_position
        if insert and self._box and len(text) + len(insert) > self._box.limit:
            raise Refused(f"There is room for {self._box.limit} characters.")
        start = max(end - erase, 0)
        self.value = text[:start] + insert + text[end:]
        self.cursor_position = start + len(insert)

    def erase(self) -> None:
        self.value = ""

    def give_back(self) -> None:
        """Hand what has been typed to the sheet."""
        if self._box:
            self._box.text = self.value

    def edit(self, box: TextBox | None) -> None:
        if box is not self._box:
            self._box, self.value = box, box.text if box else ""
            self.cursor_position = len(self.value)

    def follow(self, layout: Layout) -> None:
        """Lie over the layout's field, if it has one."""
        placed = next(
            (placed for placed in layout.placed if isinstance(placed.cell.content, TextInput)), None
        )
        if placed:
            self.styles.offset = (placed.x + 1, placed.y + placed.height // 2)
            self.styles.width = placed.width - 2
        if (placed or self.display) and self.is_attached:
            self.display = bool(placed)
            self.screen.set_focus(self if placed else None)
