"""What the luck of a player's all-ins was worth in prize money, in tournaments played at one table.

Whether a tournament is covered must not hang on how it went, or only the wins would be adjusted. So its prizes are
learnt from all the tournaments with the same room, price, field and pool, and not from the player's own result.
"""

import json
from contextlib import suppress
from pathlib import Path

from engine.errors import RailbirdError
from engine.icm import MAX_PLAYERS
from warehouse.connection import Connection
from warehouse.saving import drafting
from warehouse.schema import versions
from warehouse.tournaments.all_ins import Seat, luck_of

WORTH_KEEPING = 100  # all-ins, at a millisecond or more each
SHARED_MULTIPLE = 10  # a spin whose pool is this many times its price may pay more than the winner

_STRUCTURE = "site, currency, name, price, entrants, pool"
_ONE_TABLE = f"""
    SELECT site, tournament_id, coalesce(currency, '') AS currency, coalesce(name, '') AS name, price, entrants,
        coalesce(prize_pool, CASE WHEN type <> 'spin' THEN buy_in * entrants END) AS pool,
        place, winnings, table_chips, chips - ev_chips AS chip_luck
    FROM entered WHERE entrants = opening_players AND entrants <= {MAX_PLAYERS} AND pool > 0
        AND cost = price AND type <> 'knockout' AND profit IS NOT NULL"""

# The winners of a double-or-nothing all come first, and so fill the places from there down.
_RUNG = "place + row_number() OVER (PARTITION BY key, place) - 1 AS place"
_PAID = f"""
    SELECT site, tournament_id, prize_pool AS told_pool, {_RUNG}, prize + coalesce(ticket, 0) AS paid
    FROM store.placings JOIN store.summaries USING (key) WHERE paid > 0
    UNION ALL SELECT site, tournament_id, NULL, {_RUNG}, amount FROM store.news n
    WHERE n.kind = 'finish' AND amount > 0 AND place > 0"""

# A prize list is whole when it adds up to the pool, give or take an odd cent a place.
_LADDERS = f"""
    WITH one_table AS ({_ONE_TABLE}),
    rungs AS (
        SELECT {_STRUCTURE}, p.place, median(paid) AS paid
        FROM one_table JOIN ({_PAID}) p USING (site, tournament_id)
        WHERE coalesce(told_pool, pool) = pool GROUP BY ALL),
    ladders AS (
        SELECT {_STRUCTURE}, list(paid ORDER BY place) AS seen, max(place) AS last_paid,
            abs(sum(paid) - pool) <= count(*) AND count(*) = max(place) AS whole
        FROM rungs GROUP BY {_STRUCTURE})
    SELECT site, tournament_id, table_chips, chip_luck, CASE WHEN whole THEN seen
        WHEN last_paid IS NULL AND entrants <= 3 AND pool < {SHARED_MULTIPLE} * price THEN [pool] END AS prizes
    FROM one_table LEFT JOIN ladders USING ({_STRUCTURE})
    WHERE prizes IS NOT NULL AND abs(winnings - coalesce(prizes[place], 0)) <= 1"""

# `seats` and `hand` are the arguments of `luck_of`.
_ALL_INS = f"""
    WITH all_ins AS (
        SELECT site, tournament_id, key, (prizes, table_chips, turn, game, board, all_in_street, ante) AS hand
        FROM store.results r JOIN store.hands h USING (key) JOIN ladders USING (site, tournament_id)
        WHERE {{who}} AND r.ev_net IS NOT NULL AND len(prizes) > 1),
    seated AS (
        SELECT key, list_sort(list((turn, stack, put_in, posted, position, net, ev_net, cards))) AS seats
        FROM store.results SEMI JOIN all_ins USING (key) GROUP BY key)
    SELECT site, tournament_id, hand, seats, hash(hand, seats, '{versions()["derivation"]}')::VARCHAR AS digest
    FROM all_ins JOIN seated USING (key)"""


def measure_luck(con: Connection, who: str, memory: Path) -> None:
    """Make the table `luck`, with a row for each tournament of `entered` that can be covered.

    With one prize every chip is worth the same. Otherwise each all-in is worked out, and kept in the file `memory`.
    """
    con.run(f"CREATE OR REPLACE TEMP TABLE ladders AS {_LADDERS}")
    con.run("""CREATE OR REPLACE TEMP TABLE luck AS
        SELECT site, tournament_id, if(len(prizes) = 1, prizes[1] * chip_luck / table_chips, 0) AS luck FROM ladders""")
    if not con.value("SELECT count(*) FROM ladders WHERE len(prizes) > 1"):
        return
    con.run(f"CREATE OR REPLACE TEMP TABLE all_ins AS {_ALL_INS.format(who=who)}")
    con.run(
        """UPDATE luck SET luck = worth FROM (
            SELECT site, tournament_id, if(count(worth) = count(*), sum(worth), NULL) AS worth FROM all_ins JOIN (
                SELECT unnest(map_keys(known)) AS digest, unnest(map_values(known)) AS worth
                FROM (SELECT $known::JSON::MAP(VARCHAR, DOUBLE) AS known)) USING (digest)
            GROUP BY ALL) summed
        WHERE luck.site = summed.site AND luck.tournament_id = summed.tournament_id""",
        {"known": json.dumps(_lucks(con, memory))},
    )


def _lucks(con: Connection, memory: Path) -> dict[str, float | None]:
    """By the digest of all that an all-in's luck depends on, so that nothing remembered can go stale."""
    known = _remembered(memory)
    new = [digest for (digest,) in con.tuples("SELECT DISTINCT digest FROM all_ins") if digest not in known]
    query = "SELECT DISTINCT digest, hand, seats FROM all_ins WHERE digest IN (SELECT unnest(split($new, ' ')))"
    for digest, hand, seats in con.tuples(query, {"new": " ".join(new)}):
        known[digest] = luck_of([Seat._make(seat[1:]) for seat in seats], *hand)
    if len(new) >= WORTH_KEEPING:
        # Whoever writes last wins, whole. In a read-only folder, reports are only slower.
        with suppress(RailbirdError), drafting(memory) as draft:
            draft.write_text(json.dumps(known), encoding="ascii")
    return known


def _remembered(memory: Path) -> dict[str, float | None]:
    """A file that is missing or damaged remembers nothing."""
    try:
        return {
            digest: luck if luck is None else float(luck) for digest, luck in json.loads(memory.read_bytes()).items()
        }
    except (OSError, ValueError, TypeError, AttributeError):
        return {}
