"""What a report can be grouped by, and the filter that opens each group's hands."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from itertools import pairwise
from typing import Any

from engine.cards import RANKS
from engine.decisions import BETS
from engine.events import FLOP, STREETS
from engine.games import GAMES
from engine.hand import BETTING_LABELS
from engine.holdings import MADE_HANDS, TEXTURES
from engine.money import CHIPS, money
from engine.seating import POSITIONS, SB
from warehouse import views
from warehouse.filters.fields import BUY_IN, FIELDS, WEEKDAYS
from warehouse.filters.text import combine, quote
from warehouse.sql import STRETCH, decisions_where, session_stretches


@dataclass(frozen=True)
class Grouping:
    """`key` is SQL on a result `r` in a hand `h`, and sorts the groups. It may need `join(who)` after those two."""

    name: str
    label: str
    key: str
    matching: Callable[[Any], str]  # the filter for a group's value
    shown: Callable[[Any], object] = str  # a group's value, from its key
    rest: tuple[str, str] = ("unknown", "")  # the value and the filter of the group whose key is NULL
    join: Callable[[str], str] | None = None

    def value(self, key: object) -> object:
        return self.rest[0] if key is None else self.shown(key)

    def narrow(self, value: object) -> str:
        """The filter for exactly the hands of the group with this value."""
        return self.rest[1] if self.rest[1] and value == self.rest[0] else self.matching(value)


def _listed(name: str, label: str, key: str, groups: Sequence[tuple[str, str]], **more: Any) -> Grouping:
    """`groups` has the value and the filter for each key, from 0."""
    return Grouping(name, label, key, dict(groups).__getitem__, lambda index: groups[index][0], **more)


def _by_field(name: str, label: str, field: str = "", rest: str = "", **more: Any) -> Grouping:
    """A group for each value of a field of the filter language."""
    found = FIELDS[field or name]
    if rest:
        more["rest"] = rest, f"{found.name} = none"
    return Grouping(name, label, more.pop("key", found.sql), lambda value: f"{found.name} = {quote(value)}", **more)


def _bands(
    name: str, label: str, sql: str, field: str, edges: Sequence[int], unit: str, form: str = "{}", **more: Any
) -> Grouping:
    """Each band holds its lower edge. `form` makes the filter from the conditions on `field`."""
    scale = 100 if unit == "%" else 1
    key = " + ".join(f"({sql} >= {edge} / {scale})::TINYINT" for edge in edges)
    groups = [
        (f"under {edges[0]}{unit}", f"{field} < {edges[0]}{unit}"),
        *(
            (f"{low}-{high}{unit}", f"{field} >= {low}{unit} and {field} < {high}{unit}")
            for low, high in pairwise(edges)
        ),
        (f"{edges[-1]}{unit} and over", f"{field} >= {edges[-1]}{unit}"),
    ]
    return _listed(name, label, key, [(value, form.format(text)) for value, text in groups], **more)


def _first_texture(name: str, label: str, street: str, textures: Sequence[str], others: str) -> Grouping:
    """A board can have several textures; it is grouped under the first."""
    field = FIELDS[f"{street}.texture"]
    cases = " ".join(
        f"WHEN ({field.sql}) & {1 << TEXTURES.index(each)} > 0 THEN {at}" for at, each in enumerate(textures)
    )
    groups = []
    for at, texture in enumerate((*textures, "")):
        wanted = f"{field.name} = {texture}" if texture else f"saw_{street}"
        earlier = f"{field.name} not in ({', '.join(textures[:at])})" if at else ""
        groups.append((texture.replace("_", "-") or others, combine(wanted, earlier)))
    key = f"CASE {cases} WHEN ({field.sql}) IS NOT NULL THEN {len(textures)} END"
    return _listed(name, label, key, groups, rest=(f"no {street}", f"not saw_{street}"))


def _bet_sizes(street: str, field: str, label: str, sql: str, spot: str, words: str) -> Grouping:
    """A player makes or faces a street's first bet at most once."""
    name = f"{street}_{field}"
    condition = f"d.street = {STREETS.index(street)} AND {spot}"

    def join(who: str) -> str:
        sizes = f"SELECT d.key AS hand, d.turn AS actor, {sql} AS share {decisions_where(condition, who)}"
        return f"LEFT JOIN ({sizes}) {name} ON {name}.hand = r.key AND {name}.actor = r.turn"

    form = f"decision(street = {street} and {words} and {{}})"
    rest = "no bet", "not " + form.format(f"{field} >= 0%")
    edges = (30, 45, 60, 85, 110)  # between the sizes that players use
    return _bands(name, f"{street.title()} {label}", f"{name}.share", field, edges, "%", form, rest=rest, join=join)


def _by_street(street: str) -> Iterator[Grouping]:
    yield _by_field(
        f"{street}_hand", f"Hand on the {street}", f"{street}.hand", "not seen",
        key=f"-{FIELDS[f'{street}.hand'].sql}", shown=lambda key: MADE_HANDS[-key].replace("_", " "),
    )  # fmt: skip
    textures = ("monotone" if street == "flop" else "flush_possible", "paired", "wet", "dry")
    yield _first_texture(f"{street}_texture", f"{street.title()} texture", street, textures, "semi-wet")
    yield _bet_sizes(street, "bet_size", "bet made", views.BET_SIZE, f"d.action = {BETS}", "action = bet")
    yield _bet_sizes(street, "bet_faced", "bet faced", views.BET_FACED, "d.raises = 1", "raises = 1")


