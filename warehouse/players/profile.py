"""One player: their stats beside the pool's, the cards that they showed, and how the hero fared against them."""

from dataclasses import dataclass, field, replace

from engine.holdings import MADE_HANDS
from engine.seating import POSITIONS
from warehouse.connection import Connection, Row
from warehouse.database import Database
from warehouse.people import find_person
from warehouse.players.flows import flows, stakes, takes
from warehouse.players.roster import describe_players
from warehouse.players.styles import pool_of
from warehouse.selection import Report, Selection, keep_to_one_game, select
from warehouse.sql import RESULTS, name_of
from warehouse.stats import storage
from warehouse.stats.catalogue import STATS
from warehouse.stats.measuring import measure

PREFLOP = ("vpip", "pfr", "rfi", "open_limp", "steal", "fold_to_steal", "three_bet", "fold_to_three_bet", "four_bet")
POSTFLOP = ("cbet_flop", "cbet_turn", "fold_to_cbet_flop", "check_raise_flop", "fold_to_bet_river", "afq")
SHOWDOWN = ("wtsd", "wsd", "wwsf")
MOST_SHOWN = 100


@dataclass
class Profile:
    name: str
    names: list[Row]  # the `site`, `name` and `identity` of each player joined under it
    joined: bool
    figures: Row | None = None  # as in `roster.players`, with more stats; None if no hands match
    pool: Row | None = None
    notes: list[str] = field(default_factory=list)


def profile(db: Database, player: str, filter: str = "") -> Profile:
    rates = [STATS[name] for name in (*PREFLOP, *POSTFLOP, *SHOWDOWN)]
    with db.reading() as con:
        person = find_person(con, player)
        names = con.rows(
            """SELECT site, name, identity, person IS NOT NULL AS joined FROM store.players
            LEFT JOIN store.aliases USING (site, identity) WHERE player IN $players ORDER BY site, name, identity""",
            {"players": person.players},
        )
        found = Profile(person.name, names, any(each["joined"] for each in names))
        selection = keep_to_one_game(con, select(con, player, filter))
        found.notes = selection.notes
        for found.figures in describe_players(con, {person.name: person.players}, selection, rates):
            found.pool = next(iter(measure(con, _pool(con, selection, filter), [], rates)), None)
    return found


def _pool(con: Connection, selection: Selection, filter: str) -> Selection:
    """The others, anonymous seats included, in the same spots of the same game."""
    latest, spots = pool_of(selection.scope), select(con, None, filter, pool=True)
    conditions = [*latest.conditions, *spots.conditions, f"({selection.who}) IS NOT TRUE"]
    return replace(latest, conditions=conditions, parameters=latest.parameters | spots.parameters)


def shown_down(db: Database, player: str, filter: str = "") -> Report:
    """The latest showdowns at which the player's cards were seen. `matching` on each row counts them all."""
    with db.reading() as con:
        selection = select(con, player, filter)
        did = {name: storage.holds(STATS[name], "taken") for name in ("three_bet", "pfr", "vpip")}
        chosen = f"""
            SELECT key, r.turn, count(*) OVER () AS matching FROM {RESULTS}
            WHERE {selection.where} AND r.showdown AND r.cards IS NOT NULL
            ORDER BY h.played_at DESC, key DESC LIMIT {MOST_SHOWN}"""
        rows = con.rows(
            f"""
            SELECT h.site, h.hand_id, h.played_at, {name_of("r.position", POSITIONS)} AS position, r.cards, h.board,
                CASE WHEN {did["three_bet"]} THEN '3-bet' WHEN {did["pfr"]} THEN 'Raised'
                    WHEN {did["vpip"]} THEN 'Called' END AS preflop,
                {name_of("r.river_hand", MADE_HANDS)} AS made_hand, h.currency, r.net / 100 AS net,
                r.net / h.big_blind AS net_bb, matching
            FROM {RESULTS} JOIN ({chosen}) USING (key, turn) ORDER BY h.played_at DESC, key DESC""",
            selection.parameters,
        )
    return Report(rows)


def head_to_head(db: Database, opponent: str, player: str | None = None, filter: str = "") -> Report:
    """The matching hands of `player`, the hero by default, in which `opponent` was dealt in: a row a currency.

    `won` is what the player took from the opponent pot by pot, and `lost` the reverse, both before rake.
    """
    with db.reading() as con:
        selection = select(con, player, filter)
        theirs = find_person(con, opponent).players
        together = f"""
            SELECT key, h.currency, r.player,
                {takes("r")} AND {stakes("them")} OR {takes("them")} AND {stakes("r")} AS paid
            FROM {RESULTS} JOIN (FROM store.results WHERE player IN ({", ".join(map(str, theirs))})) them USING (key)
            WHERE {selection.where} AND r.player <> them.player"""
        rows = con.rows(
            f"""SELECT currency, count(*) AS hands, list(DISTINCT player) AS mine
            FROM ({together}) GROUP BY 1 ORDER BY 2 DESC, 1""",
            selection.parameters,
        )
        for row in rows:
            keys = f"SELECT key FROM ({together}) WHERE currency = $kept AND paid"
            paid, mine = flows(con, keys, selection.parameters | {"kept": row["currency"]}), row.pop("mine")
            won = sum(paid[them, me] for them in theirs for me in mine)
            lost = sum(paid[me, them] for them in theirs for me in mine)
            row |= {"won": won / 100, "lost": lost / 100, "net": (won - lost) / 100}
    return Report(rows)
