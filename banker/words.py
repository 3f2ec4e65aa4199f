"""People's text: checking it, comparing it, and putting it into sentences."""

import difflib
import re
import unicodedata
from collections.abc import Iterable

from banker.errors import Refused

NAME_LIMIT = 24
TITLE_LIMIT = 60
NOTE_LIMIT = 200
_DECOMPOSED = 4  # the most code points that one character is ever typed as
# These reorder the text around them, so a name could scramble the amount beside it.
_DIRECTION_CONTROLS = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")


def _is_control(character: str) -> bool:
    return (
        unicodedata.category(character) in ("Cc", "Cs", "Zl", "Zp")
        or character in _DIRECTION_CONTROLS
        or character in "\ufffe\uffff"
    )


def printable(text: str) -> str:
    return "".join("\ufffd" if _is_control(c) else c for c in text)


def quoted(text: str) -> str:
    """A text in quotes, safe and short enough to repeat in a one-line message."""
    return f'"{printable(text if len(text) <= 40 else text[:39] + "…")}"'


def fold(text: str) -> str:
    """A text's key for comparing, which ignores letter case, spacing and how an accent was typed."""
    # Normalising a long run of accents takes quadratic time, and no text that we accept is this long.
    text = " ".join(text.split())[: _DECOMPOSED * NOTE_LIMIT]
    seen = text if text.isascii() else "".join(c for c in text if unicodedata.category(c) != "Cf")
    return " ".join(unicodedata.normalize("NFKC", seen).casefold().replace("’", "'").split())


def clean(text: str, what: str, limit: int) -> str:
    """A person's text, trimmed. Refused if it is empty, too long, or has control characters."""
    if any(map(_is_control, text)):
        raise Refused(f"{what} cannot contain control characters.")
    text = text.strip()
    if not fold(text):
        raise Refused(f"{what} cannot be empty.")
    if len(text) > _DECOMPOSED * limit or len(unicodedata.normalize("NFC", text)) > limit:
        raise Refused(f"{what} can have at most {limit} characters.")
    return text


def slug(text: str) -> str:
    """A text as plain letters, digits and hyphens; empty when it has none."""
    plain = (
        unicodedata.normalize("NFKD", text[: _DECOMPOSED * NOTE_LIMIT])
        .encode("ascii", "ignore")
        .decode()
        .lower()
    )
    return "-".join(re.findall("[a-z0-9]+", plain.replace("'", "")))


def listed(parts: Iterable[str], joint: str = "and") -> str:
    *most, last = list(parts) or ["nothing"]
    return f"{', '.join(most)} {joint} {last}" if most else last


def counted(count: int, one: str, many: str = "") -> str:
    return f"{count:,} {one if count == 1 else many or one + 's'}"


def unknown(what: str, text: str, known: Iterable[str]) -> Refused:
    """A refusal that points at the nearest spelling, or lists the few there are."""
    options = {fold(option): option for option in known}
    if near := difflib.get_close_matches(fold(text)[:80], options, 1, 0.7):
        hint = f"; did you mean {options[near[0]]}?"
    elif 0 < len(options) <= 12:
        hint = f"; use {listed(options.values(), 'or')}."
    else:
        hint = "."
    return Refused(f"There is no {what} {quoted(text)}{hint}")


def pick(what: str, text: str, known: Iterable[str]) -> str:
    """The known word that a text means, whatever its case. Refused if there is none."""
    options = list(known)
    if fold(text) not in options:
        raise unknown(what, text, options)
    return fold(text)


def capitalised(text: str) -> str:
    """The text with a capital first letter, and the rest unchanged."""
    return text[:1].upper() + text[1:]