def _amounts(currency: str | None, *hundredths: int) -> str:
    figures = "/".join(money(amount, currency or CHIPS).split()[0] for amount in hundredths)
    return f"{figures} {currency}" if currency and figures[0].isdigit() else figures


def _week(monday: str) -> str:
    return f"date between {monday} and {date.fromisoformat(str(monday)) + timedelta(6)}"


def _sessions(who: str) -> str:
    return f"LEFT JOIN ({session_stretches(who)}) sessions ON sessions.stretch = {STRETCH}"


# Heads-up, the small blind is the button and plays nothing like it does at a fuller table.
HEADS_UP = ("SB heads-up", "BB heads-up")
_SEATS = (
    *((seat, f"position = {seat}") for seat in POSITIONS[:SB]),
    *((seat, f"position = {seat} and not heads_up") for seat in POSITIONS[SB:]),
    *((label, f"position = {seat} and heads_up") for label, seat in zip(HEADS_UP, POSITIONS[SB:], strict=True)),
)
_CELLS = [
    *(rank * 2 for rank in RANKS[::-1]),
    *(
        high + low + suits
        for suits in "so"
        for at, high in reversed(list(enumerate(RANKS)))
        for low in RANKS[:at][::-1]
    ),
]
_DEPTHS = (10, 20, 40, 75, 125, 200)
_UNDATED = ("undated", "date = none")

# fmt: off
GROUPINGS = {grouping.name: grouping for grouping in (
    _listed("position", "Position", f"r.position + 2 * (h.players = 2 AND r.position >= {SB})::TINYINT", _SEATS),
    _by_field("opener", "Opener", rest="no raise", shown=POSITIONS.__getitem__),
    _by_field("stakes", "Stakes", key="(h.currency, h.big_blind, h.small_blind)",
              shown=lambda key: _amounts(key[0], key[2], key[1])),
    _by_field("site", "Room"),
    _by_field("kind", "Kind"),
    _by_field("game", "Game", shown=lambda name: GAMES[name].label),
    _by_field("betting", "Betting", shown=BETTING_LABELS.__getitem__),
    _by_field("currency", "Currency"),
    _by_field("table_size", "Table size", shown=int),
    _by_field("players", "Players dealt in", shown=int),
    _listed("fast_fold", "Tables", "h.fast_fold::TINYINT", [("regular", "not fast_fold"), ("fast-fold", "fast_fold")]),
    _by_field("buy_in", "Buy-in", rest="none known", shown=lambda key: _amounts(*key),
              key=f"CASE WHEN {BUY_IN} IS NOT NULL THEN (h.price_currency, {BUY_IN}) END"),
    _by_field("tournament", "Tournament", "tournament_id", "none"),
    _by_field("day", "Day", "date", "undated", key="h.played_at::DATE"),
    Grouping("week", "Week of", "date_trunc('week', h.played_at)::DATE", _week, rest=_UNDATED),
    _by_field("month", "Month", "date", "undated", key="date_trunc('month', h.played_at)", shown="{:%Y-%m}".format),
    _by_field("year", "Year", "date", "undated", key="year(h.played_at)"),
    _by_field("weekday", "Weekday", rest="undated", shown=WEEKDAYS.__getitem__),
    _by_field("hour", "Hour (UTC)", rest="undated", shown=int),
    _by_field("session", "Session", rest="undated", key="sessions.started_at",
              shown="{:%Y-%m-%d %H:%M}".format, join=_sessions),
    _by_field("starting_hand", "Starting hand", rest="other", key=f"try_cast(r.starting_hand AS ENUM {tuple(_CELLS)})"),
    _bands("stack", "Stack", "r.stack / h.big_blind", "stack", _DEPTHS, "bb"),
    _bands("stack_depth", "Effective stack", "r.effective_stack / h.big_blind", "effective_stack", _DEPTHS, "bb"),
    _bands("pot_size", "Final pot", "h.pot / h.big_blind", "pot", (5, 10, 25, 50, 100), "bb"),
    _listed("pot_type", "Pot type", f"if(h.bomb_pot AND r.street > 0, 4, {FIELDS['pot_type'].sql})", [
        *((value, f"pot_type = {word}")
          for value, word in zip(("limped", "single-raised", "3-bet", "4-bet"), views.POT_TYPES, strict=True)),
        ("bomb pot", "bomb_pot and saw_flop"),
    ], rest=("no flop", "not saw_flop")),
    _listed("in_position", "After the flop", "CASE WHEN r.street > 0 THEN (NOT r.in_position)::TINYINT END",
            [("in position", "in_position"), ("out of position", "out_of_position")], rest=("no flop", "not saw_flop")),
    _listed("multiway", "On the flop", "CASE WHEN r.street > 0 THEN (h.flop_players > 2)::TINYINT END",
            [("heads-up", "saw_flop and not multiway"), ("multiway", "multiway")], rest=("no flop", "not saw_flop")),
    _by_field("street", "Last street", shown=STREETS.__getitem__),
    *(grouping for street in STREETS[FLOP:] for grouping in _by_street(street)),
    _first_texture("flop_suits", "Flop suits", "flop", ("rainbow", "two_tone"), "monotone"),
    _by_field("player", "Player", key="people.person",
              join=lambda _: "JOIN (SELECT player AS id, person FROM store.people) people ON people.id = r.player"),
)}
# fmt: on
SYNONYMS = {"room": "site", "date": "day", "cards": "starting_hand", "effective_stack": "stack_depth"}
SYNONYMS |= {"opener_position": "opener", "texture": "flop_texture", "made_hand": "flop_hand"}
