"""Lines of standard input, one at a time, however the file was saved."""

import codecs
import io
from collections.abc import Iterator

from screens.cli.lines import LINE_LIMIT


def read_lines(source: io.BufferedReader) -> Iterator[str]:
    """A line past the limit is cut just beyond it, so that it is refused without being held in memory."""
    start = source.peek(2)[:2]
    if start in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE):
        encoding, errors = "utf-16", "replace"
    elif len(start) == 2 and 0 in start:
        encoding, errors = ("utf-16-le" if start[0] else "utf-16-be"), "replace"
    else:
        encoding, errors = "utf-8", "surrogateescape"
    text = io.TextIOWrapper(source, encoding, errors)
    while line := text.readline(LINE_LIMIT + 2):
        yield mended(line.removesuffix("\n").removeprefix("\ufeff"))
        while line and not line.endswith("\n"):
            line = text.readline(LINE_LIMIT)


def mended(line: str) -> str:
    """Bytes that the locale could not read are UTF-8, or else most likely Windows-1252."""
    raw = line.encode("utf-8", "surrogateescape")
    try:
        return raw.decode("utf-8")
    except UnicodeDecodeError:
        return raw.decode("cp1252", "replace")
