"""Shows Arrow tables to SQL, and copies a batch's rows into the store."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager

import numpy as np
import pyarrow as pa

from warehouse import arrow
from warehouse.connection import Connection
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
        if name in table.column_names:
            values = np.from_dlpack(table[name].chunk(0)) + offset
            table = table.set_column(table.column_names.index(name), name, arrow.array(values))
    return table


def _nulled(numbers: str = "", text: str = "", times: str = "") -> str:
    """Workers send -1 and empty text for NULL, and times as Unix time."""
    changes = [f"nullif({name}, -1) AS {name}" for name in numbers.split()]
    changes += [f"nullif({name}, '') AS {name}" for name in text.split()]
    changes += [f"make_timestamp(nullif({name}, -1) * 1000000) AS {name}" for name in times.split()]
    return f"REPLACE ({', '.join(changes)})"


_WANTED = "key NOT IN (FROM dropped)"
_SELECTS = {
    "hands": f"""
        SELECT * EXCLUDE (hero, opener, "left", decisions, board_digest)
            {_nulled("buy_in fee bounty", "board tournament_id tournament_name price_currency", "played_at")},
            hero >= 0 AS has_hero
        FROM new_hands WHERE {_WANTED}""",
    # The hero's rows lie together, so that reports on the hero skip the rest.
    "results": f"""
        SELECT r.* EXCLUDE (result_row, name, identity) {
        _nulled("flop_hand turn_hand river_hand flop_draws turn_draws flop_outs turn_outs", "cards starting_hand")[:-1]
    }, nullif(ev_net, 'nan') AS ev_net),
            p.player, CASE WHEN p.player IS NULL THEN r.name END AS label, {storage.with_results("s")}
        FROM (FROM new_results WHERE {_WANTED}) r
        JOIN (SELECT key, site FROM new_hands) h USING (key)
        LEFT JOIN store.players p ON p.site = h.site AND p.identity = r.identity
        LEFT JOIN ({storage.from_decisions("new_decisions")}) s USING (result_row)
        ORDER BY is_hero DESC, result_row""",
    "decisions": f"SELECT * EXCLUDE (result_row) FROM new_decisions WHERE {_WANTED}",
    "news": f"FROM new_news WHERE {_WANTED}",
    "summaries": f"""
        SELECT * {_nulled("buy_in fee bounty entrants prize_pool", "tournament_name currency", "started_at")}
        FROM new_summaries WHERE {_WANTED}""",
    "placings": f"SELECT * {_nulled('place prize ticket bounties')} FROM new_placings WHERE {_WANTED}",
    "records": "FROM new_records WHERE key NOT IN (FROM unstored)",
}


def insert(con: Connection, tables: Mapping[str, pa.Table], dropped: Sequence[int], unstored: Sequence[int]) -> None:
    """Leave out the derived rows of the keys `dropped`, and the text of those `unstored`."""
    lists = {"dropped": dropped, "unstored": unstored}
    keys = {name: arrow.table({"key": np.array(found, np.int64)}) for name, found in lists.items()}
    with staged(con, **keys, **{f"new_{name}": table for name, table in tables.items()}):
        if "results" in tables:
            _register_players(con)
        for name in tables:
            con.run(f"INSERT INTO store.{name} BY NAME {_SELECTS[name]}")


def _register_players(con: Connection) -> None:
    """A player who changes their nickname goes by the latest."""
    con.run(f"""
        CREATE OR REPLACE TEMP TABLE seen AS
        SELECT site, identity, arg_max(name, played_at) AS name, make_timestamp(max(played_at) * 1000000) AS named_at
        FROM new_results JOIN new_hands USING (key) WHERE identity <> '' AND {_WANTED} GROUP BY ALL""")
    con.run("""
        UPDATE store.players p SET name = seen.name, named_at = seen.named_at FROM seen
        WHERE p.site = seen.site AND p.identity = seen.identity AND p.named_at < seen.named_at
            AND (seen.name <> seen.identity OR p.name <> p.identity)""")
    con.run("""
        INSERT INTO store.players
        SELECT (SELECT coalesce(max(player), 0) FROM store.players) + row_number() OVER (ORDER BY site, identity), *
        FROM seen ANTI JOIN store.players USING (site, identity)""")
