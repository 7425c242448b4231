"""Hands of random legal play in any game and structure, for property tests."""

from functools import partial
from random import Random

from engine import events as ev
from engine.cards import Cards
from engine.games import HOLDEM, Game
from engine.hand import Betting, Hand, Stakes
from engine.table import Options, Table
from sample_histories.dealer import Holes, HouseRules, blinds, deal, ring
from sample_histories.sessions import FIRST_EVENING

SMALL_BLIND, BIG_BLIND = 50, 100


def random_hand(
    rng: Random, game: Game = HOLDEM, betting: Betting = "no_limit", players: int = 0, *,
    ante: int = 0, straddle: bool = False, short_stacks: bool = True, rake: bool = False, runs: int = 1,
) -> Hand:  # fmt: skip
    """A $0.50/$1 hand, ready for `replay`. With no number of `players`, any that the deck can serve.

    `ante` is in cents. A straddle needs three players. Short stacks may not cover a blind, but always cover the ante.
    """
    count = players or rng.randint(2, min(9, (len(game.deck) - 5) // game.hole_cards))
    stakes = Stakes(game, betting, "USD", SMALL_BLIND, BIG_BLIND, max_bet=10 * BIG_BLIND * (betting == "spread_limit"))
    seats = sorted(rng.sample(range(1, 11), count))
    depths = (2, 10, 40, 200) if short_stacks else (200,)
    stacks = [ante + rng.randint(1 if short_stacks else 50 * BIG_BLIND, rng.choice(depths) * BIG_BLIND) for _ in seats]
    hand = Hand(
        "PokerStars", str(rng.randrange(10**11, 10**12)), FIRST_EVENING, stakes, "Random", rng.choice(seats), seats,
        [f"Player{seat}" for seat in seats], stacks, [], 10,
    )  # fmt: skip
    order = ring(hand)
    posts = [(ev.ANTE, listed, ante) for listed in order if ante] + blinds(hand)
    if straddle and count > 2 and stacks[order[2]] >= ante + 2 * BIG_BLIND:
        posts.append((ev.STRADDLE, order[2], 2 * BIG_BLIND))
    rules = HouseRules(50 * rake, 3 * BIG_BLIND, runs)
    return deal(rng, hand, posts, [partial(_any_legal_play, rng)] * count, rng.randrange(count), rules)


def _any_legal_play(rng: Random, table: Table, options: Options, holes: Holes, board: Cards) -> int:
    player, to_call, least, most = options
    luck = rng.random()
    if luck < 0.3 and most:
        return rng.choice((least, least, rng.randint(least, most), most)) - table.bets[player]
    return to_call if luck < 0.75 else 0
