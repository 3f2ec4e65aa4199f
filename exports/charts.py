"""The geometry of a line chart."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from banker.money import dollars

Series = Sequence[int | None]
# The hues of the seats on screen. Each series has dashes too, so that it can be followed in grey.
COLOURS = ("#cf3a16", "#1971c2", "#2b8a3e", "#997000", "#7048e8", "#0b7f86", "#c72a8e", "#495057")
DASHES = ("none", "9 5", "none", "2 5", "12 5 2 5", "none", "5 5", "2 8")


@dataclass(frozen=True)
class LineChart:
    """A line chart, ready for a template to draw."""

    paths: dict[str, str]  # an SVG path for each series, broken where a value is unknown
    levels: list[tuple[float, str]]  # gridlines: distance from the top, and label
    ends: dict[str, tuple[float, float]]  # the last known point of each series: across, and down
    last_entry: int


def _round_step(span: int) -> int:
    steps = (digit * 10**power for power in range(26) for digit in (1, 2, 5))
    return int(next(step for step in steps if span <= 5 * step))


def chart(
    entries: Sequence[int], series: Mapping[str, Series], width: int = 100, height: int = 100
) -> LineChart:
    """Lay out a line chart. With no size given, its points are in percent of the frame."""
    known = [value for values in series.values() for value in values if value is not None]
    low, high = min(known, default=0), max(known, default=0)
    step = _round_step(high - low)
    low, high = low // step * step, max(-(-high // step), low // step + 1) * step

    def down(value: int) -> float:
        return round(height * (high - value) / (high - low), 2)

    paths, ends = {}, {}
    for name, values in series.items():
        path, joined = "", False
        for entry, value in zip(entries, values, strict=True):
            if value is not None:
                ends[name] = width * (entry - entries[0]) / max(entries[-1] - entries[0], 1), down(value)
                point = "{:.2f} {}".format(*ends[name])
                path += f"L{point}" if joined else f"M{point}h0"
            joined = value is not None
        paths[name] = path
    levels = [(down(level), dollars(level)) for level in range(high, low - 1, -step)]
    return LineChart(paths, levels, ends, entries[-1])
