"""A moment as it is shown, on the Banker's screen and on the display."""

from banker import accounts
from banker.engine.report_parts import Moment
from screens.kit.colours import player_colour
from screens.kit.content import Headline


def headline_of(moment: Moment, icon: str) -> Headline:
    return Headline(
        moment.figure,
        moment.detail,
        above=moment.words,
        above_colour=player_colour(accounts.seat_number(moment.player) - 1),
        icon=icon,
    )
