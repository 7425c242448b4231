"""One all-in's luck in prize money, by ICM over every way that its cards could have fallen."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from engine.events import BOARD_SIZE
from engine.games import GAMES
from engine.icm import icm
from engine.pots import Pot
from engine.seating import POSITIONS


class Seat(NamedTuple):
    stack: int
    put_in: int
    posted: int
    position: int
    net: int
    ev_net: float | None  # for those in the all-in
    cards: str | None


def luck_of(
    seats: Sequence[Seat], prizes: Sequence[float], chips: int, own: int, game: str, board: str | None, street: int,
    ante: int,
) -> float | None:  # fmt: skip
    """What the player's stack was worth after the all-in, less what it stood to be worth. None if it can't be told."""
    from engine.equity import outcomes

    hero = seats[own]
    if sum(seat.stack for seat in seats) != chips or hero.ev_net is None:
        return None
    if len(seats) == 2:  # heads-up, every chip is worth the same
        return (prizes[0] - prizes[1]) * (hero.net - hero.ev_net) / chips
    if GAMES[game].hi_lo:
        return None
    live = [player for player, seat in enumerate(seats) if seat.ev_net is not None]
    holes = [tuple((seats[player].cards or "").split()) for player in live]
    pots = list(_pots(seats, live, ante))
    chances: dict[tuple[float, ...], float] = defaultdict(float)
    for order, chance in outcomes(GAMES[game], holes, tuple((board or "").split()[: BOARD_SIZE[street]])).items():
        chances[_stacks_after(seats, pots, dict(zip(live, order, strict=True)))] += chance
    if abs(sum(stacks[own] * chance for stacks, chance in chances.items()) - hero.stack - hero.ev_net) > 1:
        return None  # the engine built other pots than these
    expected = sum(_worth(own, stacks, seats, prizes) * chance for stacks, chance in chances.items())
    return _worth(own, tuple(seat.stack + seat.net for seat in seats), seats, prizes) - expected


def _pots(seats: Sequence[Seat], live: list[int], ante: int) -> Iterator[Pot]:
    """From what each put in. An ante that only the big blind posts is everyone's to win."""
    alone = not all(seat.posted for seat in seats)
    dead = [ante if alone and POSITIONS[seat.position] == "BB" else 0 for seat in seats]
    staked = [seat.put_in - own for seat, own in zip(seats, dead, strict=True)]
    below = 0
    for level in sorted({staked[player] for player in live}):
        top = sum(dead) + sum(min(stake, level) for stake in staked)
        yield Pot(top - below, tuple(player for player in live if staked[player] >= level))
        below = top


def _stacks_after(seats: Sequence[Seat], pots: list[Pot], places: dict[int, int]) -> tuple[float, ...]:
    stacks = [float(seat.stack - seat.put_in) for seat in seats]
    for pot in pots:
        best = min(places[player] for player in pot.players)
        winners = [player for player in pot.players if places[player] == best]
        for player in winners:
            stacks[player] += pot.amount / len(winners)
    return tuple(stacks)


def _worth(own: int, stacks: tuple[float, ...], seats: Sequence[Seat], prizes: Sequence[float]) -> float:
    """Of those knocked out together, whoever began the hand with more finishes higher."""
    if stacks[own]:
        return icm(stacks, prizes)[own]
    began = [seat.stack for seat, stack in zip(seats, stacks, strict=True) if not stack]
    above = len(seats) - len(began) + sum(stack > seats[own].stack for stack in began)
    level = began.count(seats[own].stack)
    return sum(prizes[above : above + level]) / level
