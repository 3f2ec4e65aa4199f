"""Reporting a bug in Banker itself. The app carries on, and does not blame the game's file."""

import traceback
from contextlib import suppress
from pathlib import Path

from banker.storage import data_folder


def latest() -> Path:
    return data_folder.folder("last-bug.txt")


def report(error: Exception, where: str = "") -> str:
    """Save an error's traceback as the latest, and return what to tell the Banker."""
    details = ""
    with suppress(OSError):
        data_folder.write(latest(), "".join(traceback.format_exception(error)))
        details = f" Details are in {where or latest()}."
    return f"Banker has a bug ({type(error).__name__}), and the game is unharmed.{details}"
