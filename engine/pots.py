"""Main and side pots, and whose cards win them."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.cards import Cards
from engine.games import Game
from engine.ranking import low_strength, strength
from engine.table import Table


class Pot(NamedTuple):
    amount: int
    players: tuple[int, ...]  # who can win it


class Share(NamedTuple):
    """One of `parts` equal parts of a pot, to be split among `winners`."""

    pot: Pot
    parts: int
    winners: tuple[int, ...]


def build_pots(table: Table) -> list[Pot]:
    """The main pot first. Dead and house money is in the main pot."""
    total = table.pot
    live, staked, antes = table.live, table.staked, table.antes
    if len(live) == 1 or all(table.stacks):
        return [Pot(total, tuple(live))]
    dead = sum(table.dead) + table.house_money

    def claim(player: int) -> int:
        # Antes need no matching, so that a big-blind ante is everyone's, unless the ante itself took the last chip.
        short = not staked[player] and not table.stacks[player] and not table.uncalled[player]
        ante_pot = sum(min(ante, antes[player]) for ante in antes) if short else sum(antes)
        return dead + ante_pot + sum(min(stake, staked[player]) for stake in staked)

    claims = {player: claim(player) for player in live}
    levels = sorted(set(claims.values()))
    tops = [*levels[:-1], total]
    return [
        Pot(top - below, tuple(player for player in live if claims[player] >= level))
        for level, top, below in zip(levels, tops, [0, *tops], strict=False)
    ]


def share_out(game: Game, pots: Sequence[Pot], boards: Sequence[Cards], holes: dict[int, Cards]) -> list[Share]:
    """Who wins each pot on each board, among the players in `holes`."""
    shares = []
    for board in boards:
        high = {player: strength(game, hole, board) for player, hole in holes.items()}
        low = {player: low_strength(hole, board) for player, hole in holes.items()} if game.hi_lo else None
        for pot in pots:
            highs, lows = _best(pot.players, high), low and _best(pot.players, low)
            if highs:
                shares.append(Share(pot, len(boards) * (2 if lows else 1), highs))
            if lows:
                shares.append(Share(pot, len(boards) * 2, lows))
    return shares


def _best(players: tuple[int, ...], values: dict[int, int]) -> tuple[int, ...]:
    best = 1
    winners: tuple[int, ...] = ()
    for player in players:
        value = values.get(player, 0)
        if value >= best:
            best, winners = value, (*winners, player) if value == best else (player,)
    return winners


def pay(shares: Sequence[Share], chip: int = 1) -> list[tuple[Pot, int, int]]:
    """Each (pot, player, amount) due. Odd chips go to the first board, the high hand, and the left of the button."""
    payments = []
    for pot in dict.fromkeys(share.pot for share in shares):
        own = [share for share in shares if share.pot == pot]
        amounts = [pot.amount // chip // share.parts * chip for share in own]
        amounts[0] += pot.amount - sum(amounts)
        for share, amount in zip(own, amounts, strict=True):
            each, odd = divmod(amount // chip, len(share.winners))
            dues = [(each + (place < odd)) * chip for place in range(len(share.winners))]
            dues[0] += amount - sum(dues)
            payments += [(pot, player, due) for player, due in zip(share.winners, dues, strict=True)]
    return payments
