"""What is drawn in blocks and colours, read back."""

import pytest

from screens.kit.colours import DEFAULT_PALETTE, player_colour
from screens.kit.content import Graph, Series
from screens.kit.themes import Colours, themes_of
from screens.painters.terminal.headline import headline
from screens.painters.terminal.line_chart import chart_lines
from screens.painters.terminal.numerals import large
from screens.painters.terminal.text import fit
from screens.sheets.games.known import SCREENS
from tests.support.finger import launch, saved_game
from tests.support.games import GM, new_table

# As on a calculator: top, upper left and right, middle, lower left and right, bottom.
STROKES = {"1110111": "0", "1011101": "2", "1011011": "3", "0111010": "4", "1101011": "5"}
STROKES |= {"1101111": "6", "1010010": "7", "1111111": "8", "1111011": "9"}


def read_digits(rows):
    """From the pixels of the half blocks, with no look at the table that drew them."""
    pixels = [[c in ink for c in row] for row in rows for ink in ("▀█", "▄█")][1:]
    columns = [x for x in range(len(rows[0])) if any(row[x] for row in pixels)]
    digits = ""
    for x in columns[::3]:
        strokes = ((0, 1), (1, 0), (1, 2), (2, 1), (3, 0), (3, 2), (4, 1))
        lit = "".join(str(int(pixels[y][x + dx])) for y, dx in strokes)
        digits += "1" if all(row[x + 1] for row in pixels) else STROKES[lit]
    return digits


def text_of(lines):
    return ["".join(ink.text for ink in line) for line in lines]


def test_each_large_digit_reads_as_itself():
    assert read_digits(text_of(large("$9,876,543,210", 80))) == "9876543210"


def test_a_figure_that_cannot_be_drawn_large_is_written_and_never_cut_short():
    assert text_of(large("$1,234,567", 10)) == ["", "$1,234,567", ""]


async def test_a_players_tile_shows_their_cash(tmp_path):
    async with launch(saved_game(new_table(GM), tmp_path)) as finger:
        await finger.tap("salary player-2")
        tile, x, y, width, height, _ = finger.controls["player-2"]
        drawn = [row[x + 1 : x + width - 8] for row in finger.rows[y + 1 : y + height]]
        assert read_digits([row for row in drawn if row.strip()]) == "1673" and tile.label == "Bo, $1,673"


def test_a_chart_rises_falls_and_breaks_where_its_values_do():
    graph = Graph("Up", "", (Series((0, 4, None, 4, 4), "accent"),), 8, ("8", "0"))
    drawn = ["".join(ink.text for ink in line) for line in chart_lines(graph, 12, 3)]
    assert drawn[1:] == [" 8 ┈┈┈┈┈┈┈┈", " 0 ⡠⠎⠁┈┈⠈⠉⠉"]


def test_a_headline_shrinks_to_fit_and_never_misspells_a_name():
    assert headline("Hi", 14, 5)[:3] == ["██  ██  ██████", "██  ██    ██  ", "██████    ██  "]
    assert headline("Hi", 13, 5) == ["▄ ▄ ▄▄▄", "█▄█  █ ", "█ █ ▄█▄"]
    assert headline("Hi", 6, 5) == headline("Zoë", 99, 5) == []


def contrast(first, second):
    """As WCAG 2 defines it."""

    def luminance(colour):
        parts = (int(colour[at : at + 2], 16) / 255 for at in (1, 3, 5))
        linear = (part / 12.92 if part <= 0.03928 else ((part + 0.055) / 1.055) ** 2.4 for part in parts)
        return sum(weight * part for weight, part in zip((0.2126, 0.7152, 0.0722), linear, strict=True))

    low, high = sorted(map(luminance, (first, second)))
    return (high + 0.05) / (low + 0.05)


@pytest.mark.parametrize("palette", [DEFAULT_PALETTE, *(own.palette for own in SCREENS.values())])
def test_words_can_be_read_in_every_theme(palette):
    players = [player_colour(seat) for seat in range(8)]
    pairs = [
        (ink, back)
        for ink in ("text", "dim", "accent", "good", "bad", "warn", *players)
        for back in ("page", "panel")
    ]
    pairs += [
        ("text", "key"),
        *(("dark", back) for back in ("text", "accent", "good", "bad", "warn", *players)),
    ]
    for theme in themes_of("", palette):
        colours = Colours(theme)
        assert [pair for pair in pairs if contrast(colours.ink(pair[0]), colours.back(pair[1])) < 4.5] == []


async def test_daylight_is_a_light_theme_that_is_remembered(tmp_path):
    path = saved_game(new_table(GM), tmp_path)
    async with launch(path) as finger:
        assert finger.app.current_theme.dark
        await finger.tap("More, Daylight")
    async with launch(path) as finger:
        page = next(iter(finger.app.painter.render_line(0))).style.bgcolor.triplet
        assert not finger.app.current_theme.dark and min(page) > 200


@pytest.mark.parametrize(
    ("width", "shown"), [(22, "Bo paid $1,234,567 tax"), (19, "Bo paid $1,234,567…"), (18, "Bo paid…")]
)
def test_words_that_are_cut_short_keep_a_figure_whole_or_leave_it_out(width, shown):
    assert fit("Bo paid $1,234,567 tax", width) == shown
