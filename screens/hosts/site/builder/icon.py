"""The Home Screen icon: the start screen's B on a banknote, in the app's own blocks."""

import struct
import zlib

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


def _chunk(kind: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))


def icon(pixels: int) -> bytes:
    """The icon as a square PNG."""
    left, top = (_SIDE - max(map(len, _PICTURE))) / 2, (_SIDE - len(_PICTURE)) / 2
    blocks = {(x, y): block for y, row in enumerate(_PICTURE) for x, block in enumerate(row)}
    steps = [(pixel + 0.5) * _SIDE / pixels for pixel in range(pixels)]
    marks = list(_COLOURS)
    rows = (
        b"\0"
        + bytes(marks.index(blocks.get((int((x - left) // 1), int((y - top) // 1)), " ")) for x in steps)
        for y in steps
    )
    return b"".join(
        [
            b"\x89PNG\r\n\x1a\n",
            _chunk(b"IHDR", struct.pack(">IIBBBBB", pixels, pixels, 8, 3, 0, 0, 0)),  # 8 bits, from a palette
            _chunk(b"PLTE", bytes.fromhex("".join(_COLOURS.values()).replace("#", ""))),
            _chunk(b"IDAT", zlib.compress(b"".join(rows))),
            _chunk(b"IEND", b""),
        ]
    )
