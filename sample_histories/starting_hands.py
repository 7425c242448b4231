"""Starting hands in order of merit, so that a range is one number: the share of all hands that it holds."""

from collections.abc import Callable
from functools import cache

from engine.cards import RANKS, Cards, starting_hand
from engine.ranges import parse_range, starting_hands

Order = dict[Cards, float]

# With deep stacks. Each tier adds to those above it.
_TIERS = (
    "QQ+",
    "JJ, AKs",
    "AKo, AQs",
    "TT, AJs, KQs",
    "99, AQo, ATs, KJs",
    "88, KTs, QJs, QTs, JTs, A5s",
    "77, AJo, KQo, A9s, A4s, T9s",
    "66, A2s+, K9s, Q9s, J9s, ATo, KJo",
    "55, QJo, K8s, T8s, 98s, 87s, 76s",
    "44, KTo, QTo, JTo, K6s+, Q8s, J8s, 97s, 65s",
    "22+, A9o, A8o, K4s+, 86s, 54s, T7s",
    "K2s+, Q5s+, J7s, 96s, 75s, A7o, A5o, K9o, T9o",
    "Q3s+, J5s+, T6s, 64s, A4o+, Q9o, J9o, 98o",
    "Q2s, J4s, 85s, 53s, 43s, 74s, A2o+, K8o, T8o, 87o",
    "J2s+, T4s+, 95s, 63s, K6o+, Q8o, J8o, 97o, 76o",
    "T2s+, 92s+, 84s, 73s, 52s, 42s, 32s, K4o+, Q7o, 86o, 65o, 54o",
    "82s+, 72s, 62s, K2o+, Q4o+, J7o, T7o, 96o, 75o, 64o",
    "any",
)


def _showdown_score(cell: str) -> int:
    """Rises with a hand's chance in an all-in: pairs and aces first, and a little for suits and connection."""
    high, low = RANKS.index(cell[0]), RANKS.index(cell[1])
    if high == low:
        return 66 + 3 * high + 4 * (high > 6)
    return 4 * high + 2 * low + 8 * (cell[0] == "A") + 2 * (cell[:2] == "AK") + 6 * (cell[2] == "s") + (high - low < 3)


def _order(merit: Callable[[str], tuple[int, int]]) -> Order:
    """Each hand, either way round, with the share of hands that come before it."""
    hands = parse_range("any")
    cells = {hand: starting_hand(*hand) for hand in hands}
    hands.sort(key=lambda hand: (merit(cells[hand]), cells[hand]))
    return {either: (place + 0.5) / len(hands) for place, hand in enumerate(hands) for either in (hand, hand[::-1])}


@cache
def deep_order() -> Order:
    tier = {cell: place for place, text in reversed(list(enumerate(_TIERS))) for cell in starting_hands(text)}
    return _order(lambda cell: (tier[cell], -_showdown_score(cell)))


@cache
def all_in_order() -> Order:
    return _order(lambda cell: (0, -_showdown_score(cell)))
