"""Shows Arrow tables to SQL, and copies a batch's rows into the store."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager

import numpy as np
import pyarrow as pa

from warehouse import arrow
from warehouse.connection import Connection
from warehouse.importing.rows import HOLDINGS, UNKNOWN
from warehouse.stats import storage


@contextmanager
def staged(con: Connection, **tables: pa.Table) -> Iterator[None]:
    for name, table in tables.items():
        con.duck.register(name, arrow.Stream(table))
    yield
    for name in tables:
        con.duck.unregister(name)


def shifted(table: pa.Table, **offsets: int) -> pa.Table:
    """A batch numbers its rows from 0; move them to their place among all."""
    for name, offset in offsets.items():
        if name in table.column_names and len(table):
            values = arrow.numbers(table[name]).astype(np.int64)
            moved = np.where(values == UNKNOWN, UNKNOWN, values + offset)
            table = table.set_column(table.column_names.index(name), name, arrow.array(moved))
    return table


def _nulled(numbers: str = "", text: str = "", times: str = "") -> str:
    """Workers send -1 and empty text for NULL, and times as Unix time."""
    changes = [f"nullif({name}, -1) AS {name}" for name in numbers.split()]
    changes += [f"nullif({name}, '') AS {name}" for name in text.split()]
    changes += [f"make_timestamp(nullif({name}, -1) * 1000000) AS {name}" for name in times.split()]
    return ", ".join(changes)


_WANTED = "key NOT IN (FROM dropped)"
_HANDS = _nulled("buy_in fee bounty", "board tournament_id tournament_name price_currency", "played_at")
_RESULTS = f"""
    SELECT * REPLACE ({_nulled(" ".join(("player", *HOLDINGS)), "cards starting_hand")},
        nullif(ev_net, 'nan') AS ev_net, CASE WHEN player = -1 THEN label END AS label)
    FROM new_results WHERE {_WANTED}"""
_SUMMARIES = _nulled("buy_in fee bounty entrants prize_pool", "tournament_name currency", "started_at")
_INSERTS = (
    ("records", "FROM new_records WHERE key NOT IN (FROM unstored)"),
    ("hands", f"SELECT * REPLACE ({_HANDS}) FROM new_hands WHERE {_WANTED}"),
    # The hero's rows lie together, so that reports on the hero skip the rest.
    ("results", f"{_RESULTS} AND is_hero"),
    ("results", f"{_RESULTS} AND NOT is_hero"),
    ("packed_decisions", f"FROM new_packed_decisions WHERE {_WANTED} AND is_hero"),
    ("packed_decisions", f"FROM new_packed_decisions WHERE {_WANTED} AND NOT is_hero"),
    ("news", f"SELECT * REPLACE ({_nulled('', 'tournament_id', 'played_at')}) FROM new_news WHERE {_WANTED}"),
    ("summaries", f"SELECT * REPLACE ({_SUMMARIES}) FROM new_summaries WHERE {_WANTED}"),
    ("placings", f"SELECT * REPLACE ({_nulled('place prize ticket bounties')}) FROM new_placings WHERE {_WANTED}"),
)


def insert(con: Connection, tables: Mapping[str, pa.Table], dropped: Sequence[int], unstored: Sequence[int]) -> None:
    """Leave out the derived rows of the keys `dropped`, and the text of those `unstored`."""
    tables = dict(tables)
    if "results" in tables:
        tables["results"] = _completed_results(con, tables, dropped)
    lists = {"dropped": dropped, "unstored": unstored}
    keys = {name: arrow.table({"key": np.array(found, np.int64)}) for name, found in lists.items()}
    with staged(con, **keys, **{f"new_{name}": table for name, table in tables.items()}):
        for name, query in _INSERTS:
            if name in tables:
                con.run(f"INSERT INTO store.{name} BY NAME {query}")


def _completed_results(con: Connection, tables: Mapping[str, pa.Table], dropped: Sequence[int]) -> pa.Table:
    """SQL sees only the distinct people and lines of play; looking those up for each row is quicker than a join."""
    results = tables["results"]
    who, line = arrow.numbers(results["who"]), arrow.numbers(results["line"])
    wanted = np.zeros(len(tables["people"]) + 1, bool)
    wanted[who[~np.isin(arrow.numbers(results["key"]), dropped)]] = True
    people = tables["people"].append_column("wanted", arrow.array(wanted[:-1]))
    with staged(con, people=people, lines=tables["lines"], steps=tables["steps"], spots=tables["spots"]):
        players = np.r_[arrow.numbers(_register_players(con)["player"]).astype(np.int64), UNKNOWN]  # -1 stays -1
        scorecards = arrow.numbers(_register_scorecards(con)["scorecard"])
    results = results.drop_columns(["who", "line"]).append_column("player", arrow.array(players[who]))
    return results.append_column("scorecard", arrow.array(scorecards[line]))


def _register_scorecards(con: Connection) -> pa.Table:
    """The `scorecard` for each `line`."""
    con.run("PRAGMA disable_optimizer")  # with so many conditions, optimising would take longer than running
    con.run(f"CREATE OR REPLACE TEMP TABLE judged_lines AS {storage.judge('lines', 'steps', 'spots')}")
    con.run("PRAGMA enable_optimizer")
    columns = ", ".join(storage.COLUMNS)
    con.run(f"""
        INSERT INTO store.scorecards SELECT (SELECT count(*) FROM store.scorecards) + row_number() OVER (), *
        FROM (SELECT DISTINCT {columns} FROM judged_lines ANTI JOIN store.scorecards USING ({columns}))""")
    found = f"SELECT scorecard FROM judged_lines JOIN store.scorecards USING ({columns}) ORDER BY line"
    return con.duck.sql(found).to_arrow_table()


def _register_players(con: Connection) -> pa.Table:
    """The `player` for each `who`. Someone who changes their nickname goes by the latest."""
    seen = f"""(
        SELECT site, identity, name, {_nulled(times="named_at")} FROM (
            SELECT site, identity, arg_max(name, named_at) AS name, max(named_at) AS named_at
            FROM people WHERE wanted GROUP BY ALL)) seen"""
    con.run(f"""
        UPDATE store.players p SET name = seen.name, named_at = seen.named_at FROM {seen}
        WHERE p.site = seen.site AND p.identity = seen.identity AND p.named_at < seen.named_at""")
    con.run(f"""
        INSERT INTO store.players
        SELECT (SELECT coalesce(max(player), 0) FROM store.players) + row_number() OVER (ORDER BY site, identity), *
        FROM {seen} ANTI JOIN store.players USING (site, identity)""")
    found = (
        "SELECT coalesce(player, -1) AS player FROM people LEFT JOIN store.players USING (site, identity) ORDER BY who"
    )
    return con.duck.sql(found).to_arrow_table()
