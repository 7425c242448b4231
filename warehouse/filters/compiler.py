"""Looks up a filter's words and writes its SQL."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from engine.errors import RailbirdError
from warehouse import settings
from warehouse.connection import Connection
from warehouse.filters import periods
from warehouse.filters.fields import DECISION_FIELDS, FIELDS, SYNONYMS, Field
from warehouse.filters.kinds import FLAG, ID, Query, any_id
from warehouse.filters.syntax import KEYWORDS, Call, Joined, Node, Not, Period, Test, Token
from warehouse.filters.text import MAX_CONDITIONS, MAX_LENGTH, FilterError, nearest, not_saved, squashed
from warehouse.sql import HERO, any_decision
from warehouse.stats import storage
from warehouse.stats.catalogue import STATS
from warehouse.stats.spots import SPOT_COLUMNS

CALLS = ("chance", "decision", "in_hand")
RESERVED = frozenset(
    (*FIELDS, *DECISION_FIELDS, *SYNONYMS, *STATS, *KEYWORDS, *CALLS, *periods.DAYS_BACK, "last", "this", "saved")
)
_MAX_NESTED = 8  # saved filters and stats within one another, and decisions within decisions
_SPOT_COLUMN = re.compile(rf"\b(?:{'|'.join(SPOT_COLUMNS)})\b")


@dataclass(frozen=True)
class Condition:
    """SQL for a WHERE clause. It may be NULL where it does not hold, so its opposite is `(sql) IS NOT TRUE`."""

    sql: str
    parameters: dict[str, object]
    names_player: bool = False  # the filter itself says whose hands it means


def compile_filter(con: Connection, text: str, who: str = HERO) -> Condition:
    """A condition on a result `r` in a hand `h`. The caller also applies `who`, the condition on the player."""
    return _compile(con, text, who, in_decision=False)


def compile_decision(con: Connection, text: str, who: str = HERO) -> Condition:
    """What goes within decision(...), as a condition on a decision `d` and its `r` and `h`."""
    return _compile(con, text, who, in_decision=True)


def _compile(con: Connection, text: str, who: str, in_decision: bool) -> Condition:
    job = _Job(con, who)
    sql = _Compiler(job, text, in_decision).whole() if text.strip() else "true"
    return Condition(sql, job.parameters, job.names_player)


@dataclass
class _Job(Query):
    """What a filter shares with the saved filters and stats that it uses."""

    length: int = 0
    conditions: int = 0
    names_player: bool = False

    @cached_property
    def saved(self) -> dict[str, str]:
        return settings.section(self.con, "filters")

    @cached_property
    def custom(self) -> dict[str, Any]:
        return settings.section(self.con, "stats")


@dataclass(frozen=True)
class _Compiler:
    job: _Job
    text: str
    in_decision: bool
    within: tuple[str, ...] = ()

    def whole(self) -> str:
        from warehouse.filters.grammar import parse  # pyparsing takes a while to load

        room = MAX_LENGTH - self.job.length
        self.job.length += len(self.text)
        if len(self.text) > room:
            raise FilterError(f"a filter can have at most {MAX_LENGTH:,} characters", self.text, room)
        return self.sql(parse(self.text))

    def sql(self, node: Node) -> str:
        match node:
            case Joined(by, parts):
                return "(" + f" {by} ".join(map(self.sql, parts)) + ")"
            case Not(inside):
                return f"({self.sql(inside)} IS NOT TRUE)"
            case Call(word, inside):
                return f"({self._call(word, inside)})"
            case Period(which, number, unit):
                with self._at(unit):
                    return f"({periods.recent(self.job, which.text, number, unit.text)})"
            case Test():
                return f"({self._test(node)})"

    @contextmanager
    def _at(self, token: Token, counted: bool = True) -> Iterator[None]:
        """Whatever goes wrong within gets a caret under the token."""
        try:
            self.job.conditions += counted
            if self.job.conditions > MAX_CONDITIONS:
                raise RailbirdError(f"a filter can have at most {MAX_CONDITIONS} conditions")
            yield
        except RailbirdError as error:
            cause = error.cause if isinstance(error, FilterError) else str(error)
            raise FilterError(cause, self.text, token.at) from None

    def _call(self, word: Token, inside: Node) -> str:
        if word.text == "chance" and isinstance(inside, Test) and not inside.operator:
            with self._at(inside.word):
                return self._stat(inside.word.text.replace("-", "_"), "chance")
        with self._at(word):
            if word.text == "chance":
                raise RailbirdError("chance needs the name of one stat, as in chance(three_bet)")
            if word.text not in CALLS:
                raise RailbirdError(f"{word.text} takes no brackets; {nearest(word.text, (*CALLS, 'not'))}")
        if word.text == "in_hand":
            return replace(self, in_decision=False).sql(inside)
        with self._at(word, counted=False):
            inner = replace(self, in_decision=True, within=self._deeper(""))
        return any_decision(inner.sql(inside), self.job.who)

    def _test(self, test: Test) -> str:
        word, operator, values = test
        name = word.text.replace("-", "_")
        if name == "saved" and values:
            return " OR ".join(map(self._saved, values))
        with self._at(word, counted=not operator):
            found = self._field(name)
            if not operator:
                if found.kind is not FLAG:
                    raise RailbirdError(f"{word.text} needs a comparison, as in {found.example}")
                return found.sql
        with self._at(operator, counted=False):
            if operator.text not in found.kind.operators:
                raise RailbirdError(f"{word.text} cannot be compared with {operator.text}; try {found.example}")
        if found.kind is ID and len(values) > 1:
            return any_id(self.job, found.sql, *(value.text for value in values))
        return " OR ".join(f"({self._compare(found, operator.text, value)})" for value in values)

    def _compare(self, found: Field, operator: str, value: Token) -> str:
        with self._at(value):
            if operator == "=" and value.text.lower() in ("none", "unknown") and found.kind.nullable:
                return f"({found.sql}) IS NULL"
            return found.kind.compare(self.job, found.sql, operator, value.text)

    def _field(self, name: str) -> Field:
        """Stats and saved filters are flags like any other."""
        fields = FIELDS | DECISION_FIELDS if self.in_decision else FIELDS
        meant = SYNONYMS.get(name, name)
        if found := fields.get(meant) or fields.get(meant.replace("_", ".", 1)):
            self.job.names_player |= found.name == "player"
            return replace(found, sql=found.sql.replace("{who}", self.job.who))
        if name in periods.DAYS_BACK:
            return Field(name, "", periods.DATE.compare(self.job, "h.played_at", "=", name))
        if name in STATS or name in self.job.custom:
            return Field(name, "", self._stat(name, "taken"))
        if meant in DECISION_FIELDS:
            raise RailbirdError(f"{name} is about one decision; write decision({DECISION_FIELDS[meant].example})")
        if any(squashed(name) == squashed(saved) for saved in self.job.saved):
            return Field(name, "", self._expand(name))
        words = (*fields, *STATS, *self.job.custom, *periods.DAYS_BACK, *CALLS, "last", "saved", "not")
        raise RailbirdError(f"{name} is not a word that filters know; {nearest(_spelled_out(name), words)}")

    def _stat(self, name: str, side: str) -> str:
        """Within a decision, a stat speaks of that very decision."""
        if stat := STATS.get(name):
            if self.in_decision and stat.counts != "result":
                return _SPOT_COLUMN.sub(r"d.\g<0>", storage.condition(stat, side))
            return storage.holds(stat, side)
        if name not in self.job.custom:
            raise RailbirdError(f"{name} is not a stat; {nearest(_spelled_out(name), (*STATS, *self.job.custom))}")
        sides = dict.fromkeys(("chance", side))
        sql = " AND ".join(self._borrow(f"the stat {name}", self.job.custom[name][each], True) for each in sides)
        return sql if self.in_decision else any_decision(sql, self.job.who)

    def _saved(self, name: Token) -> str:
        with self._at(name):
            return self._expand(name.text)

    def _expand(self, name: str) -> str:
        saved = self.job.saved
        for each in sorted(saved, key=lambda each: each != name):
            if squashed(each) == squashed(name):
                return self._borrow(f"the saved filter {each}", saved[each], False)
        raise not_saved(name, saved)

    def _borrow(self, what: str, text: str, in_decision: bool) -> str:
        if what in self.within:
            raise RailbirdError(f"{what} is defined by itself")
        try:
            return _Compiler(self.job, text, in_decision, self._deeper(what)).whole() if text.strip() else "true"
        except FilterError as error:
            raise RailbirdError(f"in {what}: {error.cause}") from None

    def _deeper(self, what: str) -> tuple[str, ...]:
        if len(self.within) >= _MAX_NESTED:
            raise RailbirdError(f"saved filters, stats and decisions can be at most {_MAX_NESTED} deep")
        return (*self.within, what)


def _spelled_out(name: str) -> str:
    return name.replace("3", "three").replace("4", "four").replace("5", "five")
