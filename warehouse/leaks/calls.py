"""The calls that are priced against folding. A decision belongs to one kind at most, and a hand has each kind once."""

from dataclasses import dataclass

from engine import decisions
from engine.events import STREETS
from engine.seating import BB, SB
from warehouse.leaks.holdings import ANY_HAND, ONE_PAIR, STARTING_FAMILIES, Family, alone
from warehouse.views import BET_FACED

BIG_BET = 70  # percent of the pot


@dataclass(frozen=True)
class Call:
    """`sql` and `words` both say which calls `d` on the street. Where cards are known, each family is a check."""

    name: str
    position: str
    street: str
    doing: str
    sql: str
    words: str
    families: tuple[Family, ...] = (ANY_HAND, *STARTING_FAMILIES)

    @property
    def filter(self) -> str:
        return f"decision(street = {self.street} and action = call and {self.words})"


_OPEN = f"d.raises = 1 AND d.previous = {decisions.NOT_YET}"
_OPEN_WORDS = "raises = 1 and previous = none"
_BIG = f"{BET_FACED} >= {BIG_BET / 100}"
_DRAWS = alone("no pair and no draw", "a gutshot", "a strong draw")
_PAIRS = alone(*ONE_PAIR.holdings)
_STRONG = alone("two pair or better")
_NO_PAIR = alone("no pair")

# fmt: off
CALLS = (
    Call("limping", "all", "preflop", "limping", f"d.raises = 0 AND d.position < {SB}",
         "raises = 0 and position <= BTN"),
    Call("completing", "SB", "preflop", "completing the small blind", f"d.raises = 0 AND d.position = {SB}",
         "raises = 0 and position = SB"),
    Call("limp_calling", "all", "preflop", "calling a raise after limping",
         f"d.raises = 1 AND d.previous = {decisions.CALLS}", "raises = 1 and previous = call"),
    Call("cold_calling", "all", "preflop", "cold-calling opens", f"{_OPEN} AND d.position < {SB}", "cold_call"),
    Call("calling_opens", "SB", "preflop", "calling opens from the small blind", f"{_OPEN} AND d.position = {SB}",
         f"{_OPEN_WORDS} and position = SB"),
    Call("calling_opens", "BB", "preflop", "calling opens from the big blind", f"{_OPEN} AND d.position = {BB}",
         f"{_OPEN_WORDS} and position = BB"),
    Call("calling_three_bets", "all", "preflop", "calling 3-bets", "d.raises = 2 AND d.own_raise = 1",
         "call_three_bet"),
    Call("calling_four_bets", "all", "preflop", "calling 4-bets", "d.raises = 3 AND d.own_raise = 2",
         "call_four_bet"),
    *(Call(f"calling_{street}_bets", "all", street, f"calling {street} bets", "d.raises = 1", "raises = 1",
           _DRAWS + _PAIRS) for street in ("flop", "turn")),
    *(Call(f"calling_{street}_raises", "all", street, f"calling {street} raises", "d.raises = 2", "raises = 2",
           (*_DRAWS, ONE_PAIR, *_STRONG)) for street in ("flop", "turn")),
    Call("calling_big_river_bets", "all", "river", f"calling big river bets ({BIG_BET}%+ of the pot)",
         f"d.raises = 1 AND {_BIG}", f"raises = 1 and bet_faced >= {BIG_BET}%", (*_NO_PAIR, ONE_PAIR, *_STRONG)),
    Call("calling_smaller_river_bets", "all", "river", "calling smaller river bets",
         f"d.raises = 1 AND NOT {_BIG}", f"raises = 1 and bet_faced < {BIG_BET}%", _NO_PAIR + _PAIRS),
    Call("calling_river_raises", "all", "river", "calling river raises", "d.raises = 2", "raises = 2",
         (*_NO_PAIR, ONE_PAIR, *_STRONG)),
)
# fmt: on

# A call's place in CALLS, or -1.
CALL_KIND = "CASE {} ELSE -1 END".format(
    " ".join(f"WHEN d.street = {STREETS.index(call.street)} AND {call.sql} THEN {at}" for at, call in enumerate(CALLS))
)
