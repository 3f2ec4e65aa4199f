"""A fault of Banker's own. It is never passed off as damage, and never ends an evening."""

import traceback
from contextlib import suppress

from banker.storage import data_folder


def report(error: Exception) -> str:
    """Keeps the details of the latest one, and returns what to tell the Banker."""
    path = data_folder.folder("last-bug.txt")
    with suppress(OSError):
        data_folder.write(path, "".join(traceback.format_exception(error)))
    return f"Banker has a bug ({type(error).__name__}), and the game is unharmed. Details are in {path}."
