"""QR codes in half blocks."""

from functools import lru_cache

from screens.kit.qr import qr_modules

_BLOCKS = {"00": " ", "10": "▀", "01": "▄", "11": "█"}
_BORDER = 4  # modules, as cameras want it


@lru_cache(maxsize=4)
def qr_rows(text: str, width: int = 1000) -> tuple[str, ...]:
    """To be drawn black on white. Its border is thinner where `width` leaves no room for a whole one."""
    modules = qr_modules(text)
    border = max(min(_BORDER, (width - len(modules)) // 2), 0)
    blank = "0" * (len(modules) + 2 * border)
    rows = [*[blank] * border, *(row.center(len(blank), "0") for row in modules), *[blank] * (border + 1)]
    pairs = zip(rows[::2], rows[1::2], strict=True)
    return tuple("".join(_BLOCKS[up + down] for up, down in zip(*pair, strict=True)) for pair in pairs)


def largest_version(width: int, height: int) -> int:
    """Version v takes 4v+25 columns and 2v+13 rows."""
    return min((width - 25) // 4, (height - 13) // 2)
