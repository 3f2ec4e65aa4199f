"""The Home Screen icon: the start screen's B on a banknote, in the app's own blocks."""

import io

import png

from screens.kit.colours import BANKNOTE, DEFAULT_PALETTE

_COLOURS = {
    " ": DEFAULT_PALETTE.night.panel,
    ".": BANKNOTE.back,
    "#": "#1c5a35",
    "=": DEFAULT_PALETTE.night.accent,
}
_PICTURE = """
  =================
                  =
................. =
.##...........##. =
.#....####.....#. =
......##.##...... =
......##.##...... =
..#...####....#.. =
......##.##...... =
......##.##...... =
.#....####.....#.
.##...........##.
.................
""".strip("\n").splitlines()
_SIDE = 30  # blocks; Android may cut an icon to a circle of four fifths of this


def icon(pixels: int) -> bytes:
    """The icon as a square PNG."""
    left, top = (_SIDE - max(map(len, _PICTURE))) / 2, (_SIDE - len(_PICTURE)) / 2
    blocks = {(x, y): block for y, row in enumerate(_PICTURE) for x, block in enumerate(row)}
    steps = [(pixel + 0.5) * _SIDE / pixels for pixel in range(pixels)]
    marks = list(_COLOURS)
    rows = (
        [marks.index(blocks.get((int((x - left) // 1), int((y - top) // 1)), " ")) for x in steps]
        for y in steps
    )
    palette = [tuple(bytes.fromhex(colour[1:])) for colour in _COLOURS.values()]
    png.Writer(pixels, pixels, palette=palette).write(made := io.BytesIO(), rows)
    return made.getvalue()
