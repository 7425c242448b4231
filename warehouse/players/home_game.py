"""A game among friends: the leaderboard, whose money went to whom, and how to settle up.

These take whole hands, in which any player matches the filter, and pool all games: money is money.
"""

from collections import Counter
from dataclasses import dataclass, field

from engine.errors import RailbirdError
from engine.money import CHIPS, PLAY_MONEY
from warehouse.connection import Connection, Row
from warehouse.database import Database
from warehouse.players.flows import flows
from warehouse.players.transfers import MOST_SEARCHED, fewest_transfers
from warehouse.selection import Report, Selection, plural, select
from warehouse.sql import RESULTS, STRETCH
from warehouse.stats.intervals import mean_interval
from warehouse.views import EV_NET

HOUSE = "(the house)"
MOST_PLAYERS = 200
MOST_TABLES = 100
NIGHT_GAP_HOURS = 4  # a break for supper does not end the night


class Crowded(RailbirdError):
    """The hands are not those of one group of players."""


@dataclass
class Settlement:
    """Amounts are in `currency`. The house stands for rake, cash-outs, bonuses and anonymous seats."""

    currency: str = ""
    hands: int = 0
    leaderboard: list[Row] = field(default_factory=list)
    flows: list[Row] = field(default_factory=list)  # `amount` is what `from` lost to `to`, less what they won back
    transfers: list[Row] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


def settle(db: Database, filter: str = "") -> Settlement:
    """In the most played currency, and tournament chips only if there is nothing else."""
    with db.reading() as con:
        selection = select(con, None, filter, everyone=True)
        currency, hands = _keep_to_one_currency(con, selection)
        if not hands:
            return Settlement(notes=selection.notes)
        keys = f"SELECT key FROM store.hands WHERE {_whole_hands(selection)} AND currency = $kept"
        parameters = selection.parameters | {"kept": currency}
        names = _company(con, keys, parameters)
        if len(set(names.values())) < 2:
            return Settlement(
                currency, hands, notes=["The other seats are anonymous, so there is nobody to settle with."]
            )
        board = _leaderboard(con, keys, parameters, names)
        paid = Counter[tuple[str, str]]()
        for (payer, payee), amount in flows(con, keys, parameters).items():
            if payer in names and payee in names:
                paid[names[payer], names[payee]] += amount
                paid[names[payee], names[payer]] -= amount
    nets = {row["player"]: round(100 * row["net"]) for row in board}
    for player, net in nets.items():
        paid[HOUSE, player] = net - sum(paid[other, player] for other in nets)
        paid[player, HOUSE] = -paid[HOUSE, player]
    settled = Settlement(currency, hands, board, notes=selection.notes)
    settled.flows = [_payment(*pair, amount, currency) for pair, amount in paid.most_common() if amount > 0]
    _add_transfers(settled, nets)
    return settled


def _whole_hands(selection: Selection) -> str:
    return f"key IN (SELECT key FROM {RESULTS} WHERE {selection.where})" if selection.conditions else "true"


def _keep_to_one_currency(con: Connection, selection: Selection) -> tuple[str, int]:
    played = con.tuples(
        f"""SELECT currency, count(*) FROM store.hands WHERE {_whole_hands(selection)}
        GROUP BY 1 ORDER BY currency = '{CHIPS}', 2 DESC, 1""",
        selection.parameters,
    )
    if len(played) > 1:
        units = {CHIPS: "tournament chips", PLAY_MONEY: "play money"}
        others = ", ".join(f"{plural(hands, 'hand')} for {units.get(unit, unit)}" for unit, hands in played[1:])
        selection.notes.append(f"Currencies are never added up. Left out: {others}.")
    return played[0] if played else ("", 0)


def _company(con: Connection, keys: str, parameters: dict[str, object]) -> dict[int | None, str]:
    seated = f"SELECT DISTINCT player FROM store.results WHERE key IN ({keys})"
    names = dict(con.tuples(f"SELECT player, person FROM store.people WHERE player IN ({seated})", parameters))
    if (count := len(set(names.values()))) > MOST_PLAYERS:
        raise Crowded(
            f"these hands have {count:,} players, and a home game can have at most {MOST_PLAYERS}; "
            'choose its hands with a filter such as site = PokerNow or table = "Kitchen Table"'
        )
    return names


