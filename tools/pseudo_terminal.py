"""A program in a real pseudo-terminal, tapped with mouse reports and timed by what it paints."""

import os
import pty
import select
import subprocess
import termios
import time
from collections.abc import Sequence
from pathlib import Path

import pyte

COLUMNS, ROWS = 100, 34
QUIET_SECONDS = 0.04


def find(rows: list[str], text: str) -> tuple[int, int]:
    """The cell where the text stands by itself, as a label does; or else anywhere."""
    for pattern in (f"  {text}  ", f" {text} ", text):
        for y, row in enumerate(rows):
            if pattern in row:
                return row.index(pattern) + len(pattern) // 2, y
    raise LookupError(text)


class Terminal:
    def __init__(self, command: Sequence[str], ready: str, folder: Path | None = None) -> None:
        self._master, slave = pty.openpty()
        termios.tcsetwinsize(slave, (ROWS, COLUMNS))
        self._screen = pyte.Screen(COLUMNS, ROWS)
        self._stream = pyte.ByteStream(self._screen)
        environment = {**os.environ, "TERM": "xterm-256color", "COLORTERM": "truecolor"}
        environment |= {"COLUMNS": str(COLUMNS), "LINES": str(ROWS)}
        began = time.perf_counter()
        self.process = subprocess.Popen(
            command, stdin=slave, stdout=slave, stderr=slave, env=environment, cwd=folder
        )
        os.close(slave)
        self.launch_seconds = self._painted(ready) - began

    def _painted(self, marker: str) -> float:
        """When the marker arrived; with no marker, when the last byte of the repaint did."""
        data, seen = b"", None
        while select.select([self._master], [], [], QUIET_SECONDS if seen else 20)[0]:
            data += os.read(self._master, 1 << 16)
            if not marker or (not seen and marker.encode() in data):
                seen = time.perf_counter()
        if not seen:
            raise TimeoutError("\n".join([f"Nothing like {marker!r} was painted.", *self._screen.display]))
        self._stream.feed(data)
        return seen

    def tap(self, label: str, marker: str = "") -> float:
        x, y = find(self._screen.display, label)
        began = time.perf_counter()
        os.write(self._master, f"\x1b[<0;{x + 1};{y + 1}M\x1b[<0;{x + 1};{y + 1}m".encode())
        return self._painted(marker) - began

    def close(self) -> None:
        self.process.kill()
        self.process.wait()
        os.close(self._master)
