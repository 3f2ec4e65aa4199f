"""Whatever our parsers are given, they give a result or one clear sentence; and past a limit, quickly."""

import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from banker.box.box_files import box_text
from banker.box.tables import table_text
from banker.engine.bundles import read_bundle
from banker.errors import Refused
from banker.games.catalogue import GAMES
from banker.money import read_number
from banker.reports.snapshot import snapshot
from banker.storage.boxes import parse_box
from screens.hosts.cli import lines
from tests.support.games import BANKER, GM, OU, box_of, new_table

BITS = [
    *"\"'\\,:=$.-−;|\t\n\r\0 #[]{}",
    "0",
    "1",
    "250",
    "1,250",
    "9" * 30,
    "²",
    "٣",
    "é",
    "\u0301",
    "\u202e",
]
WORDS = ["Ann", "Bo", "bank", "kitty", "everyone", "cash", "trophy", "keeper", "acme", "cvc", "fire-island"]
WORDS += ["yes", "max", "all", "red", "red.size", "acme.prices", "cvc.price", "acme.row-1", "disco", "2", "3"]
scraps = st.lists(st.sampled_from(BITS + WORDS) | st.text(max_size=3), max_size=5).map("".join)


def one_sentence(message):
    return len(message) < 600 and message.rstrip('")').endswith((".", "?")) and len(message.splitlines()) == 1


def result_or_sentence(read):
    try:
        return read()
    except Refused as refusal:
        assert one_sentence(str(refusal)), refusal
        return None


@given(scraps | st.text())
def test_amounts(text):
    number = result_or_sentence(lambda: read_number(text))
    assert number is None or read_number(f"${number:,}") == number > 0


@given(scraps | st.text())
def test_bundles(text):
    bundle = result_or_sentence(lambda: read_bundle(text, TABLES[OU].position))
    assert all(quantity > 0 for quantity in (bundle or {}).values())


TABLES = {game: new_table(game) for game in GAMES}


@pytest.mark.parametrize("game", GAMES)
@given(data=st.data())
@pytest.mark.long
def test_action_lines(game, data):
    table, actions = new_table(game), GAMES[game].actions
    for _ in range(6):
        verb = data.draw(st.sampled_from([*actions, "correct", "correct", "void", "undo"]))
        keys = [q.key for q in actions[verb].questions] if verb in actions else ["entry", "amount", "player"]
        values = (data.draw(st.sampled_from(WORDS) | scraps) for _ in keys)
        pairs = " ".join(f"{key}={value}" for key, value in zip(keys, values, strict=True) if value)
        reply = lines.do(
            table, data.draw(st.just(f"{verb} {pairs}") | st.just(f"{verb} {pairs} override=yes") | scraps)
        )
        assert one_sentence(reply.message), reply
    assert table.faults() == []


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("written", [box_text, table_text])
@given(data=st.data())
@pytest.mark.long
def test_box_files(game, written, data):
    text = written(box_of(game))
    for _ in range(data.draw(st.integers(1, 3))):
        at = data.draw(st.integers(0, len(text)))
        text = text[:at] + data.draw(scraps) + text[at + data.draw(st.integers(0, 12)) :]
    content = data.draw(st.just(text.encode(errors="replace")) | st.binary())
    if box := result_or_sentence(lambda: parse_box(content, suffix=".csv" if written is table_text else "")):
        assert snapshot(new_table(box.game, box=box).position)["deeds"].keys() == box.deeds.keys()
        assert parse_box(box_text(box).encode()).deeds == box.deeds


TOML = f'game = "{GM}"\n'
ACCENTS = "a" + "\u0315\u0300" * 200_000
HUGE = {
    "an inline dotted key": TOML + "x={" + "a." * 400_000 + "a=1}",
    "quoted equals signs": TOML + '"=".' * 200_000 + "a=1",
    "quoted hashes": TOML + "[" + '"#".' * 200_000 + "a]",
    "a name of accents": f'{TOML}name = "{ACCENTS}"',
    "a key of accents": f'{TOML}"{ACCENTS}" = 1',
    "many groups": TOML + "".join(f"[groups.g{n}]\n" for n in range(42_000)),
    "many keys": TOML + "".join(f"k{n}=1\n" for n in range(90_000)),
    "quotes never closed": TOML + 'x="' + '\\"' * 400_000,
    "a cell of accents": f"Name,Price,Kind\n{ACCENTS[:100_000]},1,street",
    "a cell of digits": "Name,Price,Kind\n" + "1" * 100_000 + "x,1,street",
    "a heading of accents": "Name,Kind," + ",".join([ACCENTS[:2000]] * 200) + "\na,street",
    "a million columns": "Name,Price,Kind\n" + "," * 1_000_000 + "x",
    "a million rows": "Name,Price,Kind" + "\n" * 1_000_000,
}


@pytest.mark.skipif(sys.platform != "linux", reason="needs limits on memory and processor time")
@pytest.mark.parametrize("shape", HUGE)
@pytest.mark.long
def test_a_huge_box_file_is_refused_within_a_cap_on_memory_and_work(shape, tmp_path):
    import resource

    def cap():  # processor seconds, so a busy machine cannot fail it
        resource.setrlimit(resource.RLIMIT_AS, (300 * 2**20,) * 2)
        resource.setrlimit(resource.RLIMIT_CPU, (5, 5))

    (path := tmp_path / "box").write_text(HUGE[shape], encoding="utf-8")
    done = subprocess.run(
        [*BANKER, "box", "import", path], preexec_fn=cap, capture_output=True, text=True, check=False
    )
    assert done.returncode == 1 and done.stderr.startswith("banker: ") and one_sentence(done.stderr.strip())
