"""Dates, sessions and recent periods. Times are UTC."""

from bisect import bisect_left
from calendar import monthrange
from datetime import UTC, datetime, timedelta

from engine.errors import RailbirdError
from warehouse.filters.kinds import ORDERED, Kind, Query, read
from warehouse.filters.text import nearest
from warehouse.sql import RESULTS, session_stretches

CALENDAR = ("hour", "day", "week", "month", "year")
DAYS_BACK = {"today": 0, "yesterday": 1}

_DATE = r"(\d{4})(?:[-/.](\d\d?)(?:[-/.](\d\d?)(?:[ T]+(\d\d?):(\d\d)(?::(\d\d))?)?)?)?"
_LAST_PART = {1: "year", 2: "month", 3: "day", 5: "minute", 6: "second"}
_NEVER = datetime.max  # noqa: DTZ901


def now() -> datetime:
    return datetime.now(UTC).replace(tzinfo=None, microsecond=0)


def recent(query: Query, which: str, number: int, unit: str) -> str:
    """ "last 3 months" runs back from now; "this month" and "last month" go by the calendar."""
    units = (*CALENDAR, "session", "hand")
    if (unit := unit.removesuffix("s")) not in units:
        raise RailbirdError(f"{unit} is not a period; {nearest(unit, [f'{each}s' for each in units])}")
    if unit == "hand":
        played = f"SELECT DISTINCT key, h.played_at FROM {RESULTS} WHERE {query.who}"
        return f"r.key IN (SELECT key FROM ({played}) ORDER BY played_at DESC, key DESC LIMIT {number or 1})"
    if unit == "session":
        return f"h.played_at >= {query.bind(min(_session_starts(query)[-(number or 1) :], default=_NEVER))}"
    if number:
        return f"h.played_at >= {query.bind(_moved(now(), -number, unit))}"
    start = _moved(_start_of(unit), -(which == "last"), unit)
    return _within(query, "h.played_at", "=", start, _moved(start, 1, unit))


def _start_of(unit: str) -> datetime:
    hour = now().replace(minute=0, second=0)
    day = hour.replace(hour=0)
    starts = (hour, day, day - timedelta(day.weekday()), day.replace(day=1), day.replace(month=1, day=1))
    return starts[CALENDAR.index(unit)]


def _moved(moment: datetime, number: int, unit: str) -> datetime:
    try:
        if unit not in ("month", "year"):
            return moment + timedelta(**{f"{unit}s": number})
        year, month = divmod(12 * moment.year + moment.month - 1 + number * (12 if unit == "year" else 1), 12)
        return moment.replace(year, month + 1, min(moment.day, monthrange(year, month + 1)[1]))
    except (OverflowError, ValueError):
        return _NEVER if number > 0 else datetime.min  # noqa: DTZ901


def _span(value: str) -> tuple[datetime, datetime]:
    """The whole of the year, month, day, minute or second that is written."""
    if value.lower() in DAYS_BACK:
        start, unit = _moved(_start_of("day"), -DAYS_BACK[value.lower()], "day"), "day"
    else:
        parts = [int(part) for part in read(_DATE, value, "a date; write it like 2026-01-31").groups() if part]
        year, month, day, hour, minute, second = *parts, *(0, 1, 1, 0, 0, 0)[len(parts) :]
        try:
            start, unit = datetime(year, month, day, hour, minute, second), _LAST_PART[len(parts)]  # noqa: DTZ001
        except ValueError:
            raise RailbirdError(f"there is no such date as {value}; write the year, month and day") from None
    return start, _moved(start, 1, unit)


def _within(query: Query, sql: str, op: str, start: datetime, end: datetime) -> str:
    bounds = {
        "=": ((">=", start), ("<", end)),
        "<": (("<", start),),
        "<=": (("<", end),),
        ">": ((">=", end),),
        ">=": ((">=", start),),
    }
    return " AND ".join(f"{sql} {sign} {query.bind(moment)}" for sign, moment in bounds[op])


def _session_starts(query: Query) -> list[datetime]:
    return [
        at for (at,) in query.con.tuples(f"SELECT DISTINCT started_at FROM ({session_stretches(query.who)}) ORDER BY 1")
    ]


def _date(query: Query, sql: str, op: str, value: str) -> str:
    return _within(query, sql, op, *_span(value))


def _session(query: Query, sql: str, op: str, value: str) -> str:
    """A session lasts until the next begins."""
    span, starts = _span(value), _session_starts(query)
    return _within(query, sql, op, *((*starts, _NEVER)[bisect_left(starts, moment)] for moment in span))


DATE = Kind(_date, ORDERED)
SESSION = Kind(_session, ORDERED)
