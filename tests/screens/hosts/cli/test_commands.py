"""The command line, in-process."""

import io
import json
import shlex
import shutil
import sys
import tempfile
from pathlib import Path

import pytest

from banker.storage.remembered_boxes import remembered_box
from screens.hosts.cli import launch
from screens.hosts.cli.main import run
from tests.support.games import DATA, GM, OU

BOX = str(DATA / "boxes" / f"{GM}.toml")
NEW = ["new", "g.db", "--game", GM, "--player", "Ann", "--player", "Zoë"]


@pytest.fixture
def banker(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)

    def call(*arguments, stdin=b""):
        with tempfile.TemporaryFile() as file:
            file.write(stdin)
            file.seek(0)
            monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(file))
            return run(arguments), *capsys.readouterr()

    return call


def cash(banker, file="g.db"):
    return [player["cash"] for player in json.loads(banker("show", file, "--json")[1])["players"].values()]


def test_do_carries_on_after_a_bad_line_and_exits_1(banker):
    banker(*NEW, "--box", BOX)
    script = b"# a comment\n\nsalary player=Ann\nbuy player=Ann deed=main-street\n" + b"x" * 99999 + b"\nundo"
    code, out, _ = banker("do", "g.db", "--json", stdin=script)
    replies = [json.loads(line) for line in out.splitlines()]
    assert code == 1
    assert [reply["result"] for reply in replies] == ["posted", "needs", "refused", "posted"]
    assert (replies[0]["entry"], replies[1]["figure"]) == (2, "main-street.price")
    assert replies[1]["position"]["players"]["Ann"]["cash"] == 1673


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16", "utf-16-le"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_a_script_reads_the_same_however_it_was_saved(banker, encoding, newline):
    banker(*NEW)
    script = f"salary player=Zoë{newline}pay from=Zoë to=Ann amount=$1,000 reason=rent{newline}"
    assert banker("do", "g.db", stdin=script.encode(encoding))[0] == 0
    assert cash(banker) == [2470, 673]


def test_a_line_may_be_one_argument_or_several(banker):
    banker(*NEW, "--set", "SALARY=$1,000")
    assert banker("do", "g.db", "salary player=Ann") == (0, "2: Ann drew $1,000 salary.\n", "")
    banker("do", "g.db", "pay", "from=Ann", "to=bank", "amount=1 250")
    assert "Ann: $1,220" in banker("show", "g.db")[1]
    assert banker("check", "g.db") == (0, "The books are sound: 3 entries.\n", "")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (NEW, "never overwrites"),
        (["new", "h.db", "--game", GM, "--player", "Ann"], "2 to 8 players"),
        (["new", "h.db", *NEW[2:], "--player", "Kitty"], 'cannot be called "Kitty"'),
        (["new", "h.db", *NEW[2:], "--set", "salry=5"], "did you mean salary"),
        (["new", "h.db", *NEW[2:], "--set", "jackpot=maybe"], "use no or yes"),
        (["new", "h.db", *NEW[2:], "--box", "none.toml"], "none.toml: No such file"),
        (["new", "h.db", "--game", OU, *NEW[4:], "--box", BOX], "is for gay-monopoly"),
        (["new", "no/h.db", *NEW[2:]], "no folder no"),
        (["new", "h.db"], "Missing option '--game'"),
        (["do", "h.db", "undo"], "no game file h.db"),
        (["do", "g.db", "pay from=Ann to=Zoë amount=5"], "Add override=yes"),
        (["h.db"], "no game file h.db"),
        (["g.db"], "needs a terminal"),
        (["shwo"], "No such command"),
        (["show", "."], "is a folder"),
        (["show", BOX], "not a Banker game"),
        (["export", "g.db", "--format", "pdf"], "'pdf' is not one of"),
        (["export", "g.db", "--format", "csv", "--output", "g.db", "--force"], "never replaces one"),
        (["export", "g.db", "--format", "csv", "--output", "no/x.csv"], "could not be written"),
        (["export", "g.db", "--format", "csv", "--output", "no/"], "no folder no/"),
        (["restore", "h.db"], "no backup"),
    ],
)
def test_an_error_is_one_line_and_changes_nothing(banker, arguments, cause):
    banker(*NEW)
    before = Path("g.db").read_bytes()
    code, out, error = banker(*arguments)
    assert code and not out and cause in error and error.count("\n") == 1
    assert sorted(path.name for path in Path().iterdir()) == ["g.db", "home"]
    assert Path("g.db").read_bytes() == before


