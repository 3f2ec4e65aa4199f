"""Bytes into text: a file however it was saved, and a pipe as UTF-8."""

import contextlib
import os
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from banker.box.box_files import box_text
from banker.decoding import decode
from banker.errors import Refused
from screens.hosts.cli import lines
from screens.hosts.cli.lines import LINE_LIMIT
from screens.hosts.cli.stdin import read_lines
from tests.support.files import box_with
from tests.support.games import GM, new_table

NAMES = ["École", "Costa•Mesa", "Café ’n’ Co", "José", "Acme™", "¡Olé!", "£5 €", "Søren"]
WIDE = ["utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"]


@pytest.fixture
def from_a_file(tmp_path):
    def read(data):
        (path := tmp_path / "lines.txt").write_bytes(data)
        with path.open("rb") as source:
            return list(read_lines(source))

    return read


@contextlib.contextmanager
def pipe():
    reading, writing = os.pipe()
    with os.fdopen(reading, "rb") as source, os.fdopen(writing, "wb", buffering=0) as end:
        yield end, read_lines(source)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", *WIDE])
def test_names_arrive_whole(encoding, from_a_file):
    for name in NAMES:
        for text in (f"Name,Price\n{name},410\n", f"# x\nsalary player={name}"):
            assert decode(text.encode(encoding)) == text
            assert from_a_file(text.encode(encoding)) == text.splitlines()


@given(st.sampled_from(NAMES) | st.text(st.characters(codec="utf-8", exclude_characters="\0\r\ufeff")))
def test_a_box_that_banker_wrote_is_never_misread(name):
    text = box_text(box_with({"name": name}))
    assert decode(text.encode()) == text


@given(st.sampled_from([b"", b"\xff\xfe", b"\0", b"a\0"]), st.binary())
def test_any_bytes_give_text_or_a_refusal(start, rest):
    with contextlib.suppress(Refused):
        assert not any("\ud800" <= character <= "\udfff" for character in decode(start + rest))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
def test_a_piped_line_is_given_before_the_next_arrives(encoding):
    with pipe() as (end, read):
        for line in ("undo", "salary player=Zoë", "redo"):
            end.write(f"{line}\r\n".encode(encoding))
            assert next(read) == line


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16", "utf-16-le"])
def test_a_piped_line_that_is_not_utf_8_is_refused_with_that_cause(encoding):
    table = new_table(GM)
    with pipe() as (end, read):
        end.write("join player=Zoë\n".encode(encoding))
        reply = lines.do(table, next(read))
    assert reply.result == "refused" and "is not UTF-8" in reply.message and table.head.number == 1


@pytest.mark.parametrize("encoding", ["utf-8-sig", "cp1252", "utf-16"])
def test_a_long_line_is_cut_just_past_the_limit(encoding, from_a_file):
    long, short = from_a_file(("join player=" + "é" * 99_999 + "\nundo").encode(encoding))
    assert LINE_LIMIT < len(long) <= LINE_LIMIT + 2 and short == "undo"


def test_a_file_past_the_limit_is_refused(from_a_file):
    with pytest.raises(Refused, match="limit of 20 MB"):
        from_a_file(b"\n" * 20_000_001)


def test_the_library_is_not_loaded_at_launch():
    hosts = "screens.hosts.cli.main, screens.hosts.site.alone"
    script = f"import sys, {hosts}; print('charset_normalizer' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script], capture_output=True).stdout.strip() == b"False"
