"""A player's tile: name, standing, what the last entry did to them, and cash in large figures."""

from dataclasses import replace
from typing import NamedTuple

from banker.engine.facts import OUT
from banker.engine.game import Game
from banker.engine.parts import SHOW_WORTH
from banker.engine.position import Position
from banker.engine.worth import Worth
from banker.memo import memoised
from banker.money import dollars
from banker.reports.statement import badges, standing
from screens.kit.cells import Cell, labelled
from screens.kit.colours import FRESH, IDLE, PANEL, colour_of
from screens.kit.content import Chip, ProgressBar, Tile
from screens.sheets.base.players import badge_of


class Signs(NamedTuple):
    """A game's own chips on a player's tile."""

    pressing: tuple[Chip, ...] = ()
    minor: tuple[Chip, ...] = ()  # the first to be left out
    worth_in_doubt: bool = False  # so it is not shown


@memoised
def _worths(position: Position) -> dict[str, Worth]:
    return {player: Game.of(position).score_of(position, player) for player in position.in_game}


@memoised
def _longest_cash(position: Position) -> str:
    return dollars(max(map(position.cash, position.players)))


@memoised
def shows_worth(position: Position) -> bool:
    return position.settings.get(SHOW_WORTH.key) == "yes"  # each game has its own default


def progress_of(position: Position, player: str) -> ProgressBar:
    """A player's worth against the target; or where there is none, against the leader's."""
    worths = _worths(position)
    if (total := worths[player].total) is None:
        return ProgressBar(0, "unknown")
    most = Game.of(position).target(position) or max(1, *(worth.known for worth in worths.values()))
    return ProgressBar(min(max(100 * total // most, 0), 100), dollars(total))


def could_claim(position: Position, player: str) -> bool:
    target = Game.of(position).target(position)
    return bool(target and not position.over and _worths(position)[player].known >= target)


def _chips(
    position: Position, player: str, signs: Signs, change: int | None, spacious: bool
) -> tuple[Chip, ...]:
    notes = [Chip(badge.short, "warn") for badge in badges(position, player) if badge.short]
    moved = []
    if change:
        arrow, colour = ("▲", "good") if change > 0 else ("▼", "bad")
        moved.append(Chip(arrow + " " * spacious + dollars(abs(change)), colour))
    return *notes, *signs.pressing, *moved, *signs.minor


def player_tile(
    position: Position, player: str, income: Cell | None, signs: Signs, *, chosen: bool, change: int | None
) -> Cell:
    """A player's tile. `change` is what the last entry did to their cash; None if it left them alone.

    With no button for their `income` it is one of a phone's strip.
    """
    out, name, cash = position.status(player) == OUT, position.name(player), dollars(position.cash(player))
    colour = "dim" if out else colour_of(player)
    progress = (
        progress_of(position, player) if shows_worth(position) and not (out or signs.worth_in_doubt) else None
    )
    claim = (Chip("Could win", "good"),) if progress and could_claim(position, player) else ()
    worth = (f"worth {progress.words}", *(chip.text for chip in claim)) if progress else ()
    tile = Tile(
        name,
        colour,
        badge=badge_of(position, player),
        figure=cash,
        figure_colour=colour if chosen or out else "",
        large=True,
        longest=_longest_cash(position),
        compact=not income,
        chips=(*claim, *_chips(position, player, signs, change, bool(income))),
        progress=progress,
    )
    return Cell(
        tile,
        name=player,
        look=FRESH if chosen or change is not None else PANEL,
        label=labelled(name, cash, *standing(position, player), *worth),
        chosen=chosen,
        corner=income and (replace(income, tap=None, look=IDLE) if out else income),
    )