def test_a_name_arrives_whole_in_a_locale_that_cannot_read_it(banker):
    garbled = "Zoë".encode().decode("ascii", "surrogateescape")
    banker(*NEW[:-1], garbled)
    assert banker("do", "g.db", f"salary player={garbled}")[1] == "2: Zoë drew $203 salary.\n"


def test_a_full_table_is_mentioned(banker):
    out = banker("new", "g.db", "--game", OU, *(word for name in "ABCDE" for word in ("--player", name)))[1]
    assert "made for 4 players" in out


def test_an_export_replaces_a_file_only_when_told_to(banker):
    banker(*NEW)
    export = ["export", "g.db", "--format", "csv"]
    assert banker(*export)[1] != banker(*export)[1] and len(list(Path().glob("*.csv"))) == 2
    Path("mine.csv").write_text("mine")
    assert banker(*export, "--output", "mine.csv")[0] == 1 and Path("mine.csv").read_text() == "mine"
    assert banker(*export, "--output", "mine.csv", "--force")[0] == 0
    assert Path("mine.csv").read_bytes().decode() == banker(*export, "--output", "-")[1]


def test_a_damaged_game_comes_back_from_its_backup(banker):
    banker(*NEW)
    banker("do", "g.db", "salary player=Ann")
    Path("g.db").write_bytes(damaged := Path("g.db").read_bytes()[:9000])
    code, _, error = banker("check", "g.db")
    assert code == 1 and "banker restore" in error
    banker("restore", "g.db")
    assert cash(banker, str(next(Path("home/games").iterdir()))) == [1673, 1470]
    assert Path("g.db").read_bytes() == damaged


def test_a_box_is_typed_in_once_and_shared(banker):
    assert "It leaves out Fort Lauderdale," in banker("box", "import", "--replace", BOX)[1]
    Path("shared.toml").write_text(banker("box", "export", GM)[1].replace("410", "411"), encoding="utf-8")
    assert "kept as" in banker("box", "import", "shared.toml")[1]
    banker(*NEW)
    banker("do", "g.db", "buy player=Ann deed=fire-island")
    assert cash(banker) == [1059, 1470]


def test_an_import_adds_and_changes_and_removes_only_when_told_to(banker):
    def figures():
        return {deed.name: deed.figures for deed in remembered_box(GM).deeds.values()}

    banker("box", "import", BOX)
    before = figures()
    Path("one.csv").write_text("Name,Kind,Price,Mortgage value\nFire Island,street,411,\nElm,street,60,")
    said = banker("box", "import", "one.csv")[1]
    assert "It adds Elm." in said and "It changes 1 figure:\n  Fire Island: price: 410 → 411" in said
    changed = {"Fire Island": {**before["Fire Island"], "price": 411}, "Elm": {"price": 60}}
    assert figures() == before | changed and len(before) == 18
    kept = sorted(Path("home/boxes").iterdir())
    assert banker("box", "import", "one.csv")[1] == "The box of Gay Monopoly has all of that already.\n"
    assert sorted(Path("home/boxes").iterdir()) == kept
    assert "Fire Island: mortgage value: 205" in banker("box", "import", "one.csv", "--replace")[1]
    assert figures() == {"Fire Island": {"price": 411}, "Elm": {"price": 60}}


@pytest.mark.parametrize("command", [["box", "import"], ["new", "g.db", "--game", OU, *NEW[4:], "--box"]])
def test_an_import_names_what_it_changes_and_what_may_be_misread(banker, command):
    table = banker("box", "export", OU, "--format", "csv")[1].lstrip("\ufeff")
    Path("box.csv").write_text(table, "utf-8")
    assert "It " not in "".join(banker(*command, "box.csv")[1:])
    Path("g.db").unlink(missing_ok=True)
    Path("box.csv").write_bytes(f"{table.replace('CVC', 'CVD')}Summe,4250\nÉcole".encode("mac_roman"))
    code, *said = banker(*command, "box.csv")
    assert code == 0
    for remark in ("It adds Summe and ƒcole.", "It renames CVC to CVD.", "Check the spelling of ƒcole."):
        assert remark in "".join(said)


