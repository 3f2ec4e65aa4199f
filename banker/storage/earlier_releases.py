"""Files that earlier releases left in the data folder, and that this one no longer writes."""

from collections.abc import Iterator
from pathlib import Path

from banker.storage.data_folder import folder


def path_named_backups() -> Iterator[tuple[Path, str]]:
    """Each backup that is named after its game's path and not its game, with the key of that path."""
    for backup in folder("backups").glob("*-????????????????.db"):
        yield backup, backup.stem[-16:]


def origins_of_all_games() -> Path:
    return folder("origins.json")


def recent_names() -> Path:
    return folder("recent-names.json")
