"""What a room wrote, in one vocabulary for all rooms.

Kinds are plain strings rather than an enum because the replay compares them millions of times.
"""

from dataclasses import dataclass

from engine.cards import Cards

# Forced bets. `amount` is the chips added, except for a straddle.
ANTE = "ante"
SMALL_BLIND = "small blind"  # dead when posted out of position
BIG_BLIND = "big blind"  # also a newcomer's live post
BUTTON_BLIND = "button blind"
BOTH_BLINDS = "both blinds"  # one figure: a big blind is live and the rest is dead
DEAD_BLIND = "dead blind"
STRADDLE = "straddle"  # `amount` is the player's total

# Decisions. From the chips, the engine tells whether a BET or a RAISE_TO was a bet, a raise or a call.
FOLD = "fold"
CHECK = "check"
CALL = "call"  # `amount` is the chips added
CHECK_OR_CALL = "check or call"  # whatever is owed
CALL_TO = "call to"  # `amount` is the player's total on this street
BET = "bet"  # `amount` is the chips added
RAISE_TO = "raise to"  # `amount` is the player's total on this street; `by` is the room's other figure

# Disconnect protection: the player adds nothing more, and stays in for the pot so far.
PROTECTED = "protected"

# Cards.
DEALT = "dealt"  # the one player dealt visible cards is the hero, unless a HERO event says otherwise
HERO = "hero"
SHOW = "show"  # any sight of some or all of a player's hole cards
MUCK = "muck"  # gives up the pot at showdown, with `cards` if the room tells them
BOARD = "board"  # `cards` end with those new on `street`; `run` counts boards from 0
FINAL_BOARD = "final board"  # a board as the summary repeats it, or its last cards

# Money.
RETURN = "return"  # an uncalled bet
COLLECT = "collect"
CASH_OUT = "cash out"  # the house pays `amount` and keeps whatever the player's cards win
SIDE_PAYMENT = "side payment"  # outside the pot: insurance, cash-out risk, a seven-deuce bounty; negative if paid
HOUSE_MONEY = "house money"  # the room adds to the pot
POT = "pot"  # the printed total, however the room counts it
RAKE = "rake"  # a hand with no RAKE event has its rake derived, within a bound
FEE = "fee"  # jackpot drops and the like, out of the pot
TAX = "tax"  # a fee that the room sometimes takes from the pot and sometimes not

# Tournament news. `amount` is in the tournament's currency, not in chips.
FINISH = "finish"  # `place` is 0 where untold; `amount` is the prize if one is told
TICKET = "ticket"  # a prize in kind, worth `amount` if told
BOUNTY = "bounty"  # the part that is paid out
REBUY = "rebuy"  # add-ons too; `amount` is 0 if not paid in the tournament's currency

POSTS = frozenset({ANTE, SMALL_BLIND, BIG_BLIND, BUTTON_BLIND, BOTH_BLINDS, DEAD_BLIND, STRADDLE})
DECISIONS = frozenset({FOLD, CHECK, CALL, CHECK_OR_CALL, CALL_TO, BET, RAISE_TO})
TOURNAMENT_NEWS = frozenset({FINISH, TICKET, BOUNTY, REBUY})

NOBODY = -1
PREFLOP, FLOP, TURN, RIVER = range(4)
STREETS = ("preflop", "flop", "turn", "river")
BOARD_SIZE = (0, 3, 4, 5)


@dataclass(slots=True)
class Event:
    """Parsers cache events and share them between hands: copy one with `dataclasses.replace`, never change it."""

    kind: str
    player: int = NOBODY  # an index into the hand's seat list
    amount: int = 0
    cards: Cards = ()
    all_in: bool = False  # the room says so
    by: int = 0
    street: int = PREFLOP
    run: int = 0
    place: int = 0


Line = tuple[Event, ...]
