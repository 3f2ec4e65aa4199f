"""The time limit, on a wall clock that the test turns."""

from datetime import datetime, timedelta

import pytest

from banker.actions import clock
from banker.engine import draft, proposal
from screens.cli import lines
from tests.support.games import GM, new_table, play


@pytest.fixture
def wait(monkeypatch):
    class Wall(datetime):
        time = datetime(2026, 1, 1, 20)

        @classmethod
        def now(cls):
            return cls.time

    for module in (clock, draft, proposal):
        monkeypatch.setattr(module, "datetime", Wall)
    return lambda minutes: setattr(Wall, "time", Wall.time + timedelta(minutes=minutes))


def minutes_left(table):
    return clock.time_left(table.position) / timedelta(minutes=1)


def test_a_break_costs_no_time_and_a_corrected_limit_keeps_its_start(wait):
    table = new_table(GM)
    play(table, "time-limit minutes=60")
    wait(10)
    play(table, "pause-clock")
    wait(600)
    assert minutes_left(table) == 50 and lines.do(table, "pause-clock").result == "refused"
    play(table, "resume-clock")
    wait(5)
    assert minutes_left(table) == 45
    play(table, "correct entry=2 minutes=90")
    wait(5)
    play(table, "correct entry=5 minutes=100")
    assert minutes_left(table) == 80


def test_a_new_limit_counts_from_now_and_removing_one_ends_its_break(wait):
    table = new_table(GM)
    play(table, "time-limit minutes=60\npause-clock")
    wait(30)
    play(table, "time-limit minutes=0\ntime-limit minutes=20")
    wait(5)
    assert minutes_left(table) == 15
