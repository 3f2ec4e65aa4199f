"""A fault of Banker's own. It is never passed off as damage, and never ends an evening."""

import traceback
from contextlib import suppress

from banker import home


def report(error: Exception) -> str:
    """Keeps the details of the latest one, and returns what to tell the Banker."""
    path = home.folder("last-bug.txt")
    with suppress(OSError):
        home.write(path, "".join(traceback.format_exception(error)))
    return f"Banker has a bug ({type(error).__name__}), and the game is unharmed. Details are in {path}."