def test_a_box_is_filled_in_with_a_spreadsheet_and_a_bad_table_changes_nothing(banker):
    table = banker("box", "export", GM, "--format", "csv")[1]
    Path("box.csv").write_text(table.replace("The Saint,disco,,,", 'The Saint,disco,,,"$1,250"'), "utf-8")
    assert banker(*NEW, "--box", "box.csv")[0] == banker("box", "import", "box.csv")[0] == 0
    assert "$1,250" in banker("do", "g.db", "buy player=Ann deed=the-saint")[1]
    remembered = banker("box", "export", GM)[1]
    Path("box.csv").write_text(table.replace("The Saint,disco,,,", "The Saint,disco,,,12.5"), "utf-8")
    assert "Row 17, column E (Price)" in banker("box", "import", "box.csv")[2]
    assert banker("box", "export", GM)[1] == remembered and "price = 1250" in remembered


def test_a_caution_is_listed_and_the_line_is_posted(banker):
    banker(*NEW)
    banker("do", "g.db", "straight-city player=Ann")
    code, out, error = banker("do", "g.db", "salary player=Ann")
    assert (code, out) == (0, "3: Ann drew $203 salary.\n") and "Ann is in Straight City" in error
    assert len(json.loads(banker("do", "g.db", "--json", "salary player=Ann")[1])["cautions"]) == 1


def test_a_backup_outlives_its_name(banker):
    banker(*NEW)
    banker("do", "g.db", "salary player=Ann")
    Path("g.db").unlink()
    assert "banker restore" in banker("show", "g.db")[2]
    code, _, remark = banker(*NEW)
    assert code == 0 and banker(*shlex.split(remark.split("`")[1])[1:])[0] == 0
    assert cash(banker, str(next(Path("home/games").iterdir()))) == [1673, 1470]
    assert banker("do", "g.db", "salary player=Ann")[2] == ""


@pytest.mark.parametrize(
    "spoil",
    [
        lambda data: data[:5000],
        lambda data: data[:9],
        lambda data: b"x" + data[1:],
        lambda data: data[:63] + b"\x09" + data[64:],
    ],
)
def test_an_export_never_replaces_a_game_that_cannot_be_opened(banker, spoil):
    banker(*NEW)
    Path("x.db").write_bytes(spoiled := spoil(Path("g.db").read_bytes()))
    assert "never replaces" in banker("export", "g.db", "--format", "csv", "--output", "x.db", "--force")[2]
    assert Path("x.db").read_bytes() == spoiled


def test_check_names_a_changed_entry(banker):
    banker(*NEW)
    banker("do", "g.db", stdin=b"pay from=bank to=Ann amount=77\nsalary player=Ann")
    Path("g.db").write_bytes(Path("g.db").read_bytes().replace(b"Ann $77", b"Ann $78"))
    code, _, error = banker("check", "g.db")
    assert code == 1 and "entry 2 is not as it was written" in error and "up to 3" in error


def change_a_byte(name, old):
    Path(name).write_bytes(Path(name).read_bytes().replace(old, old[:-1] + b"#"))


def restored_cash(banker, name):
    return cash(banker, banker("restore", name)[1].split()[2].rstrip(","))


def test_a_restore_goes_by_what_is_in_the_file_and_not_by_its_name_or_the_longest_branch(banker):
    banker(*NEW)
    shutil.copy("g.db", "branch.db")
    banker("new", "used.db", "--game", OU, *NEW[4:])
    banker("do", "g.db", stdin=b"salary player=Ann\n" * 3)
    banker("do", "branch.db", "pay from=bank to=Ann amount=77")
    Path("branch.db").replace("used.db")
    change_a_byte("used.db", b"Ann $77")
    assert restored_cash(banker, "used.db") == [1547, 1470]


def test_a_renamed_game_that_was_only_checked_finds_its_backup_when_it_is_cut_short(banker):
    banker(*NEW)
    banker("do", "g.db", "salary player=Ann")
    banker("check", str(moved := Path("g.db").rename("h.db")))
    moved.write_bytes(moved.read_bytes()[:-4096])
    assert restored_cash(banker, "h.db") == [1673, 1470]


def test_a_longer_history_is_offered_until_the_file_is_played_on(banker):
    banker(*NEW)
    older = Path("g.db").read_bytes()
    banker("do", "g.db", "salary player=Ann")
    Path("g.db").write_bytes(older)
    banker("do", "g.db", "nonsense")
    assert "no longer holds" in banker("check", "g.db")[2]
    banker("do", "g.db", "salary player=Zoë")
    assert banker("check", "g.db")[2] == ""


@pytest.mark.parametrize("arguments", [(), ("demo",)])
def test_the_exit_code_of_the_app_is_that_of_the_command(banker, arguments, monkeypatch):
    monkeypatch.setattr(launch, "_need_terminal", lambda: None)
    monkeypatch.setattr(launch, "_run_app", lambda path: 3)
    assert banker(*arguments)[0] == 3
