"""Noticing that the device's clock has been put back, which must not lengthen a time limit."""

from datetime import datetime, timedelta

from banker.engine.facts import DEADLINE, PAUSED
from banker.history.steps import values_of
from banker.table import Table

_NONE = timedelta()
_SLACK = timedelta(seconds=10)  # entries are dated to the second, and another tab's may arrive late


class Setbacks:
    """Follows the device's clock through one open game.

    A setback is measured exactly if the app is running. Otherwise it shows as an entry that is dated before
    the one it follows.
    """

    def __init__(self, table: Table) -> None:
        self._table = table
        self._entry, self._time = 0, datetime.fromisoformat(table.recent[0].time)  # the latest reading
        self._after: dict[int, timedelta] = {}  # each setback, by the entry that it came after

    def total(self) -> timedelta:
        """How far it has gone back since the limit was set. A break already makes up for any within it."""
        table = self._table
        if not table.position.get(DEADLINE):
            return _NONE
        if self._entry < table.head.number:
            for entry in table.ledger.entries(self._entry + 1, table.head.number):
                self._read(datetime.fromisoformat(entry.time))
                self._entry = entry.number
        self._read(datetime.now().astimezone())
        return self._while_running() if self._after else _NONE

    def _read(self, time: datetime) -> None:
        back, self._time = self._time - time, time
        put_right = back < -_SLACK and abs(sum(self._after.values(), back)) < _SLACK  # forward by as much
        if self._entry and (back > _SLACK or put_right):
            self._after[self._entry] = self._after.get(self._entry, _NONE) + back

    def _while_running(self) -> timedelta:
        in_force = {step.origin: step for step in self._table.steps()}
        total, paused = _NONE, None
        for number in range(1, self._entry + 1):
            if step := in_force.get(number):
                total = _NONE if step.verb == "time-limit" else total
                paused = values_of(step.facts).get(PAUSED.name, paused)
            total += _NONE if paused else self._after.get(number, _NONE)
        return total
