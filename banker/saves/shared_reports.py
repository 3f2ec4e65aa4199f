"""The finished games whose reports the players may read."""

from pathlib import Path
from typing import NamedTuple

from banker.saves import saved_games
from banker.storage import data_folder
from banker.storage.data_folder import SideFile

_MOST_REPORTS = 20


class SharedReport(NamedTuple):
    """A finished game whose report the players may read."""

    path: str
    title: str


def _reports_file() -> SideFile[dict[str, SharedReport]]:
    return SideFile(data_folder.folder("serving", "reports.json"), dict[str, SharedReport])


def shared_reports() -> dict[str, SharedReport]:
    """The shared reports by their keys, the oldest first."""
    return _reports_file().read() or {}


def share_report(path: Path) -> str:
    """Let the players read a game's report, and return its page."""
    known, path = shared_reports(), path.resolve()
    key = data_folder.key_of(path)[:8]  # short, so that the link's QR code fits the smallest screen
    report = SharedReport(str(path), saved_games.summary(path).title)
    if known.get(key) != report:
        known.pop(key, None)
        _reports_file().write(dict(list({**known, key: report}.items())[-_MOST_REPORTS:]))
    return f"report/{key}"


def withdraw_report(path: Path) -> None:
    _reports_file().write(
        {key: report for key, report in shared_reports().items() if report.path != str(path)}
    )


def forget_missing() -> None:
    """Drop the reports of games that have gone, since a title names the winner."""
    known = shared_reports()
    if (left := {key: one for key, one in known.items() if data_folder.is_there(Path(one.path))}) != known:
        _reports_file().write(left)
