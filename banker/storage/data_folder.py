"""The data folder: where things go in it, and its small JSON files."""

import hashlib
import os
import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from itertools import count
from pathlib import Path
from typing import Generic, TypeVar

import platformdirs

from banker import typed_json
from ledger.files import write_whole

T = TypeVar("T")
_RECENT = 50


def folder(*parts: str) -> Path:
    root = os.environ.get("BANKER_HOME") or platformdirs.user_data_dir("banker", appauthor=False)
    return Path(root, *parts).expanduser()


def write(path: Path, text: str, mode: int = 0o666) -> None:
    """Write a text file, whole or not at all."""
    path.parent.mkdir(parents=True, exist_ok=True)
    write_whole(path, text.encode(), replace=True, mode=mode)


def unused(path: Path) -> Path:
    """`path`, or the first of name-2, name-3… that is free."""
    options = (path.with_stem(f"{path.stem}-{number}") if number > 1 else path for number in count(1))
    return next(option for option in options if not option.exists())


def new_game_path(game: str, shelf: str = "games") -> Path:
    folder(shelf).mkdir(parents=True, exist_ok=True)
    return unused(folder(shelf, f"{game}-{datetime.now():%Y-%m-%d-%H%M%S}.db"))


def key_of(path: Path) -> str:
    """A short key that stands for a game file's path, in a file name or a link."""
    return hashlib.sha256(os.fsencode(path.resolve())).hexdigest()[:16]


def lobby_file(game_key: str) -> Path:
    return folder("serving", f"room-{game_key}.json")


def auctions_file(game_key: str) -> Path:
    return folder("auctions", f"{game_key}.json")


def is_there(path: Path) -> bool:
    """Whether a path is a file. False for one that cannot even be looked at."""
    try:
        return path.is_file()
    except OSError:
        return False


@dataclass(frozen=True)
class SideFile(Generic[T]):
    """A small JSON file that holds one value of type `shape`. It is never the only copy of a game's data."""

    path: Path
    shape: type[T]
    private: bool = False  # only its owner may read it

    def read(self) -> T | None:
        """The value, or None if the file is missing, unreadable or of another shape."""
        try:
            return typed_json.load(self.shape, typed_json.parse(self.path.read_bytes()))
        except (OSError, ValueError):
            return None

    def write(self, value: T) -> None:
        write(self.path, typed_json.dump(value), 0o600 if self.private else 0o666)


# Recent games, and preferences. They are conveniences, so a fault here never stops a game.


def _recent_file(kind: str) -> SideFile[list[str]]:
    return SideFile(folder(f"recent-{kind}.json"), list[str])


def recent(kind: str) -> list[str]:
    return _recent_file(kind).read() or []


def note_recent(kind: str, values: Iterable[str]) -> None:
    known = recent(kind)
    if (latest := list(dict.fromkeys([*values, *known]))[:_RECENT]) != known:
        with suppress(OSError):
            _recent_file(kind).write(latest)


def recent_games() -> list[Path]:
    """The games that have been played here and are still there, the latest first."""
    return [path for path in map(Path, recent("games")) if is_there(path)]


def last_played() -> Path | None:
    return next(iter(recent_games()), None)


def _preference_file(name: str) -> SideFile[bool]:
    return SideFile(folder(f"prefer-{name}.json"), bool)


def preference(name: str) -> bool | None:
    """None until it has been chosen."""
    return _preference_file(name).read()


def prefer(name: str, wanted: bool) -> None:
    with suppress(OSError):
        _preference_file(name).write(wanted)


def without_folders(message: str, path: Path | None = None) -> str:
    """A message as a screen shows it: `path`, and any file in the data folder, by its name alone."""
    if path and path.name:
        message = message.replace(str(path), path.name)
    return re.sub(rf"{re.escape(str(folder()))}[/\\](?:[\w-]+[/\\])*", "", message)
