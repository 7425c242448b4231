"""Sessions as tiles, a list, bars and a calendar, from `warehouse.sessions.play_log`."""

from calendar import Calendar, day_abbr
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from html import escape

import plotly.graph_objects as go

from dashboards.drawing import charts, theme
from dashboards.drawing.markup import Html, Opening, sign_class, tag
from dashboards.drawing.tables import Cell, Line, table, tiles
from dashboards.drawing.wording import NOTHING, amount, meaning
from engine.money import CHIPS, PLAY_MONEY
from warehouse.connection import Row
from warehouse.groupings import GROUPINGS
from warehouse.selection import plural
from warehouse.variance import TRUSTWORTHY_HANDS


@dataclass(frozen=True)
class Unit:
    """What sessions are added up in: a currency, or with None, big blinds."""

    currency: str | None

    @classmethod
    def of(cls, total: Row) -> "Unit":
        return cls(None if total["currency"] == CHIPS else total["currency"])

    def net(self, session: Row) -> float:
        return float(session["net" if self.currency else "net_bb"])

    def text(self, value: float, whole: bool = False) -> str:
        if self.currency:
            return amount(round(value) if whole else value, self.currency, signed=True)
        return f"{value:+z,.0f}" if whole else f"{value:+z,.{int(abs(value) < 100)}f} bb"


def length(minutes: float) -> str:
    hours, rest = divmod(round(minutes), 60)
    return f"{hours:,} h" if hours >= 100 else f"{hours} h {rest:02} min" if hours else f"{rest} min"


def session_hands(session: Row) -> Opening:
    started = session["started_at"]
    within = GROUPINGS["session"].narrow(f"{started:%Y-%m-%d %H:%M}")
    return Opening(f"Session of {started:%d %b %Y, %H:%M}", within, order="biggest_pot")


def total_tiles(total: Row, sessions: Sequence[Row], unit: Unit) -> Html:
    everything, winning = Opening("All hands"), sum(unit.net(session) > 0 for session in sessions)
    pace = NOTHING if total["hands_an_hour"] is None else f"{total['hands_an_hour']:,}"
    net = unit.net(total)
    return tiles({
        "Sessions": Cell(f"{total['sessions']:,}", f"{winning:,} winning", everything),
        "Time played": Cell(length(total["minutes"]), f"{length(total['minutes'] / len(sessions))} a session",
                            everything, "From each session's first hand to its last, across all tables"),
        "Hands an hour": Cell(pace, plural(total["hands"], "hand"), everything),
        "Net": Cell(unit.text(net), f"{total['net_bb']:+z,.0f} bb" if unit.currency else "", everything, meaning("net"),
                    style=sign_class(net)),
        "Hourly rate": _hourly(total, unit),
    })  # fmt: skip


def _hourly(total: Row, unit: Unit) -> Cell:
    name = "hourly" if unit.currency else "hourly_bb"
    rate, low, high = total[name], total[f"{name}_low"], total[f"{name}_high"]
    if low is None:
        return Cell(NOTHING, "too little play", style="muted")
    tip = "Net over the hours played. Beneath it is the 95% interval for the true rate, from the swings of these hands"
    style = sign_class(rate) + " faint" * (total["hands"] < TRUSTWORTHY_HANDS)
    return Cell(unit.text(rate), f"{unit.text(low)} to {unit.text(high)}", Opening("All hands"), tip, style=style)


def session_table(sessions: Sequence[Row], height: int) -> Html:
    """Each session's amounts are in its own currency. Tournament chips are shown only as big blinds."""
    priced = any(session["currency"] not in (None, CHIPS) for session in sessions)
    amounts = {"net": "Net", "ev_net": "All-in EV", "hourly": "An hour"} if priced else {}
    headers = [Cell("Started (UTC)", style="text"), *map(Cell, ("Length", "Hands", "Hands an hour", "Net, bb"))]
    headers += [Cell(label, tip=meaning(name)) for name, label in amounts.items()]
    lines = []
    for session in sessions:
        started, pace, blinds = session["started_at"], session["hands_an_hour"], session["net_bb"]
        cells = [
            Cell(f"{started:%a %d %b %Y, %H:%M}", sort=int(f"{started:%Y%m%d%H%M}"), style="text"),
            Cell(length(session["minutes"]), sort=session["minutes"]),
            Cell(f"{session['hands']:,}", sort=session["hands"]),
            Cell(NOTHING if pace is None else f"{pace:,}", sort=pace),
            Cell(f"{blinds:+z,.1f}", sort=blinds, style=sign_class(blinds)),
            *(money_cell(session, name) for name in amounts),
        ]
        lines.append(Line(cells, session_hands(session)))
    return table(headers, lines, height)


