"""How much may be bet under each betting structure."""

from engine.events import PREFLOP, TURN
from engine.hand import Stakes

BETS_A_ROUND = 4  # in fixed-limit games; before the flop the big blind is the first
UNLIMITED = 1 << 62


def opening_bet(stakes: Stakes, street: int) -> int:
    """The smallest full bet or raise as a street begins."""
    doubled = stakes.betting == "fixed_limit" and street >= TURN
    return stakes.big_blind * 2 if doubled else stakes.big_blind


def largest_raise(stakes: Stakes, street: int, pot_after_call: int) -> int:
    """The most by which the bet may go up."""
    betting = stakes.betting
    if betting == "no_limit" or (betting == "pot_limit_preflop" and street > PREFLOP):
        return UNLIMITED
    if betting == "fixed_limit":
        return opening_bet(stakes, street)
    if betting == "spread_limit":
        return stakes.max_bet
    return max(pot_after_call, stakes.big_blind)
