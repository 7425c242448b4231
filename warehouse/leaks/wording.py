"""A finding as a coach would put it."""

from typing import NamedTuple

from warehouse.connection import Row
from warehouse.leaks.checks import Check
from warehouse.leaks.evidence import FINE, TOO_HIGH, TOO_LOW
from warehouse.stats.catalogue import STATS

FIRST_FEW = 5  # findings shown at first


class Habit(NamedTuple):
    does: str  # after "You"
    do_more: str
    do_less: str


# fmt: off
_HABITS = {
    "rfi": Habit("open", "Raise more hands when it folds to you, adding the strongest that you now pass up.",
                 "Fold the weakest hands that you now open."),
    "open_limp": Habit("open-limp", "Limp some of the hands that you now fold.",
                       "When first in, raise the hands that are worth playing and fold the rest."),
    "cold_call": Habit("cold-call opens", "Call with more of the pairs and suited hands that you now fold.",
                       "3-bet the best of these calls and fold the weakest."),
    "three_bet": Habit("3-bet", "3-bet more of the strong hands that you now call with, and add some suited bluffs.",
                       "Drop your weakest 3-bet bluffs."),
    "fold_to_steal": Habit("fold to steals", "Give up the weakest hands that you now defend.",
                           "Defend more, starting with suited and connected hands: part of the price is already paid."),
    "fold_to_open": Habit("fold to opens", "Give up the weakest hands that you now play against a raise.",
                          "Continue with more of the pairs and suited hands that you now fold."),
    "fold_to_three_bet": Habit("fold to 3-bets", "Let go of your weakest opens when you are 3-bet, offsuit ones first.",
                               "Call or 4-bet with more of your opens, or anyone can 3-bet you with any two cards."),
    "four_bet": Habit("4-bet", "4-bet your best hands, and a few suited aces with them.",
                      "Call or fold with the weakest hands that you now 4-bet."),
    "isolate": Habit("raise limpers", "Raise limpers with more hands.", "Raise limpers with fewer hands."),
    "wtsd": Habit("go to showdown", "Look at the hands that you give up.", "Look at the hands that you call down."),
    "check_raise_flop": Habit("check-raise the flop", "Check-raise more of your strong hands and good draws.",
                              "Call or fold with the weakest hands that you now check-raise."),
}
for _street in ("flop", "turn", "river"):
    _HABITS[f"cbet_{_street}"] = Habit(
        f"c-bet the {_street}", "Bet more of your good hands and draws.",
        "Check more, above all with middling pairs and with hands that have nothing to draw to.")
    _HABITS[f"fold_to_cbet_{_street}"] = Habit(
        f"fold to {_street} c-bets", "Fold more of the hands that have no pair and no good draw.",
        "Continue with more of your pairs and draws, above all against small bets.")
# fmt: on


def headline(check: Check, too_low: bool, pool: bool) -> str:
    """Such as "You open too seldom from the cutoff"."""
    if check.stat in _HABITS:
        ways = ("more often than your pool", "less often than your pool") if pool else ("too often", "too seldom")
        return " ".join(["You", _HABITS[check.stat].does, ways[too_low], *check.spot.words])
    return " ".join([STATS[check.stat].label, "is too", "low" if too_low else "high", *check.spot.words])


def advice(check: Check, too_low: bool, pool: bool) -> str:
    if pool:
        return "This is a difference, and it may be your edge. Go through the hands and see that you mean it."
    if check.stat not in _HABITS:
        return f"Go through the hands in which you {'passed up' if too_low else 'took'} the chance."
    return _HABITS[check.stat].do_more if too_low else _HABITS[check.stat].do_less


def listed(words: list[str], most: int) -> str:
    return ", ".join(words[:most]) + (f" and {len(words) - most} more" if len(words) > most else "")


def about(count: float) -> int:
    """To two figures, and at least 100: a forecast is rough."""
    return max(100, int(float(f"{count:.2g}")))


def no_findings(rows: list[Row]) -> str:
    waits = sorted(row["more_hands"] for row in rows if row["more_hands"])
    if not waits:
        return "These hands prove no leak."
    return (
        f"These hands prove no leak, which is not to say that there is none: half of the {len(waits)} open checks "
        f"should be settled within about {waits[len(waits) // 2]:,} more hands."
    )


def shown_verdict(row: Row) -> str:
    """The verdict for a reader: a difference from the pool is no fault, and a call is not a rate."""
    words = {
        "difference": {TOO_LOW: "below pool", TOO_HIGH: "above pool", FINE: "like pool"},
        "money": {TOO_HIGH: "loses money"},
    }
    return words.get(row["kind"], {}).get(row["verdict"], str(row["verdict"]))