def _leaderboard(con: Connection, keys: str, parameters: dict[str, object], names: dict[int | None, str]) -> list[Row]:
    rows = con.rows(
        f"""
        SELECT person AS player, bool_or(r.is_hero) AS is_hero, count(*) AS hands, any_value(h.currency) AS currency,
            sum(r.net) / 100 AS net, round_even(sum({EV_NET}), 0) / 100 AS ev_net,
            greatest(max(r.net), 0) / 100 AS best_hand,
            sum(r.net / h.big_blind) AS total, sum((r.net / h.big_blind) ** 2) AS squares
        FROM {RESULTS} JOIN (SELECT unnest($ids::INTEGER[]) AS id, unnest($names::VARCHAR[]) AS person) ON id = r.player
        WHERE key IN ({keys}) GROUP BY person ORDER BY sum(r.net) DESC, person""",
        parameters | {"ids": list(names), "names": list(names.values())},
    )
    for row in rows:
        total, squares = row.pop("total"), row.pop("squares")
        rates = total / row["hands"], *(mean_interval(row["hands"], total, squares) or (None, None))
        for name, rate in zip(("bb100", "bb100_low", "bb100_high"), rates, strict=True):
            row[name] = rate and 100 * rate
    return rows


def _add_transfers(settled: Settlement, nets: dict[str, int]) -> None:
    if settled.currency == CHIPS:
        settled.notes.append("These are tournament chips, not money, so there is nothing to settle.")
        return
    if house := -sum(nets.values()):
        settled.notes.append("The house stands for rake, cash-outs, bonuses and anonymous seats.")
    balances = nets | {HOUSE: house}
    if sum(map(bool, balances.values())) > MOST_SEARCHED:
        settled.notes.append(f"With more than {MOST_SEARCHED} players, a slightly shorter list of transfers may exist.")
    settled.transfers = [_payment(*each, settled.currency) for each in fewest_transfers(balances)]


def _payment(payer: str, payee: str, amount: int, currency: str) -> Row:
    return {"from": payer, "to": payee, "amount": amount / 100, "currency": currency}


def home_tables(db: Database, filter: str = "") -> Report:
    """The tables with no rake, which are likely to be home games. The latest comes first."""
    with db.reading() as con:
        selection = select(con, None, filter, everyone=True)
        rows = con.rows(
            f"""
            SELECT site, table_name, count(*) AS hands, max(played_at) AS ended_at FROM store.hands
            WHERE {_whole_hands(selection)} AND kind <> 'tournament' AND NOT fast_fold GROUP BY ALL
            HAVING sum(rake) = 0 AND bool_or(street > 0)
            ORDER BY ended_at DESC, site, table_name LIMIT {MOST_TABLES}""",
            selection.parameters,
        )
    return Report(rows)


def nights(db: Database, filter: str = "") -> Report:
    """The stretches of play among the matching hands, whoever played them. The latest comes first."""
    with db.reading() as con:
        selection = select(con, None, filter, everyone=True)
        rows = con.rows(
            f"""
            WITH stretches AS (
                SELECT min(played_at) AS first, max(played_at) AS last, count(*) AS hands FROM store.hands
                WHERE {_whole_hands(selection)} AND played_at IS NOT NULL GROUP BY {STRETCH}),
            gaps AS (
                SELECT *, first - lag(last) OVER (ORDER BY first) > INTERVAL {NIGHT_GAP_HOURS} HOUR AS gap
                FROM stretches)
            SELECT min(first) AS started_at, max(last) AS ended_at, sum(hands) AS hands
            FROM (SELECT *, count(*) FILTER (gap) OVER (ORDER BY first) AS night FROM gaps)
            GROUP BY night ORDER BY night DESC""",
            selection.parameters,
        )
    return Report(rows)
