"""What the luck of a player's all-ins was worth in prize money, in tournaments played at one table.

Whether a tournament is covered must not hang on how it went, or only the wins would be adjusted. So its prizes are
learnt from all the tournaments with the same room, price, field and pool, and not from the player's own result.
"""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

from engine.events import BOARD_SIZE
from engine.games import GAMES
from engine.icm import MAX_PLAYERS, icm
from engine.pots import Pot
from engine.seating import POSITIONS
from warehouse.connection import Connection

SHARED_MULTIPLE = 10  # a spin whose pool is this many times its price may pay more than the winner

_STRUCTURE = "site, currency, name, price, entrants, pool"
_ONE_TABLE = f"""
    SELECT site, tournament_id, coalesce(currency, '') AS currency, coalesce(name, '') AS name, price, entrants,
        coalesce(prize_pool, CASE WHEN type <> 'spin' THEN buy_in * entrants END) AS pool,
        place, winnings, table_chips, chips - ev_chips AS chip_luck
    FROM entered WHERE entrants = opening_players AND entrants <= {MAX_PLAYERS} AND pool > 0
        AND cost = price AND type <> 'knockout' AND profit IS NOT NULL"""
_PAID = """
    SELECT site, tournament_id, place, prize + coalesce(ticket, 0) AS paid
    FROM store.placings JOIN store.summaries USING (key) WHERE paid > 0
    UNION ALL SELECT site, tournament_id, place, amount FROM store.news n JOIN store.hands USING (key)
    WHERE n.kind = 'finish' AND amount > 0 AND place > 0"""

# A prize list is whole when it adds up to the pool, give or take an odd cent a place.
_LADDERS = f"""
    WITH one_table AS ({_ONE_TABLE}),
    rungs AS (
        SELECT {_STRUCTURE}, p.place, median(paid) AS paid
        FROM one_table JOIN ({_PAID}) p USING (site, tournament_id) GROUP BY ALL),
    ladders AS (
        SELECT {_STRUCTURE}, list(paid ORDER BY place) AS seen, max(place) AS last_paid,
            abs(sum(paid) - pool) <= count(*) AND count(*) = max(place) AS whole
        FROM rungs GROUP BY {_STRUCTURE})
    SELECT site, tournament_id, table_chips, chip_luck, CASE WHEN whole THEN seen
        WHEN last_paid IS NULL AND entrants <= 3 AND pool < {SHARED_MULTIPLE} * price THEN [pool] END AS prizes
    FROM one_table LEFT JOIN ladders USING ({_STRUCTURE})
    WHERE prizes IS NOT NULL AND abs(winnings - coalesce(prizes[place], 0)) <= 1"""

_ALL_INS = """
    WITH all_ins AS (
        SELECT key, turn AS own, site, tournament_id, prizes, table_chips, game, board, all_in_street, ante
        FROM store.results r JOIN store.hands h USING (key) JOIN ladders USING (site, tournament_id)
        WHERE {who} AND r.ev_net IS NOT NULL AND len(prizes) > 1)
    SELECT site, tournament_id, key, prizes, table_chips, own, game, board, all_in_street, ante,
        list((stack, put_in, posted, position, net, ev_net, cards) ORDER BY turn)
    FROM all_ins JOIN store.results USING (key) GROUP BY ALL ORDER BY site, tournament_id"""


class Seat(NamedTuple):
    stack: int
    put_in: int
    posted: int
    position: int
    net: int
    ev_net: float | None  # for those in the all-in
    cards: str | None


