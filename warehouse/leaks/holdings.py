"""What the player held, as one small number, and the families that a coach sorts holdings into."""

from collections.abc import Sequence
from dataclasses import dataclass

from engine.cards import RANKS
from engine.holdings import DRAWS, MADE_HANDS
from engine.ranges import starting_hands

UNKNOWN = -1

STARTING_HANDS = tuple(
    sorted(starting_hands("any"), key=lambda hand: (-RANKS.index(hand[0]), -RANKS.index(hand[1]), hand[2:] == "o"))
)
# After the flop: each class, and the filter that finds it on a street.
_STRONG_DRAW = "{street}.draw in (flush_draw, open_ended)"
MADE = {
    "no pair and no draw": "{street}.hand = nothing and {street}.outs = 0",
    "a gutshot": f"{{street}}.hand = nothing and {{street}}.outs > 0 and not {_STRONG_DRAW}",
    "a strong draw": f"{{street}}.hand = nothing and {_STRONG_DRAW}",
    "no pair": "{street}.hand = nothing",  # on the river
    "a weak pair": "{street}.hand = weak_pair",
    "middle pair": "{street}.hand = middle_pair",
    "top pair or an overpair": "{street}.hand in (top_pair, overpair)",
    "two pair or better": "{street}.hand >= two_pair",
}
HOLDINGS = (*STARTING_HANDS, *MADE)
CODES = {holding: code for code, holding in enumerate(HOLDINGS)}


@dataclass(frozen=True)
class Family:
    name: str
    holdings: tuple[str, ...]  # none means any hand, seen or not

    @property
    def codes(self) -> list[int]:
        return [CODES[holding] for holding in self.holdings] or [*CODES.values(), UNKNOWN]


def _starting_families(ranges: dict[str, str]) -> tuple[Family, ...]:
    """A hand belongs to the first range that holds it."""
    first = {hand: name for name, text in reversed(ranges.items()) for hand in starting_hands(text)}
    return tuple(Family(name, tuple(hand for hand in STARTING_HANDS if first[hand] == name)) for name in ranges)


STARTING_FAMILIES = _starting_families(
    {
        "premium hands": "TT+, AQs+, AKo",
        "small and middle pairs": "22+",
        "suited broadways": "ATs+, KTs+, QTs+, JTs",
        "suited aces": "A2s+",
        "suited connectors": "T9s-43s, J9s-53s",
        "other suited hands": "K2s+, Q2s+, J2s+, T2s+, 92s+, 82s+, 72s+, 62s+, 52s+, 42s+, 32s",
        "offsuit broadways": "ATo+, KTo+, QTo+, JTo",
        "offsuit aces": "A2o+",
        "other offsuit hands": "any",
    }
)
ANY_HAND = Family("any hand", ())
ONE_PAIR = Family("one pair", ("a weak pair", "middle pair", "top pair or an overpair"))


def alone(*holdings: str) -> tuple[Family, ...]:
    return tuple(Family(holding, (holding,)) for holding in holdings)


def holding_sql(street: str) -> str:
    """The code of what a result `r` held on a street."""
    if street == "preflop":
        hands = ", ".join(f"'{hand}'" for hand in STARTING_HANDS)
        return f"coalesce(enum_code(TRY_CAST(r.starting_hand AS ENUM({hands})))::SMALLINT, {UNKNOWN})"
    strong = sum(1 << DRAWS.index(draw) for draw in ("flush_draw", "open_ended"))
    made = {
        "two pair or better": "two_pair",
        "top pair or an overpair": "top_pair",
        "middle pair": "middle_pair",
        "a weak pair": "weak_pair",
    }
    tests = {name: f"r.{street}_hand >= {MADE_HANDS.index(least)}" for name, least in made.items()}
    if street == "river":
        tests["no pair"] = "r.river_hand = 0"
    else:
        tests["a strong draw"] = f"r.{street}_draws & {strong} > 0"
        tests["a gutshot"] = f"r.{street}_outs > 0"
        tests["no pair and no draw"] = f"r.{street}_hand = 0"
    cases = " ".join(f"WHEN {test} THEN {CODES[name]}" for name, test in tests.items())
    return f"(CASE {cases} ELSE {UNKNOWN} END)::SMALLINT"


def holdings_filter(holdings: Sequence[str], street: str) -> str:
    if not holdings:
        return ""
    if street == "preflop":
        return f'cards in "{", ".join(holdings)}"'
    if tuple(holdings) == ONE_PAIR.holdings:
        return f"{street}.hand between weak_pair and overpair"
    tests = [MADE[holding].format(street=street) for holding in holdings]
    return " or ".join(tests)
