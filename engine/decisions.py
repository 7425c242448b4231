"""One row a decision, with the context in which it was made."""

from struct import Struct
from typing import NamedTuple

ACTIONS = ("fold", "check", "call", "bet", "raise")
FOLDS, CHECKS, CALLS, BETS, RAISES = range(5)
NOT_YET = -1


class Decision(NamedTuple):
    """The layout of a row. Rows are kept as bytes, for speed; `read_row` names their fields.

    Players are places in the order of play after the flop, or NOBODY. Amounts stand as they did before the action.
    """

    player: int
    street: int
    action: int
    amount: int  # chips added
    committed: int  # the player's earlier chips on this street
    pot: int
    to_call: int
    stack: int
    effective_stack: int  # as the street began, against the deepest opponent still in
    street_pot: int  # the pot as the street began
    can_raise: bool
    players: int  # still in
    in_position: bool
    raises: int  # bets and raises so far on this street; blinds are neither
    callers: int  # since the last of them; before the first preflop raise, limpers
    own_raise: int  # which of them was this player's latest, from 1; else 0
    previous: int  # this player's last action on this street, or NOT_YET
    aggressor: int  # who made the last of them
    raised_over: int  # how many callers the aggressor raised over
    check_raised: bool  # the aggressor had checked
    leader: int  # the last street's aggressor, unless all-in
    cbettor: int  # the last preflop raiser, for as long as they have bet every street and not been raised
    passed_cbet: int  # who passed up a c-bet on the last street, if it checked through
    out_of_reach: int  # the part of the pot that the player is too short to match, and so cannot win


_AMOUNTS = ("amount", "committed", "pot", "to_call", "stack", "effective_stack", "street_pot", "out_of_reach")
_FLAGS = ("can_raise", "in_position", "check_raised")
_COUNTS = ("raises", "own_raise")
# In the codes that `struct` and NumPy share.
ROW_TYPES = {
    name: "q" if name in _AMOUNTS else "?" if name in _FLAGS else "h" if name in _COUNTS else "b"
    for name in Decision._fields
}
STREET_BYTE = 1
_ROW = Struct("=" + "".join(ROW_TYPES.values()))
write_row = _ROW.pack


def read_row(row: bytes) -> Decision:
    return Decision._make(_ROW.unpack(row))
