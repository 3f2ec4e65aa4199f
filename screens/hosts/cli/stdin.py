"""Text from standard input and from arguments."""

import io
import os
import stat
from collections.abc import Iterator
from typing import BinaryIO

from banker.decoding import decode
from banker.errors import Refused
from screens.hosts.cli.lines import LINE_LIMIT

_MOST_MEGABYTES = 20  # of a file, which is read whole


def read_lines(source: BinaryIO) -> Iterator[str]:
    """The lines of a file, however it was saved; or those of a pipe as they come, taken as UTF-8.

    A line past the limit is cut just beyond it, to be refused without filling memory.
    """
    text: io.TextIOBase
    if stat.S_ISREG(os.fstat(source.fileno()).st_mode):
        if len(data := source.read(_MOST_MEGABYTES * 10**6 + 1)) > _MOST_MEGABYTES * 10**6:
            raise Refused(f"The file of lines is past the limit of {_MOST_MEGABYTES} MB: pipe it in instead.")
        text = io.StringIO(decode(data))
    else:
        text = io.TextIOWrapper(source, "utf-8", "surrogateescape")
    while line := text.readline(LINE_LIMIT + 2):
        yield line.removeprefix("\ufeff").removesuffix("\n")
        while line and not line.endswith("\n"):
            line = text.readline(LINE_LIMIT)


def decoded_argument(argument: str) -> str:
    """An argument as UTF-8, in case the locale could not read its bytes."""
    return argument.encode("utf-8", "surrogateescape").decode("utf-8", "surrogateescape")
