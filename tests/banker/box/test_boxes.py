"""Box files as people save them."""

import contextlib
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from banker.box.box_files import box_text
from banker.errors import Refused
from banker.games.catalogue import GAMES
from banker.reports.snapshot import snapshot
from banker.storage.boxes import parse_box, read_box, shipped_box
from banker.table import Table
from screens.hosts.cli import lines
from tests.support.games import DATA, GM, OU, box_of, new_table, play

CLEAN = (DATA / "boxes" / f"{OU}.toml").read_text(encoding="utf-8").replace("CVC", "Café ’n’ Co")
SAVED = {
    "byte-order mark": CLEAN.encode("utf-8-sig"),
    "CRLF": CLEAN.replace("\n", "\r\n").encode(),
    "no-break spaces": CLEAN.replace(" ", "\xa0").encode(),
    "CR": CLEAN.replace("\n", "\r").encode(),
    "Windows-1252": CLEAN.encode("cp1252"),
    "UTF-16": CLEAN.encode("utf-16"),
    "UTF-16 with no mark": CLEAN.encode("utf-16-be"),
    "capital keys": re.sub(r"(?m)^[\[\w.-]+", lambda key: key[0].upper(), CLEAN).encode(),
    "one capital table": CLEAN.replace("[deeds.cvc]", "[Deeds.CVC]").encode(),
    "amounts as text": CLEAN.replace("1250", '"$1,250"').replace("[4, 9]", '["$4", "9"]').encode(),
}


@pytest.mark.parametrize("way", SAVED)
def test_a_file_as_people_save_it_reads_as_the_clean_one(way):
    assert parse_box(SAVED[way]).flat == parse_box(CLEAN.encode()).flat


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("price = 900", "prise = 900", "deeds.jp-partners.prise: .*did you mean price"),
        ("[deeds.cvc]", "[deed.cvc]", 'no key "deed"; did you mean deeds'),
        ("lease-4 = 1000", "lease-5 = 1000", "deeds.jp-partners.lease-5"),
        ("price = 1000", "price = 1.000", "deeds.uu-construction.price: .*has a point"),
        ("price = 1250", "price = 1,250", 'line \\d+.*in quotes as "\\$1,250"'),
        ('"ACME"', "“ACME”", "line 25.*straight quotes"),
        ("price = 900", "price = true", "price: One number"),
        ("price = 900", "price = 900\nPRICE = 901", "given twice"),
        ("step = -1", "step = -2", "The step of ACME would take its price to -18"),
        ("step = -1", "prices = [1, 2]", "acme has both"),
        ("rows = 39", "rows = 501", "rows: .*limit of 500"),
        ('game = "oneupmanship"', "", '"game" is missing'),
        ("rows = 39", "rows = 39\n" + "".join(f"[deeds.d{n}]\n" for n in range(97)), "at most 100 deeds"),
        (
            "rows = 39",
            "rows = 39\n" + "".join(f"[companies.c{n}]\n" for n in range(15)),
            "at most 20 companies",
        ),
        ("rows = 39", "#" * 2**20, "limit of 1 MB"),
        ("rows = 39", "rows = " + "[" * 5000, "nested too deeply"),
        ("rows = 39", "a." * 9000 + "a = 1", "too many dots"),
    ],
    ids=lambda value: value[:30],
)
def test_a_bad_file_is_refused_with_its_name_the_place_and_the_cause(tmp_path, old, new, cause):
    path = tmp_path / "mine.toml"
    path.write_text(CLEAN.replace(old, new), encoding="utf-8")
    with pytest.raises(Refused, match=f"mine.toml: .*{cause}"):
        read_box(path)


@pytest.mark.parametrize("game", [GM, OU])
@given(data=st.data())
@pytest.mark.long
def test_any_damage_to_a_file_gives_a_playable_box_or_a_refusal(game, data):
    rows = (DATA / "boxes" / f"{game}.toml").read_text(encoding="utf-8").splitlines()
    index = data.draw(st.integers(0, len(rows) - 1))
    odd = st.sampled_from(
        ["[]", "{}", "{a = 1}", "1979-05-27", "nan", "-3", '""', "[[1]]", "0x" + "f" * 5000]
    )
    rows[index] = data.draw(st.text() | odd.map(lambda value: f"{rows[index].partition('=')[0]}= {value}"))
    with contextlib.suppress(Refused):
        box = parse_box(data.draw(st.just("\n".join(rows).encode()) | st.binary()))
        assert snapshot(new_table(game, box=box).position)["deeds"].keys() == box.deeds.keys()


@pytest.mark.parametrize("box", [box_of(GM), box_of(OU), shipped_box(GM), shipped_box(OU)])
def test_an_exported_box_reads_back(box):
    assert parse_box(box_text(box).encode()).flat == box.flat


def test_no_deed_figure_is_shipped_as_known():
    assert not any(deed.figures for game in GAMES for deed in shipped_box(game).deeds.values())
    reply = lines.do(Table.create(None, GAMES[OU], ["Ann", "Bo"]), "buy player=Ann deed=cvc")
    assert reply.figure == "cvc.price" and "unconfirmed source says 1100" in reply.message


def test_a_company_with_no_ladder_has_no_price():
    table = new_table(OU, box=parse_box(b'game = "oneupmanship"\n[companies.acme]'))
    assert snapshot(table.position)["prices"] == {"acme": None}
    for figure, value in (("board.rows", 5), ("acme.first", 10), ("acme.step", 2)):
        assert lines.do(table, "buy-shares player=Ann company=acme count=1").figure == figure
        play(table, f"figure name={figure} value={value}")
    assert snapshot(table.position)["prices"] == {"acme": 14}
