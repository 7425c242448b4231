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
    if len(live) == 1 or all(table.stacks[player] for player in live):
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
        low = {player: low_strength(hole, board) for player, hole in holes.items()} if game.hi_lo else {}
        for pot in pots:
            halves = [winners for values in (high, low) if (winners := _best(pot.players, values))]
            shares += [Share(pot, len(boards) * len(halves), winners) for winners in halves]
    return shares


def _best(players: tuple[int, ...], values: dict[int, int]) -> tuple[int, ...]:
    contenders = [player for player in players if player in values]
    best = max((values[player] for player in contenders), default=0)
    return tuple(player for player in contenders if values[player] == best) if best else ()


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
