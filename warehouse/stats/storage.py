"""How the built-in stats are kept: on scorecards, which say what chances a player had in a hand, and took.

A million hands have only some 20,000 different scorecards, so each is stored once and a result holds its number.
In each column the low half is for chances and the high half for those taken, so that one sum counts both. Most stats
need a bit in each half, and share a column.
"""

from warehouse.stats.catalogue import STATS, Stat

HALF = 32
BOTH = 1 + (1 << HALF)  # one chance, taken
SCORECARDS = "JOIN store.scorecards score USING (scorecard)"

_SHIFTS = {"chance": 0, "taken": HALF}
_FLAGGED = [name for name, stat in STATS.items() if stat.counts != "tally"]
_TALLIES = [name for name in STATS if name not in _FLAGGED]
# The column and the bit of each stat. A BIGINT's top bit is its sign.
_PLACES = {name: (f"flags_{index // (HALF - 1)}", index % (HALF - 1)) for index, name in enumerate(_FLAGGED)}
_PLACES |= {name: (name, 0) for name in _TALLIES}
COLUMNS = tuple(dict.fromkeys(column for column, _ in _PLACES.values()))


def counts(stat: Stat) -> str:
    """SQL for a scorecard's chances and those taken, as one number. It needs the join `SCORECARDS`."""
    column, bit = _PLACES[stat.name]
    return f"score.{column}" if stat.counts == "tally" else f"((score.{column} >> {bit}) & {BOTH})"


def count(stat: Stat, side: str) -> str:
    """One of the two `counts`: "chance" or "taken"."""
    column, bit = _PLACES[stat.name]
    return f"((score.{column} >> {bit + _SHIFTS[side]}) & {(1 << HALF) - 1 if stat.counts == 'tally' else 1})"


def holds(stat: Stat, side: str) -> str:
    """SQL for whether a result `r` holds a chance, or one that was taken."""
    return f"r.scorecard IN (SELECT scorecard FROM store.scorecards score WHERE {count(stat, side)} > 0)"


def condition(stat: Stat, side: str) -> str:
    return f"({stat.chance})" if side == "chance" else f"({stat.chance} AND {stat.taken})"


def scored(chance: str, taken: str, bit: int = 0) -> str:
    return f"CASE WHEN {chance} THEN if({taken}, {BOTH << bit}, {1 << bit}) ELSE 0 END"


def _score(column: str, of_result: bool) -> str:
    here = [(STATS[name], bit) for name, (place, bit) in _PLACES.items() if place == column]
    parts = [scored(stat.chance, stat.taken, bit) for stat, bit in here if (stat.counts == "result") == of_result]
    return " + ".join(parts) or "0"


def judge(lines: str, steps: str, spots: str) -> str:
    """A query giving each `line` of play the columns of its scorecard.

    The relation `lines` says how each `line` ended, `steps` lists the `spot` of each of its decisions, and `spots`
    describes those, perhaps more than once.
    """
    judged = [f"{_score(column, False)} AS {column}" for column in COLUMNS]
    totals = [f"{'sum' if column in _TALLIES else 'bit_or'}({column}) AS {column}" for column in COLUMNS]
    whole = [f"(coalesce({column}, 0) + {_score(column, True)})::BIGINT AS {column}" for column in COLUMNS]
    return f"""
        WITH judged AS (SELECT spot, {", ".join(judged)} FROM (SELECT DISTINCT * FROM {spots})),
        totals AS (SELECT line, {", ".join(totals)} FROM {steps} JOIN judged USING (spot) GROUP BY line)
        SELECT line, {", ".join(whole)} FROM {lines} LEFT JOIN totals USING (line)"""
