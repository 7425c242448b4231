"""Values that are particular to poker: cards, stakes and players."""

import re
from collections import Counter, defaultdict

from engine.cards import starting_hand
from engine.decisions import RAISES
from engine.errors import RailbirdError
from engine.ranges import parse_range
from warehouse.filters.kinds import AMOUNT, NUMBER, ORDERED, SIGN, Kind, Query, decimal, in_currency, read
from warehouse.people import find_person
from warehouse.sql import decisions_where

_COMBOS = {"s": 4, "o": 12}  # in a cell of the grid; a pair has 6
_STAKE_NAMES = {
    "nl": "h.betting = 'no_limit'",
    "pl": "h.betting = 'pot_limit'",
    "plo": "h.betting = 'pot_limit' AND h.game LIKE 'omaha%'",
}


def _hole_cards(query: Query, sql: str, op: str, value: str) -> str:
    if op == "contains":
        return _holds(query, sql, op, value)
    cells = defaultdict(list)
    for combo in parse_range(value):
        cells[starting_hand(*combo)].append(combo)
    whole = {cell for cell, combos in cells.items() if len(combos) == _COMBOS.get(cell[-1], 6)}
    suited = [" ".join(combo[::way]) for cell in cells.keys() - whole for combo in cells[cell] for way in (1, -1)]
    lists = (("r.starting_hand", whole), (sql, suited))
    return " OR ".join(query.among(column, values) for column, values in lists if values)


def _holds(query: Query, sql: str, _: str, value: str) -> str:
    """Cards, or ranks in any suit: "Ah Kd", "AA"."""
    card = "[2-9tjqka][cdhs]?"
    cards = read(f"(?:{card}[ ,]*){{1,7}}", value.replace("10", "T"), "cards or ranks, such as AhKd or AA")[0]
    exact = [each.capitalize() for each in re.findall(card, cards.lower())]
    wanted = Counter(each[0] for each in exact) | Counter({each for each in exact if len(each) == 2})
    patterns = ("%" + f"{each}%" * times for each, times in sorted(wanted.items()))
    return " AND ".join(f"{sql} LIKE {query.bind(pattern)}" for pattern in patterns)


def _stakes(query: Query, sql: str, op: str, value: str) -> str:
    """Stakes are ordered by the big blind. NL25 is named after 100 of them."""
    names = "|".join(_STAKE_NAMES)
    if short := re.fullmatch(f"({names})h?e? ?([0-9]{{1,9}})|([0-9]{{1,9}}) ?({names})", value.strip().lower()):
        big_blind = query.bind(int(short[2] or short[3]))
        return f"{sql} {op} {big_blind} AND h.kind <> 'tournament' AND {_STAKE_NAMES[short[1] or short[4]]}"
    pattern = f"({SIGN})?({NUMBER}){SIGN}? */ *{SIGN}?({NUMBER})({SIGN})?(?: +([a-z]+))?"
    sign, small, big, late_sign, code = read(pattern, value, "stakes, such as 0.10/0.25 or NL25").groups()
    condition = f"{sql} {op} {query.bind(float(100 * decimal(big)))}"
    if op == "=":
        condition += f" AND h.small_blind = {query.bind(float(100 * decimal(small)))}"
    return condition + in_currency(query, "h.currency", sign or late_sign, code)


def _open_size(query: Query, sql: str, op: str, value: str) -> str:
    opens = f"d.street = 0 AND d.raises = 0 AND d.action = {RAISES} AND {AMOUNT.compare(query, sql, op, value)}"
    return f"r.key IN (SELECT d.key {decisions_where(opens, 'true')})"


def _player(query: Query, _: str, __: str, name: str) -> str:
    """Failing a player of that name, the anonymous seats that the room labelled with it."""
    try:
        return f"r.player IN ({', '.join(map(str, find_person(query.con, name).players))})"
    except RailbirdError:
        labelled = f"r.label IN ({', '.join(map(query.bind, (name, name.lower())))})"
        if not query.con.tuples(f"SELECT 1 FROM store.results r WHERE {labelled} LIMIT 1", query.parameters):
            raise
        return labelled


def _opponent(query: Query, both: str, op: str, name: str) -> str:
    """`both` is a condition that the player and the opponent must each meet."""
    them = _player(query, both, op, name)
    return f"{both} AND ({them}) IS NOT TRUE AND r.key IN (SELECT key FROM store.results r WHERE {them} AND {both})"


HOLE_CARDS = Kind(_hole_cards, ("=", "contains"))
BOARD = Kind(_holds, ("contains",))
STAKES = Kind(_stakes, ORDERED)
OPEN_SIZE = Kind(_open_size, ORDERED, nullable=False)
PLAYER = Kind(_player, nullable=False)
OPPONENT = Kind(_opponent, nullable=False)
