"""The letter grid, for names on a tablet with no keyboard. A real keyboard types any script."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial

from banker.errors import Refused
from banker.words import printable
from screens.desk import Desk
from screens.kit.cells import Cell, Row, button, note, toggle
from screens.kit.colours import PANEL, PRIMARY
from screens.sheets.sheet import Sheet

_LAYERS = {
    "abc": ("qwertyuiop", "asdfghjkl'", "zxcvbnm,.-"),
    "123": ("1234567890", "&@#$%*+=/_", '()[]!?:;"~'),
    "éñü": ("áàâäãåæçéè", "êëíìîïñóòô", "öõøœúùûüßł"),
}


class Letters(Sheet):
    def __init__(
        self,
        desk: Desk,
        title: str,
        take: Callable[[str], object],
        limit: int,
        text: str = "",
        extras: Sequence[Cell] = (),
    ) -> None:
        super().__init__(desk, title, f"Up to {limit} characters")
        self.take, self.limit, self.text, self.extras = take, limit, text, extras
        self.layer = "abc"
        self.shifted = False  # flips the case that the grid would choose

    def tools(self) -> Sequence[Cell]:
        return self.extras

    def typed(self, text: str) -> bool:
        if len(self.text) + len(text) > self.limit:
            raise Refused(f"There is room for {self.limit} characters.")
        if printable(text) != text:
            raise Refused("Control characters and line breaks cannot be used here.")
        self.text, self.shifted, self.desk.notice = self.text + text, False, ""
        return True

    def _key(self, letter: str) -> Cell:
        capital = (self.text[-1:] in ("", " ")) != self.shifted
        shown = letter.upper() if capital and len(letter.upper()) == 1 else letter
        return button(shown, partial(self.typed, shown), name=letter, repeats=True)

    def body(self, width: int) -> Iterable[Row]:
        delete = button(
            "Delete", self.sets("text", self.text[:-1]), width=8, repeats=True, hotkey="backspace"
        )
        done = button("Done", lambda: self.take(self.text), look=PRIMARY, width=12, hotkey="enter")
        yield Row([note(f"{self.text}▏", look=PANEL), delete, done], stretch="keys")
        for letters in _LAYERS[self.layer]:
            yield Row([self._key(letter) for letter in letters], stretch="keys")
        layers = [toggle(layer, self.sets("layer", layer), layer == self.layer) for layer in _LAYERS]
        shift = toggle("Shift", self.sets("shifted", not self.shifted), self.shifted)
        space = replace(button("Space", partial(self.typed, " "), repeats=True), weight=3)
        yield Row([shift, space, *layers, button("Clear", self.sets("text", ""))], stretch="keys")
