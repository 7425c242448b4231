"""Whose hands, and which: the one filter behind every report, page and export."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from engine.games import GAMES
from engine.hand import BETTING_LABELS
from warehouse.connection import Connection, Row
from warehouse.filters import combine, compile_filter
from warehouse.people import NoHero, find_person, most_played
from warehouse.sql import HERO, RESULTS

KIND_LABELS = {"cash": "cash", "play": "play-money", "tournament": "tournament"}
NEVER_POOLED = ("kind", "game", "betting")


@dataclass
class Report:
    rows: list[Row]
    notes: list[str] = field(default_factory=list)  # what the reader should know, such as what was left out
    scope: str = ""  # a filter for the one game that the figures keep to, if others were left out
    columns: list[str] = field(default_factory=list)  # where they are known even with no rows


@dataclass
class Selection:
    who: str  # the condition on the player alone
    conditions: list[str]
    parameters: dict[str, object]
    notes: list[str]
    scope: dict[str, str] = field(default_factory=dict)  # the kind, game and betting that the report keeps to

    @property
    def where(self) -> str:
        return " AND ".join(f"({condition})" for condition in (self.who, *self.conditions))

    @property
    def scope_filter(self) -> str:
        return combine(
            *(f"{name} = {value}" for name, value in self.scope.items() if f"scope_{name}" in self.parameters)
        )


def select(
    con: Connection, player: str | None = None, filter: str = "", everyone: bool = False, pool: bool = False
) -> Selection:
    """The matching hands of `player`, who is the hero by default. For lists; figures also need `keep_to_one_game`.

    `everyone` makes all players the default, as does a filter that names one. The `pool` is everyone but the player.
    """
    selection = Selection("true" if everyone and not pool else HERO, [], {}, [])
    if player is not None:
        person = find_person(con, player)
        selection.who = f"r.player IN ({', '.join(map(str, person.players))})"
        if person.namesakes:
            selection.notes.append(f"This is {person.name}. The same name is used by {', '.join(person.namesakes)}.")
    if pool:
        selection.who = f"({selection.who}) IS NOT TRUE"
    by_default = selection.who == HERO
    if filter.strip():
        condition = compile_filter(con, filter, selection.who)
        if condition.names_player and by_default:
            return select(con, None, filter, everyone=True)
        selection.conditions.append(condition.sql)
        selection.parameters |= condition.parameters
    if by_default:
        _require_hero(con, selection)
    return selection


def _require_hero(con: Connection, selection: Selection) -> None:
    ((hands, without),) = con.tuples("SELECT count(*), count(*) FILTER (NOT has_hero) FROM store.hands")
    if not hands:
        selection.notes.append("No hands have been imported yet.")
    elif without == hands:
        raise NoHero(f"these hands do not say which player is you; choose one of: {', '.join(most_played(con, 20))}")
    elif without:
        selection.notes.append(f"Left out: {plural(without, 'hand')} in which no player is known to be you.")


def keep_to_one_game(con: Connection, selection: Selection, apart: Collection[str] = ()) -> Selection:
    """Keep the most played kind, game and betting structure, other than those that the report shows `apart`."""
    pooled = [column for column in NEVER_POOLED if column not in apart]
    if not pooled:
        return selection
    columns = ", ".join(f"h.{column}" for column in pooled)
    played = con.tuples(f"SELECT DISTINCT {columns}, 0 FROM store.hands h")
    if len(played) > 1:
        counted = f"SELECT {columns}, count(*) FROM {RESULTS} WHERE {selection.where} GROUP BY ALL"
        played = con.tuples(counted, selection.parameters)
    keep_most_played(selection, pooled, {row[:-1]: row[-1] for row in played})
    return selection


def keep_most_played(selection: Selection, columns: Sequence[str], hands: Mapping[tuple[str, ...], int]) -> None:
    """`hands` counts the selection's hands by their values of `columns`."""
    ranked = sorted(hands, key=lambda values: (-hands[values], values))
    scopes = [(dict(zip(columns, values, strict=True)), hands[values]) for values in ranked]
    selection.scope = scopes[0][0] if scopes else {}
    if len(scopes) > 1:
        selection.conditions += [f"h.{column} = $scope_{column}" for column in columns]
        selection.parameters |= {f"scope_{column}": value for column, value in selection.scope.items()}
        others = ", ".join(plural(count, f"{describe_scope(scope)} hand") for scope, count in scopes[1:])
        selection.notes.append(f"Showing {describe_scope(selection.scope)} hands. Left out: {others}.")


def describe_scope(scope: dict[str, Any]) -> str:
    """Such as "no-limit Hold'em cash"."""
    game = GAMES[scope["game"]].label if "game" in scope else None
    words = (BETTING_LABELS.get(scope.get("betting", "")), game, KIND_LABELS.get(scope.get("kind", "")))
    return " ".join(word for word in words if word)


def plural(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