def money_cell(row: Row, name: str) -> Cell:
    if row[name] is None:
        return Cell(NOTHING, style="muted")
    text = amount(row[name], row["currency"], signed=True)
    return Cell(tag("b", text) if name == "net" else text, sort=row[name], style=sign_class(row[name]))


def session_bars(sessions: Sequence[Row], unit: Unit) -> go.Figure:
    """A bar for each, in the order given."""
    nets, figure = list(map(unit.net, sessions)), charts.blank(230)
    figure.add_bar(
        y=nets,
        marker_color=[theme.LOSS if net < 0 else theme.WIN for net in nets],
        hovertext=[
            f"{session['started_at']:%d %b %Y, %H:%M}<br>"
            f"<b>{escape(unit.text(net))}</b> in {plural(session['hands'], 'hand')}"
            for session, net in zip(sessions, nets, strict=True)
        ],
        hoverinfo="text",
    )
    ticks = range(0, len(sessions), -(-len(sessions) // 12))
    labels = [f"{sessions[at]['started_at']:%d %b}" for at in ticks]
    span = [-1, max(len(sessions), 12)]
    figure.update_xaxes(
        tickvals=list(ticks), ticktext=labels, range=span, showgrid=False, zeroline=False, fixedrange=True
    )
    title = "Net" if unit.currency == PLAY_MONEY else f"Net, {unit.currency or 'bb'}"
    figure.update_yaxes(title_text=escape(title), tickformat=",", fixedrange=True)
    return figure.update_layout(dragmode=False)


def calendar(sessions: Sequence[Row], unit: Unit) -> Html:
    """The months that have play, the latest first. A session counts on the day that it began."""
    days: dict[date, list[Row]] = defaultdict(list)
    for session in sessions:
        days[session["started_at"].date()].append(session)
    biggest = max(abs(sum(map(unit.net, played))) for played in days.values()) or 1
    months = sorted({day.replace(day=1) for day in days}, reverse=True)
    return tag("div", *(_month(month, days, unit, biggest) for month in months), class_="months")


def _month(first: date, days: dict[date, list[Row]], unit: Unit, biggest: float) -> Html:
    own = {day: played for day, played in days.items() if day.replace(day=1) == first}
    net = sum(unit.net(session) for played in own.values() for session in played)
    opens = Opening(f"Sessions of {first:%B %Y}", f"session = {first:%Y-%m}", order="biggest_pot")
    header = tag("header", f"{first:%B %Y}", tag("span", unit.text(net), class_=sign_class(net)), opens=opens)
    cells = [
        _day(day, own.get(day, []), unit, biggest) if day.month == first.month else tag("i")
        for day in Calendar().itermonthdates(first.year, first.month)
    ]
    return tag("section", header, *(tag("small", name) for name in day_abbr), *cells, class_="month")


def _day(day: date, played: Sequence[Row], unit: Unit, biggest: float) -> Html:
    if not played:
        return tag("div", tag("small", day.day))
    net, hands = sum(map(unit.net, played)), sum(session["hands"] for session in played)
    tip = f"{unit.text(net)} in {plural(hands, 'hand')}, {length(sum(session['minutes'] for session in played))}"
    shade = theme.tint(theme.LOSS if net < 0 else theme.WIN, 0.12 + 0.4 * abs(net) / biggest)
    opens = Opening(f"Sessions of {day:%d %b %Y}", f"session = {day}", order="biggest_pot")
    figure = tag("b", unit.text(net, whole=abs(net) >= 10 or not unit.currency))
    return tag("div", tag("small", day.day), figure, opens=opens, title=tip, style=f"background:{shade}")
