"""A leak over time. It is SVG, since Plotly takes a tenth of a second for each chart and a page shows five."""

from collections.abc import Callable
from itertools import pairwise
from math import ceil, floor, log10

from dashboards.drawing.markup import Html, tag
from warehouse.connection import Row

Height = Callable[[float], str]


def trend_html(row: Row) -> Html:
    """A finding's stretches of equal count, each with its 95% interval, against what it is compared with."""
    points, money = row["trend"], row["kind"] == "money"
    unit, counted = (" bb", "calls") if money else ("%", "chances")
    name = {"money": "Folding", "difference": "Your pool"}.get(row["kind"], "Band")
    edges = (row["band_low"], row["band_high"]) if row["kind"] == "frequency" else (row["pool_rate"] or 0,)
    ticks = _ticks([*edges, *(point[end] for point in points for end in ("low", "value", "high"))])

    def y(value: float) -> str:
        return f"{(ticks[-1] - value) / (ticks[-1] - ticks[0]):.1%}"

    parts = [_level(y(tick), "grid") for tick in ticks]
    parts += [tag("text", f"{tick:zg}{unit}", x=-6, y=y(tick)) for tick in ticks]
    if len(edges) == 2:
        parts.append(tag("rect", y=y(edges[1]), width="100%", height=y(ticks[-1] - edges[1] + edges[0])))
    parts += [_level(y(edge), "reference") for edge in edges]

    xs = [f"{(at + 0.5) / len(points):.1%}" for at in range(len(points))]
    spots = [(x, y(point["value"])) for x, point in zip(xs, points, strict=True)]
    parts += [tag("line", x1=x1, y1=y1, x2=x2, y2=y2) for (x1, y1), (x2, y2) in pairwise(spots)]
    parts += [_stretch(point, x, y, unit, counted) for x, point in zip(xs, points, strict=True)]

    dates = (points[0]["start"], points[-1]["end"]) if _dated(points[0]) else ()
    return tag(
        "div",
        tag("small", tag("span", "Each call" if money else row["label"]), tag("span", name, class_="reference")),
        tag("svg", *parts, role="img", aria_label=f"{row['label']} over time"),
        tag("small", *(tag("span", f"{date:%d %b %Y}") for date in dates)),
        class_="trend",
    )


def _stretch(point: Row, x: str, y: Height, unit: str, counted: str) -> Html:
    tip = f"{point['start']:%d %b %Y} to {point['end']:%d %b %Y}\n" if _dated(point) else ""
    tip += f"{point['value']:z.1f}{unit} ({point['low']:z.1f} to {point['high']:z.1f}) in {point['count']:,} {counted}"
    interval = tag("line", x1=x, x2=x, y1=y(point["low"]), y2=y(point["high"]), class_="interval")
    return tag("g", tag("title", tip), interval, tag("circle", cx=x, cy=y(point["value"]), r=3.5))


def _dated(point: Row) -> bool:
    """Hands with no date come first, at the epoch."""
    return bool(point["start"].year > 1970)


def _level(y: str, style: str) -> Html:
    return tag("line", x2="100%", y1=y, y2=y, class_=style)


def _ticks(values: list[float]) -> list[float]:
    """A few round numbers that enclose the values."""
    low = min(values)
    high = max(*values, low + 0.1)
    rough = (high - low) / 4
    step = next(each for digit in (1, 2, 5, 10) if (each := digit * 10.0 ** floor(log10(rough))) >= rough)
    return [step * at for at in range(floor(low / step), ceil(high / step) + 1)]
