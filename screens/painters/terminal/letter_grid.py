"""An on-screen keyboard, for a terminal on a tablet, where a tap raises none."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from screens.kit.cells import Cell, Row, button, in_rows, toggle
from screens.painters.terminal.editor import Editor

_LAYERS = {
    "abc": ("qwertyuiop", "asdfghjkl'", "zxcvbnm,.-"),
    "123": ("1234567890", "&@#$%*+=/_", '()[]!?:;"~'),
    "éñü": ("áàâäãåæçéè", "êëíìîïñóòô", "öõøœúùûüßł"),
}


class LetterGrid:
    """An on-screen keyboard for the editor, since a terminal on a tablet raises none."""

    def __init__(self, editor: Editor) -> None:
        self._editor = editor
        self._layer = "abc"
        self._shifted = False  # flips the case that the grid would choose

    def _type(self, text: str) -> None:
        self._editor.splice(0, text)
        self._shifted = False

    def _key(self, letter: str) -> Cell:
        capital = self._editor.starts_a_word != self._shifted and len(letter.upper()) == 1
        shown = letter.upper() if capital else letter
        return button(shown, partial(self._type, shown), name=letter, repeats=True)

    def rows(self, narrow: bool) -> Iterator[Row]:
        yield from in_rows(
            [self._key(letter) for letter in "".join(_LAYERS[self._layer])], 10, stretch="keys"
        )
        layers = [toggle(one, partial(setattr, self, "_layer", one), one == self._layer) for one in _LAYERS]
        shift = toggle("Shift", partial(setattr, self, "_shifted", not self._shifted), self._shifted)
        space = replace(button("Space", partial(self._type, " "), repeats=True), weight=3)
        delete = button("Delete", partial(self._editor.splice, 1), repeats=True)
        editing = [shift, space, delete, button("Clear", self._editor.erase)]
        for cells in (editing, layers) if narrow else ([*editing, *layers],):
            yield Row(cells, stretch="keys")