def measure_luck(con: Connection, who: str) -> None:
    """Make the table `luck`, with a row for each tournament of `entered` that can be covered."""
    con.run(f"CREATE OR REPLACE TEMP TABLE ladders AS {_LADDERS}")
    sites, ids, lucks = [], [], []
    if con.value("SELECT count(*) FROM ladders WHERE len(prizes) > 1"):
        for (site, number), hands in groupby(con.tuples(_ALL_INS.format(who=who)), itemgetter(0, 1)):
            found = [
                _luck(tuple(prizes), *hand, tuple(map(Seat._make, seats))) for _, _, _, prizes, *hand, seats in hands
            ]
            sites.append(site)
            ids.append(number)
            lucks.append(None if None in found else sum(filter(None, found)))
    con.run(
        """CREATE OR REPLACE TEMP TABLE luck AS
        SELECT site, tournament_id, CASE WHEN len(prizes) = 1 THEN prizes[1] * chip_luck / table_chips
            WHEN shared.site IS NULL THEN 0 ELSE shared.worth END AS luck
        FROM ladders LEFT JOIN (
            SELECT unnest($sites::VARCHAR[]) AS site, unnest($ids::VARCHAR[]) AS tournament_id,
                unnest($lucks::DOUBLE[]) AS worth) shared USING (site, tournament_id)""",
        {"sites": sites, "ids": ids, "lucks": lucks},
    )


@lru_cache(maxsize=1 << 16)
def _luck(
    prizes: tuple[float, ...], chips: int, own: int, game: str, board: str | None, street: int, ante: int,
    seats: tuple[Seat, ...],
) -> float | None:  # fmt: skip
    """What the player's stack was worth after the all-in, less what it stood to be worth. None if it can't be told."""
    from engine.equity import outcomes

    hero = seats[own]
    if sum(seat.stack for seat in seats) != chips or hero.ev_net is None:
        return None
    if len(seats) == 2:  # heads-up, every chip is worth the same
        return (prizes[0] - prizes[1]) * (hero.net - hero.ev_net) / chips
    if GAMES[game].hi_lo:
        return None
    live = [player for player, seat in enumerate(seats) if seat.ev_net is not None]
    holes = [tuple((seats[player].cards or "").split()) for player in live]
    pots = list(_pots(seats, live, ante))
    chances: dict[tuple[float, ...], float] = defaultdict(float)
    for order, chance in outcomes(GAMES[game], holes, tuple((board or "").split()[: BOARD_SIZE[street]])).items():
        chances[_stacks_after(seats, pots, dict(zip(live, order, strict=True)))] += chance
    if abs(sum(stacks[own] * chance for stacks, chance in chances.items()) - hero.stack - hero.ev_net) > 1:
        return None  # the engine built other pots than these
    expected = sum(_worth(own, stacks, seats, prizes) * chance for stacks, chance in chances.items())
    return _worth(own, tuple(seat.stack + seat.net for seat in seats), seats, prizes) - expected


def _pots(seats: tuple[Seat, ...], live: list[int], ante: int) -> Iterator[Pot]:
    """From what each put in. An ante that only the big blind posts is everyone's to win."""
    alone = not all(seat.posted for seat in seats)
    dead = [ante if alone and POSITIONS[seat.position] == "BB" else 0 for seat in seats]
    staked = [seat.put_in - own for seat, own in zip(seats, dead, strict=True)]
    below = 0
    for level in sorted({staked[player] for player in live}):
        top = sum(dead) + sum(min(stake, level) for stake in staked)
        yield Pot(top - below, tuple(player for player in live if staked[player] >= level))
        below = top


def _stacks_after(seats: tuple[Seat, ...], pots: list[Pot], places: dict[int, int]) -> tuple[float, ...]:
    stacks = [float(seat.stack - seat.put_in) for seat in seats]
    for pot in pots:
        best = min(places[player] for player in pot.players)
        winners = [player for player in pot.players if places[player] == best]
        for player in winners:
            stacks[player] += pot.amount / len(winners)
    return tuple(stacks)


def _worth(own: int, stacks: tuple[float, ...], seats: tuple[Seat, ...], prizes: tuple[float, ...]) -> float:
    """Of those knocked out together, whoever began the hand with more finishes higher."""
    if stacks[own]:
        return icm(stacks, prizes)[own]
    began = [seat.stack for seat, stack in zip(seats, stacks, strict=True) if not stack]
    above = len(seats) - len(began) + sum(stack > seats[own].stack for stack in began)
    level = began.count(seats[own].stack)
    return sum(prizes[above : above + level]) / level
