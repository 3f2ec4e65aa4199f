"""A game's own screens, and what it adds to the shared ones."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from types import MappingProxyType
from typing import Generic, Protocol, TypeVar

from banker.box.model import Deed
from banker.engine.action import Answers
from banker.engine.position import Position
from banker.engine.questions import Question
from banker.engine.report_parts import Moment
from banker.errors import Needs
from screens.kit.cells import Cell, Tap
from screens.kit.colours import Palette, colour_of
from screens.kit.content import Graph, Headline, Tile
from screens.kit.icons import icon_for
from screens.sheets.base_sheet import BaseSheet
from screens.sheets.card_options import CardOptions

D = TypeVar("D")  # `Session`, which holds these and so cannot be named here
D_contra = TypeVar("D_contra", contravariant=True)
_TUNES = {"win": (0, 4, 7, 12, 7, 12, 16), "bankrupt": (0, -1, -2, -3)}


class DeedCards(Protocol[D_contra]):
    """The ways to open a deed's card: `DeedCard`, or a game's subclass of it."""

    asks_name_first: bool  # of a deed that is added

    def open(self, session: D_contra, deed: str, options: CardOptions) -> None: ...
    def open_if_incomplete(
        self, session: D_contra, deed: str, options: CardOptions, price_needed: bool = True
    ) -> None: ...
    def add(self, session: D_contra, then: Callable[[str], object]) -> None: ...


class GameScreens(Generic[D]):
    """One game's palette, help and sheets. Shared screens reach a game's own only through this."""

    palette: Palette
    help: Sequence[tuple[str, str]] = ()  # titles and their text
    icons: Mapping[str, str] = MappingProxyType({})  # of its own actions, by verb
    tunes: Mapping[str, Sequence[int]] = MappingProxyType({})  # of its own moments, in semitones
    home: Callable[[D], BaseSheet]
    debt_sheet: Callable[[D, str], BaseSheet]  # of a player
    worth_sheet: Callable[[D, str], BaseSheet]
    manage_sheet: Callable[[D, str], BaseSheet]  # of a deed, for its owner
    deed_card: DeedCards[D]
    taller = ""  # the button for more levels than `levels` offers, if there can be more

    def icon(self, verb: str) -> str:
        return self.icons.get(verb) or icon_for(verb)

    def headline(self, moment: Moment) -> Headline:
        """A moment as it is shown, on the Banker's screen and on the display."""
        words = Headline(moment.figure, moment.detail, icon=self.icon(moment.kind))
        return words._replace(above=moment.words, above_colour=colour_of(moment.player))

    def tune(self, kind: str) -> Sequence[int]:
        return self.tunes.get(kind) or _TUNES.get(kind, ())

    def levels(self, deed: Deed) -> Iterable[int]:
        """What may already stand on a deed in a game taken over from paper."""
        return ()

    def price_tiles(self, position: Position) -> Mapping[str, Tile]:
        """A tile for each of the game's prices, by its item, for the wallets and the display."""
        return {}

    def chart(self, position: Position) -> Graph | None:
        """The game's own chart, for the display."""
        return None

    def takeover_cells(self, session: D, player: str | None) -> Iterable[Cell]:
        """What else there is to say of a player, or of the table, in such a game."""
        return ()

    def box_cells(self, session: D) -> Sequence[Cell]:
        """The figures of its box that are on no deed."""
        return ()

    def figure_sheet(self, session: D, needs: Needs, then: Tap | None) -> BaseSheet | None:
        """The game's own sheet for something that is missing, if no keypad can ask for it."""
        return None

    def question_sheet(
        self, session: D, question: Question[object], take: Callable[[Answers], object]
    ) -> BaseSheet | None:
        """The game's own sheet for a question of its own kind. It may answer others along with it."""
        return None
