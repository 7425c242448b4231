"""A page keeps to one game, and says so in its filter, so that a figure and the hands behind it agree."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

from dashboards.shell.view import View
from warehouse.filters import combine, quote
from warehouse.selection import NEVER_POOLED, Report, describe_scope, plural


def game_filter(game: Mapping[str, str], among: Sequence[Mapping[str, str]]) -> str:
    """Says only what tells this game from the others."""
    differing = [name for name in game if any(other[name] != game[name] for other in among)]
    return combine(*(f"{name} = {quote(game[name])}" for name in differing))


def one_game(view: View, played: Report, apart: Collection[str] = ()) -> View:
    """The most played of `games_played`, but for the columns that the page shows `apart`."""
    pooled = [name for name in NEVER_POOLED if name not in apart]
    counts = Counter[tuple[str, ...]]()
    for row in played.rows:
        counts[tuple(row[name] for name in pooled)] += row["hands"]
    (game, hands), *others = ((dict(zip(pooled, key, strict=True)), count) for key, count in counts.most_common())
    left_out = ", ".join(plural(count, f"{describe_scope(other)} hand") for other, count in others)
    if len(others) > 2:
        left_out = f"{plural(counts.total() - hands, 'hand')} of {len(others)} other games"
    showing = f"Showing {describe_scope(game)} hands; choose another game above. Left out: {left_out}."
    view.say([*[showing] * bool(others), *played.notes])
    return replace(view.narrowed(game_filter(game, played.rows)), hands=hands, game=game)
