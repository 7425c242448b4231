"""The built-in stats. One declaration gives a stat its column, filter word, tooltip and glossary entry."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from engine.events import FLOP, RIVER, STREETS, TURN
from warehouse.stats import spots
from warehouse.stats.spots import (
    ACTS_AFTER,
    ACTS_BEFORE,
    AFTER_LIMPERS,
    BETS,
    BETS_OR_RAISES,
    CALLS,
    CAN_RAISE,
    FACES_A_BET,
    FACES_ANY_THREE_BET,
    FACES_CBET,
    FACES_OPEN,
    FACES_STEAL,
    FIRST_IN,
    FOLDS,
    HAS_CHECKED,
    HAS_NOT_ACTED,
    IN_A_BLIND,
    LIMP_WAS_RAISED,
    NO_BET_YET,
    OPEN_WAS_THREE_BET,
    PREFLOP,
    RAISES,
    SELF,
    THREE_BET_WAS_FOUR_BET,
    all_of,
)


@dataclass(frozen=True)
class Stat:
    """`chance` and `taken` are SQL; a stat is taken only where there was a chance.

    `counts` says over what: "decision" counts a hand once if any of the player's decisions fits, "result" looks
    at the player's row in `store.results`, and "tally" counts every decision that fits.
    """

    name: str
    label: str
    meaning: str
    chance: str
    taken: str
    counts: Literal["decision", "result", "tally"] = "decision"


def _answers(names: str, labels: str, spot: str, chance: str) -> list[Stat]:
    """Folding, calling and raising in one spot; `names` and `labels` list the three, parted by commas."""
    ways = (("Folds", chance, FOLDS), ("Calls", chance, CALLS), ("Raises", all_of(chance, CAN_RAISE), RAISES))
    return [
        Stat(name, label, f"{verb} {spot}", condition, taken)
        for name, label, (verb, condition, taken) in zip(names.split(", "), labels.split(", "), ways, strict=True)
    ]


# fmt: off
PREFLOP_STATS = (
    Stat("vpip", "VPIP", "Calls or raises before the flop; walks are left out", PREFLOP, spots.PUTS_IN),
    Stat("pfr", "PFR", "Raises before the flop, when able to", all_of(PREFLOP, CAN_RAISE), RAISES),
    Stat("rfi", "Raise first in", "Raises when everyone before has folded", FIRST_IN, RAISES),
    Stat("steal", "Steal", "Raises first in from the cutoff, button or small blind",
         all_of(FIRST_IN, f"position IN {spots.STEALING_SEATS}"), RAISES),
    Stat("open_limp", "Open limp", "Calls when everyone before has folded", FIRST_IN, CALLS),
    Stat("over_limp", "Over-limp", "Calls after limpers", all_of(AFTER_LIMPERS, "to_call > 0"), CALLS),
    Stat("isolate", "Isolation raise", "Raises after limpers", all_of(AFTER_LIMPERS, CAN_RAISE), RAISES),
    *_answers("limp_fold, limp_call, limp_raise", "Limp-fold, Limp-call, Limp-raise",
              "after limping and being raised", LIMP_WAS_RAISED),
    *_answers("fold_to_open, call_open, three_bet", "Fold to open, Call open, 3-bet",
              "when facing exactly one raise before the flop", FACES_OPEN),
    Stat("cold_call", "Cold call", "Calls the only raise from outside the blinds, with nothing put in",
         all_of(FACES_OPEN, HAS_NOT_ACTED, f"NOT {IN_A_BLIND}"), CALLS),
    Stat("squeeze", "Squeeze", "3-bets when someone has called the raise",
         all_of(FACES_OPEN, "callers > 0", CAN_RAISE), RAISES),
    *_answers("fold_to_steal, call_steal, three_bet_steal", "Fold to steal, Call steal, 3-bet a steal",
              "in a blind, facing a steal that nobody has called or raised", FACES_STEAL),
    *_answers("fold_to_three_bet, call_three_bet, four_bet", "Fold to 3-bet, Call 3-bet, 4-bet",
              "after making the first raise and facing the second", OPEN_WAS_THREE_BET),
    Stat("fold_to_squeeze", "Fold to squeeze", "Folds after making the first raise and being squeezed",
         all_of(OPEN_WAS_THREE_BET, "raised_over > 0"), FOLDS),
    Stat("fold_to_any_three_bet", "Fold to any 3-bet", "Folds facing the second raise, whoever made the first",
         FACES_ANY_THREE_BET, FOLDS),
    Stat("cold_four_bet", "Cold 4-bet", "Raises a 3-bet with nothing put in by choice",
         all_of(FACES_ANY_THREE_BET, HAS_NOT_ACTED, CAN_RAISE), RAISES),
    *_answers("fold_to_four_bet, call_four_bet, five_bet", "Fold to 4-bet, Call 4-bet, 5-bet",
              "after 3-betting and facing the next raise", THREE_BET_WAS_FOUR_BET),
)

SHOWDOWN_STATS = (
    Stat("saw_flop", "Saw flop", "Is still in when the flop comes", "true", "street > 0", "result"),
    Stat("wtsd", "WTSD", "Goes to showdown after seeing the flop", "street > 0", "showdown", "result"),
    Stat("wsd", "W$SD", "Wins part of a pot after reaching showdown", "showdown", "won", "result"),
    Stat("wwsf", "WWSF", "Wins part of a pot after seeing the flop", "street > 0", "won", "result"),
)


def _street_stats(number: int) -> Iterator[Stat]:
    street, on = STREETS[number], f"street = {number}"
    who = "the last preflop raiser" if number == FLOP else "the last street's unraised c-bettor"
    yield Stat(f"cbet_{street}", f"C-bet {street}", f"Bets the {street} as {who}, with no bet yet",
               all_of(on, NO_BET_YET, "initiative"), BETS)
    yield from _answers(f"fold_to_cbet_{street}, call_cbet_{street}, raise_cbet_{street}",
                        f"Fold to {street} c-bet, Call {street} c-bet, Raise {street} c-bet",
                        f"facing a {street} c-bet that nobody has raised", all_of(on, FACES_CBET))
    yield Stat(f"fold_cbet_to_raise_{street}", f"Fold {street} c-bet to raise",
               f"Folds when a {street} c-bet is raised",
               all_of(on, "initiative", "own_raise = 1", "raises = 2"), FOLDS)
    yield Stat(f"donk_{street}", f"Donk {street}", f"Bets the {street} into the last street's aggressor",
               all_of(on, NO_BET_YET, f"leader = {ACTS_AFTER}"), BETS)
    yield Stat(f"fold_to_donk_{street}", f"Fold to {street} donk",
               f"Folds as the last street's aggressor when bet into on the {street}",
               all_of(on, FACES_A_BET, f"leader = {SELF}", HAS_NOT_ACTED), FOLDS)
    yield Stat(f"float_{street}", f"Float {street}",
               f"Bets the {street} in position on the last street's aggressor, who has checked",
               all_of(on, NO_BET_YET, f"leader = {ACTS_BEFORE}"), BETS)
    yield Stat(f"check_raise_{street}", f"Check-raise {street}", f"Raises on the {street} after checking",
               all_of(on, HAS_CHECKED, CAN_RAISE), RAISES)
    yield Stat(f"fold_to_check_raise_{street}", f"Fold to {street} check-raise",
               f"Folds after betting the {street} and being check-raised",
               all_of(on, "check_raised", "own_raise > 0", "own_raise = raises - 1"), FOLDS)
    yield Stat(f"bet_{street}", f"Bet {street}", f"Bets the {street} when there is no bet yet",
               all_of(on, NO_BET_YET), BETS)
    yield Stat(f"fold_to_bet_{street}", f"Fold to {street} bet", f"Folds facing the first bet on the {street}",
               all_of(on, FACES_A_BET), FOLDS)
    if number == TURN:
        yield Stat("delayed_cbet", "Delayed c-bet",
                   "Bets the turn after passing up a c-bet on a flop that checked through",
                   all_of(on, NO_BET_YET, f"passed_cbet = {SELF}"), BETS)
    if number > FLOP:
        yield Stat(f"probe_{street}", f"Probe {street}",
                   f"Bets the {street} out of position, after a c-bet was passed up and that street checked through",
                   all_of(on, NO_BET_YET, f"passed_cbet = {ACTS_AFTER}"), BETS)


def _aggression(name: str, label: str, when: str, streets: str) -> Stat:
    return Stat(name, label, f"Bets and raises {when}, out of all bets, raises, calls and folds",
                all_of(streets, f"NOT {spots.CHECKS}"), BETS_OR_RAISES, "tally")


POSTFLOP_STATS = tuple(stat for street in (FLOP, TURN, RIVER) for stat in _street_stats(street))
AGGRESSION_STATS = (
    _aggression("afq", "Aggression frequency", "after the flop", spots.POSTFLOP),
    *(_aggression(f"afq_{STREETS[street]}", f"Aggression {STREETS[street]}", f"on the {STREETS[street]}",
                  f"street = {street}") for street in (FLOP, TURN, RIVER)),
)
# Shown as a ratio: what was taken over what was not.
AF = Stat("af", "AF", "Bets and raises after the flop for each call", all_of(spots.POSTFLOP, spots.PUTS_IN),
          BETS_OR_RAISES, "tally")
# fmt: on

STATS = {stat.name: stat for stat in (*PREFLOP_STATS, *SHOWDOWN_STATS, *POSTFLOP_STATS, *AGGRESSION_STATS, AF)}
