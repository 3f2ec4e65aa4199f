"""A game's settings: before it starts, and as house rules while it is played."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import partial

from banker.actions.house_rules import allowed
from banker.engine.game import Game
from banker.engine.parts import SHOW_WORTH, Setting
from banker.storage import data_folder
from screens.kit.cells import Cell, Row, button, note, toggle
from screens.kit.colours import QUIET
from screens.sheets.base.flow import Flow
from screens.sheets.base.keypad import Commit, Keypad
from screens.sheets.base.sheet import Sheet
from screens.sheets.session import Session

HIDING_WORTH = "hiding-worth"


def carried_over(last: Mapping[str, int | str]) -> dict[str, int | str]:
    """The last game's settings, for the next. Worth stays off the tiles only if a table turned it off."""
    unchosen = None if data_folder.preference(HIDING_WORTH) else (SHOW_WORTH.key, "no")
    return dict(setting for setting in last.items() if setting != unchosen)


class SettingsSheet(Sheet):
    """A base for the sheets that have a row of values for each setting."""

    game: Game

    def value_of(self, setting: Setting[int | str]) -> int | str:
        raise NotImplementedError

    def set(self, setting: Setting[int | str], value: int | str) -> None:
        raise NotImplementedError

    def _choose(self, setting: Setting[int | str], value: int | str) -> None:
        self.set(setting, value)
        if setting.key == SHOW_WORTH.key:
            data_folder.prefer(HIDING_WORTH, value == "no")

    def _cells(self, setting: Setting[int | str]) -> Iterable[Cell]:
        current, take = self.value_of(setting), partial(self._choose, setting)
        figures = sorted({setting.default, *setting.presets, current})
        for value in setting.options or figures:
            cell = toggle(
                setting.words(value), partial(take, value), value == current, name=f"{setting.key} {value}"
            )
            yield replace(cell, commits=self.session.playing)
        if not setting.options:
            keypad = partial(Keypad, money=setting.money, notes=self.game.notes if setting.money else ())
            yield button(
                "Other", self.opens(keypad, setting.label, [Commit("OK", take)]), look=QUIET, name=setting.key
            )

    def rows_of(self, settings: Iterable[Setting[int | str]]) -> Iterable[Row]:
        for setting in settings:
            yield from self.captioned(note(setting.label, width=26), list(self._cells(setting)), "")


class NewGameSettings(SettingsSheet):
    """The settings of a game that is being set up. It changes `chosen`."""

    def __init__(self, session: Session, game: Game, chosen: dict[str, int | str]) -> None:
        super().__init__(session, f"House rules: {game.title}", "Agree on these before the first throw")
        self.game, self.chosen = game, chosen

    def value_of(self, setting: Setting[int | str]) -> int | str:
        return self.chosen.get(setting.key, setting.default)

    def set(self, setting: Setting[int | str], value: int | str) -> None:
        self.chosen[setting.key] = setting.read(str(value))
        self.session.unwind(self)

    def body(self) -> Iterable[Row]:
        return self.rows_of(self.game.settings.values())


class HouseRulesSheet(SettingsSheet):
    """The settings of the game in play, and what its table allows. Each change is an entry."""

    overview = True

    def __init__(self, session: Session) -> None:
        super().__init__(session, "House rules", "A change counts from now on. Past payments stand")
        self.game = session.table.game

    def value_of(self, setting: Setting[int | str]) -> int | str:
        return self.position.setting(setting)

    def set(self, setting: Setting[int | str], value: int | str) -> None:
        if value == self.value_of(setting):
            self.session.unwind(self)
        else:
            Flow(self.session, "setting", {"name": setting.key, "value": value}, self)()

    def body(self) -> Iterable[Row]:
        yield from self.rows_of(one for one in self.game.settings.values() if one != self.game.kitty_start)
        for rule, words in allowed(self.position).items():
            end = Flow(self.session, "allow", {"rule": rule, "allowed": "no"}, self)
            yield Row(
                [note(f"The table allows {words}"), end.button("No longer", name=f"forbid {rule}", width=13)]
            )
