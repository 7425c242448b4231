"""The situations that stats are about, as SQL conditions on a row of `store.decisions`."""

from engine import decisions
from engine.seating import BB, BTN, CO, SB

# How another player stands to the one deciding: the values of `leader` and `passed_cbet`.
NONE, SELF, ACTS_BEFORE, ACTS_AFTER = range(4)

# Built-in stats use only these columns. They take few values, so an import judges each distinct spot just once.
SPOT_AMOUNTS = ("committed", "to_call")  # of which they ask only whether there is any
SPOT_COLUMNS = (
    *SPOT_AMOUNTS,
    *("street", "action", "position", "can_raise", "raises", "callers", "own_raise", "previous", "previous_raises"),
    *("aggressor_position", "raised_over", "check_raised", "leader", "passed_cbet", "initiative", "cbet_made"),
)

FOLDS = f"action = {decisions.FOLDS}"
CHECKS = f"action = {decisions.CHECKS}"
CALLS = f"action = {decisions.CALLS}"
BETS = f"action = {decisions.BETS}"
RAISES = f"action = {decisions.RAISES}"
BETS_OR_RAISES = f"action >= {decisions.BETS}"
PUTS_IN = f"action >= {decisions.CALLS}"

PREFLOP = "street = 0"
POSTFLOP = "street > 0"
CAN_RAISE = "can_raise"
NO_BET_YET = "raises = 0"
FACES_A_BET = "raises = 1"
HAS_NOT_ACTED = f"previous = {decisions.NOT_YET}"
HAS_CHECKED = f"previous = {decisions.CHECKS}"
# Before the flop, whoever has chips in without having acted has posted a blind or a straddle.
IN_A_BLIND = f"(position IN ({SB}, {BB}) OR committed > 0 AND {HAS_NOT_ACTED})"
STEALING_SEATS = f"({CO}, {BTN}, {SB})"


def all_of(*conditions: str) -> str:
    return " AND ".join(conditions)


FIRST_IN = all_of(PREFLOP, NO_BET_YET, "callers = 0", CAN_RAISE)
AFTER_LIMPERS = all_of(PREFLOP, NO_BET_YET, "callers > 0")
LIMP_WAS_RAISED = all_of(PREFLOP, f"previous = {decisions.CALLS}", "previous_raises = 0")
FACES_OPEN = all_of(PREFLOP, "raises = 1")
FACES_STEAL = all_of(
    FACES_OPEN, IN_A_BLIND, "callers = 0", "raised_over = 0", f"aggressor_position IN {STEALING_SEATS}"
)
FACES_ANY_THREE_BET = all_of(PREFLOP, "raises = 2")
OPEN_WAS_THREE_BET = all_of(FACES_ANY_THREE_BET, "own_raise = 1")
THREE_BET_WAS_FOUR_BET = all_of(PREFLOP, "raises = 3", "own_raise = 2")
FACES_CBET = all_of(FACES_A_BET, "cbet_made")
