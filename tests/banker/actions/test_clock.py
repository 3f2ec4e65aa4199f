"""The time limit, on a wall clock that the test turns."""

from datetime import datetime, timedelta

import pytest

from banker import setbacks
from banker.actions import clock
from banker.engine import draft, proposal
from screens.hosts.cli import lines
from tests.support.finger import launch, saved_game
from tests.support.games import GM, new_table, play


@pytest.fixture
def wait(monkeypatch):
    class Wall(datetime):
        time = datetime(2026, 1, 1, 20)

        @classmethod
        def now(cls):
            return cls.time

    for module in (clock, draft, proposal, setbacks):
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


@pytest.mark.parametrize(
    ("evening", "watched", "reopened"),
    [
        ("10, salary player=Ann, -60, 0, salary player=Bo, 5", 45, 45),
        ("10, -60, 5, salary player=Bo, 5", 40, 55),  # the ledger alone cannot show all of it
        ("10, salary player=Ann, -60, pause-clock, 30, resume-clock, 5", 45, 45),
        ("10, pause-clock, -60, 30, resume-clock, 5", 45, 45),
        ("-60, time-limit minutes=20, 5", 15, 15),
        ("-60, correct entry=2 minutes=90, 5", 85, 85),
        ("-60, time-limit minutes=20, undo, 5", 55, 55),
        ("-60, salary player=Ann, 60, salary player=Bo, 5", 55, 55),  # and put right again
    ],
)
def test_putting_the_devices_clock_back_does_not_lengthen_the_limit(evening, watched, reopened, wait):
    def left(watch):
        return clock.time_left(table.position, watch.total()) / timedelta(minutes=1)

    play(table := new_table(GM), "time-limit minutes=60")
    watch = setbacks.Setbacks(table)
    for event in evening.split(", "):
        play(table, event) if event[0].isalpha() else wait(int(event))
        watch.total()
    assert (left(watch), left(setbacks.Setbacks(table))) == (watched, reopened)


async def test_an_app_opened_after_the_clock_went_back_shows_the_limit_and_counts_down(wait, tmp_path):
    play(table := new_table(GM), "time-limit minutes=60")
    wait(-60)
    async with launch(saved_game(table, tmp_path)) as finger:
        assert finger.controls["Clock"].cell.label == "60 min, left"
        wait(20)
        finger.app.pulse()
        assert finger.controls["Clock"].cell.label == "40 min, left"
