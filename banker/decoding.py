"""A file's bytes into text."""

import io
import math

from banker.errors import Refused

# A few names are too little to tell one code page from another: offering more only garbles this one.
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "utf_32_le", "utf_32_be", "cp1252"]
# All of a file must decode, but only its start is scored: a name such as Acme™ scores better when garbled.
_SCORED = 12  # characters


def decode(data: bytes) -> str:
    """A file's text, with every line ending as a line feed."""
    from charset_normalizer import from_bytes  # here, so that a launch does not wait for it

    best = from_bytes(data, steps=1, chunk_size=_SCORED, threshold=math.inf, cp_isolation=_ENCODINGS).best()
    if best is None:
        raise Refused("This is not text in UTF-8, UTF-16, UTF-32 or Windows-1252: save it as UTF-8.")
    return io.StringIO(str(best), newline=None).read()
