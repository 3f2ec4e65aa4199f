"""QR codes in half blocks: black on white, with the four-module border that cameras need."""

from functools import lru_cache

import qrcode
from qrcode.constants import ERROR_CORRECT_L
from qrcode.util import BIT_LIMIT_TABLE

_BLOCKS = {(False, False): " ", (True, False): "▀", (False, True): "▄", (True, True): "█"}
_DENSEST = 9  # beyond this a camera struggles with a screen


@lru_cache(maxsize=4)
def qr_rows(text: str) -> tuple[str, ...]:
    code = qrcode.QRCode(error_correction=ERROR_CORRECT_L, border=4)
    code.add_data(text.encode(), optimize=0)
    modules = code.get_matrix()
    modules.append([False] * len(modules))
    pairs = zip(modules[::2], modules[1::2], strict=True)
    return tuple("".join(_BLOCKS[pair] for pair in zip(upper, lower, strict=True)) for upper, lower in pairs)


def capacity(width: int, height: int) -> int:
    """The bytes that a code of this size holds. Version v takes 4v+25 columns and 2v+13 rows."""
    version = min((width - 25) // 4, (height - 13) // 2, _DENSEST)
    return int(BIT_LIMIT_TABLE[ERROR_CORRECT_L][version] - 12) // 8


def split(text: str, limit: int, label: str) -> list[str]:
    """Pages of at most `limit` bytes, broken between lines where it can be, and labelled when several."""
    if len(text.encode()) <= limit:
        return [text]
    label = label.encode()[:24].decode(errors="ignore")
    limit -= len(f"\n({label} 99/99)".encode())
    pages = []
    while text:
        page = text.encode()[:limit].decode(errors="ignore")
        if page != text and "\n" in page:
            page = page.rpartition("\n")[0]
        pages.append(page)
        text = text[len(page) :].lstrip("\n")
    return [f"{page}\n({label} {number}/{len(pages)})" for number, page in enumerate(pages, 1)]
