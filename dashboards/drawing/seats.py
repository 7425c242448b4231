"""A drawn table with each seat's win rate, from `stats` by position with bb100 and fold_bb100."""

from collections.abc import Sequence
from math import cos, sin, tau

from dashboards.drawing import wording
from dashboards.drawing.markup import Html, tag
from dashboards.drawing.tables import group_of, stat_cell
from warehouse.connection import Row


def seats_table(rows: Sequence[Row]) -> Html:
    """The seats go clockwise in the order of play, with the button nearest."""
    hands = sum(row["hands"] for row in rows)
    overall = sum(row["bb100"] * row["hands"] for row in rows) / hands
    middle = tag("div", tag("b", f"{overall:+,.1f}"), tag("small", "bb/100 in these seats"), class_="felt")
    nearest = next((at for at, row in enumerate(rows) if row["position"] == "BTN"), 0)
    seats = (_seat(row, tau * (at - nearest) / len(rows)) for at, row in enumerate(rows))
    return tag("div", middle, *seats, class_="room")


def _seat(row: Row, angle: float) -> Html:
    rate = stat_cell(row, "bb100", group_of(row, ["position"]))
    across = max(-1.0, min(1.0, -1.12 * sin(angle)))
    return tag(
        "div",
        tag("header", row["position"], " ", tag("span", f"{row['hands']:,}")),
        tag("div", tag("b", rate.text), class_=rate.style),
        tag("small", rate.below),
        tag("small", f"folding: {wording.value(row, 'fold_bb100')}") if row["fold_bb100"] <= -1 else None,
        opens=rate.opens,
        title=f"{row['hands']:,} hands\n{rate.tip}",
        class_="seat",
        style=f"left:calc(50% + {across:.3f} * (50% - 76px));top:{50 + 38 * cos(angle):.1f}%",
    )
