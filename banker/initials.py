"""Initials that tell the players apart."""

import unicodedata
from collections import Counter
from functools import lru_cache


@lru_cache(maxsize=4)
def initials(names: tuple[str, ...]) -> tuple[str, ...]:
    """Initials that tell some names apart.

    Each is the first letter, with a second letter or a number added where two are alike.
    """
    spelled = ["".join(filter(str.isalnum, unicodedata.normalize("NFC", name))).lower() for name in names]
    found = []
    for index, name in enumerate(spelled):
        alike = [other for at, other in enumerate(spelled) if at != index and other[:1] == name[:1]]
        telling = (c for at, c in enumerate(name) if at and all(other[at : at + 1] != c for other in alike))
        found.append(name[:1].upper()[:1] + (next(telling, "") if alike else ""))
    counts = Counter(found)
    numbered = [one if one and counts[one] == 1 else f"{one[:1]}{n}" for n, one in enumerate(found, 1)]
    return tuple(numbered if len(set(numbered)) == len(names) else map(str, range(1, len(names) + 1)))
