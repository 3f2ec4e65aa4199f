"""The geometry of a line chart."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from banker.money import dollars

Series = Sequence[int | None]
# Each series has dashes as well as a colour, so that it can be followed in grey.
DASHES = ("none", "9 5", "none", "2 5", "12 5 2 5", "none", "5 5", "2 8")


@dataclass(frozen=True)
class LineChart:
    """A line chart, ready for a template to draw."""

    paths: dict[str, str]  # an SVG path for each series, broken where a value is unknown
    levels: list[tuple[float, str]]  # gridlines: distance from the top, and label
    ends: dict[str, tuple[float, float]]  # the last known point of each series: across, and down
    marks: list[tuple[float, str]]  # turning points: distance across, and words
    last_entry: int


def scale_of(series: Mapping[str, Series]) -> range:
    """A few round levels that take in every value, from the top."""
    known = [value for values in series.values() for value in values if value is not None]
    low, high = min(known, default=0), max(known, default=0)
    steps = (digit * 10**power for power in range(26) for digit in (1, 2, 5))
    step = next(step for step in steps if high - low <= 5 * step)
    if -step < 5 * low < 0:  # a small debt dips under the lowest level, and earns none of its own
        low = 0
    low, high = low // step * step, max(-(-high // step), low // step + 1) * step
    return range(high, low - 1, -step)


def spread(heights: Mapping[str, float], room: float, spacing: float) -> dict[str, float]:
    """Where each line's label goes: near its end, within the chart, and clear of the others."""
    placed, highest = {}, 0.0
    order = sorted(heights, key=heights.__getitem__)
    for index, key in enumerate(order):
        lowest = room - spacing * (len(order) - 1 - index)
        placed[key] = min(max(heights[key], highest), lowest)
        highest = placed[key] + spacing
    return placed


def chart(
    entries: Sequence[int],
    series: Mapping[str, Series],
    width: int = 100,
    height: int = 100,
    marks: Mapping[int, str] | None = None,
) -> LineChart:
    """Lay out a line chart. With no size given, its points are in percent of the frame."""
    scale = scale_of(series)
    high, low = scale[0], scale[-1]

    def across(entry: int) -> float:
        return round(width * (entry - entries[0]) / max(entries[-1] - entries[0], 1), 2)

    def down(value: int) -> float:
        return round(height * (high - value) / (high - low), 2)

    paths, ends = {}, {}
    for name, values in series.items():
        path, joined = "", False
        for entry, value in zip(entries, values, strict=True):
            if value is not None:
                ends[name] = across(entry), down(value)
                point = "{:.2f} {}".format(*ends[name])
                path += f"L{point}" if joined else f"M{point}h0"
            joined = value is not None
        paths[name] = path
    levels = [(down(level), dollars(level)) for level in scale]
    return LineChart(
        paths, levels, ends, [(across(at), words) for at, words in (marks or {}).items()], entries[-1]
    )
