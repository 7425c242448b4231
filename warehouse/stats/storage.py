"""How the built-in stats are kept: on scorecards, with a bit for a chance and a bit for taking it, or two counts.

A million hands have only some 20,000 different scorecards, so each is stored once and a result holds its number.
"""

from warehouse.stats.catalogue import STATS, Stat
from warehouse.stats.spots import SPOT_COLUMNS

_WORD = 32
_FLAGGED = [stat for stat in STATS.values() if stat.counts != "tally"]
_TALLIES = [stat for stat in STATS.values() if stat.counts == "tally"]
_PLACES = {stat.name: divmod(index, _WORD) for index, stat in enumerate(_FLAGGED)}
_WORDS = range(len(_FLAGGED) // _WORD + bool(len(_FLAGGED) % _WORD))
SIDES = ("chance", "taken")

COLUMNS = {f"{side}_{word}": "UINTEGER" for word in _WORDS for side in SIDES}
COLUMNS |= {f"{side}_{stat.name}": "USMALLINT" for stat in _TALLIES for side in SIDES}
SCORECARDS = "JOIN store.scorecards score USING (scorecard)"


def _column(stat: Stat, side: str) -> str:
    """Where a stat's "chance" or "taken" is kept."""
    return f"{side}_{stat.name if stat.counts == 'tally' else _PLACES[stat.name][0]}"


def count(stat: Stat, side: str) -> str:
    """SQL for how many chances a scorecard holds, or how many were taken. It needs the join `SCORECARDS`."""
    stored = f"score.{_column(stat, side)}"
    return stored if stat.counts == "tally" else f"(({stored} >> {_PLACES[stat.name][1]}) & 1)"


def holds(stat: Stat, side: str) -> str:
    """SQL for whether a result `r` holds a chance, or one that was taken."""
    return f"r.scorecard IN (SELECT scorecard FROM store.scorecards score WHERE {count(stat, side)} > 0)"


def condition(stat: Stat, side: str) -> str:
    return f"({stat.chance})" if side == "chance" else f"({stat.chance} AND {stat.taken})"


def _bits(counts: str, word: int, side: str) -> str:
    stats = [stat for stat in _FLAGGED if stat.counts == counts and _PLACES[stat.name][0] == word]
    bits = [f"{condition(stat, side)}::UINTEGER * {1 << _PLACES[stat.name][1]}::UINTEGER" for stat in stats]
    return " + ".join(bits) or "0::UINTEGER"


def judge(lines: str, spots: str) -> str:
    """A query giving each `line` of play the columns of its scorecard.

    The relation `lines` says how each `line` ended, and `spots` holds its decisions.
    """
    judged = [f"{_bits('decision', word, side)} AS {side}_{word}" for word in _WORDS for side in SIDES]
    judged += [f"{condition(stat, side)}::UTINYINT AS {_column(stat, side)}" for stat in _TALLIES for side in SIDES]
    totals = [f"{'bit_or' if kind == 'UINTEGER' else 'sum'}({name}) AS {name}" for name, kind in COLUMNS.items()]
    ending = {f"{side}_{word}": f" + {_bits('result', word, side)}" for word in _WORDS for side in SIDES}
    whole = [f"(coalesce({name}, 0){ending.get(name, '')})::{kind} AS {name}" for name, kind in COLUMNS.items()]
    spot = ", ".join(SPOT_COLUMNS)
    return f"""
        WITH judged AS (SELECT {spot}, {", ".join(judged)} FROM (SELECT DISTINCT {spot} FROM {spots})),
        totals AS (SELECT line, {", ".join(totals)} FROM {spots} JOIN judged USING ({spot}) GROUP BY line)
        SELECT line, {", ".join(whole)} FROM {lines} LEFT JOIN totals USING (line)"""
