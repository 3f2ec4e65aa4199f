"""The small JSON files of the data folder: their stored form, and what a spoiled one comes to."""

import json
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

import pytest

from banker.saves import saved_games
from banker.storage import backups, data_folder
from banker.storage.data_folder import SideFile
from banker.typed_json import KEY
from tests.support.games import GM, new_table, play


class Pair(NamedTuple):
    name: str | None
    count: int


@dataclass
class Sample:
    pairs: dict[str, list[Pair]] = field(metadata={KEY: "stored-name"})
    choice: tuple[Literal["a", "b"], Any] = ("a", None)


def test_a_value_is_stored_under_its_keys_and_comes_back_with_its_types(tmp_path):
    file, value = SideFile(tmp_path / "x.json", Sample), Sample({"é": [Pair(None, 2)]}, ("b", [1]))
    file.write(value)
    assert json.loads(file.path.read_text()) == {"stored-name": {"é": [[None, 2]]}, "choice": ["b", [1]]}
    assert file.read() == value and file.read().pairs["é"][0].count == 2
    file.path.write_text('{"stored-name": {}, "of a later release": 1}')
    assert file.read() == Sample({})


@pytest.mark.parametrize(
    "content",
    [
        b"",
        b"\xff\xff",
        b"[" * 100_000,
        b"[]",
        b'{"pairs": {}}',
        b'{"stored-name": {"x": 3}}',
        b'{"stored-name": {"x": [["a"]]}}',
        b'{"stored-name": {"x": [["a", true]]}}',
        b'{"stored-name": {"x": [[1, 1]]}}',
        b'{"stored-name": {}, "choice": ["c", 1]}',
        b'{"stored-name": {}, "choice": ["a", 1, 2]}',
    ],
    ids=lambda content: repr(content[:45]),
)
def test_a_file_of_another_shape_reads_as_missing(content, tmp_path):
    (tmp_path / "x.json").write_bytes(content)
    assert SideFile(tmp_path / "x.json", Sample).read() is None


def test_the_files_keep_the_form_that_earlier_releases_wrote(tmp_path):
    def stored(pattern):
        (path,) = data_folder.folder().glob(pattern)
        return json.loads(path.read_text())

    with new_table(GM, "Ann", "Bo", path=tmp_path / "g.db") as table:
        play(table, "salary player=Ann")
        saved_games.note_played(table)
    backups.back_up(tmp_path / "g.db")
    data_folder.prefer("sound", True)
    assert stored("recent-games.json") == [str(tmp_path / "g.db")] and stored("prefer-sound.json") is True
    assert stored("backups/paths/*.json") == [backups.every_backup()[0].stem, 2, table.head.request]


def test_recent_paths_that_cannot_be_looked_at_are_passed_over(tmp_path):
    (tmp_path / "g.db").touch()
    data_folder.note_recent("games", ["x" * 5000, "a\0b", "/" + "d/" * 3000, str(tmp_path / "g.db")])
    assert data_folder.last_played() == tmp_path / "g.db"
