"""Equity of ranges against each other. Every way to give the players hands that share no card is equally likely."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations
from math import comb

import numpy as np
from numpy.typing import NDArray

from engine.cards import DECK, Cards
from engine.equity.deals import high_values, low_values
from engine.equity.multisets import Index
from engine.equity.runouts import Runouts, runouts, suit_pattern
from engine.equity.shares import shares
from engine.errors import RailbirdError
from engine.games import Game

Floats = NDArray[np.float64]

# Limits of work, each a few seconds' worth. They are counts, so the same question always gets the same answer.
_MAX_LISTED = 4_000_000  # match-ups held in memory
_MAX_SORTED = 500_000  # match-ups sorted into suit patterns
_MAX_PATTERN_HANDS = 25_000  # suit patterns worked out, times the players in each
_MAX_COMPARED = 3_000_000_000  # match-ups after the flop, times boards, times players, heads-up
_BATCHES = 40
_BATCH_PAIRS = 150_000  # deals in a batch, times the pairs of hole cards in each deal
_ATTEMPTS = 40  # for each batch, to find hands that share no card
_T_95 = 2.03  # Student's t for that many batches


@dataclass(frozen=True)
class Field:
    """The players' ranges, None for any cards, with no hand that uses a card of the board or a dead one."""

    game: Game
    ranges: Sequence[Sequence[Cards] | None]
    board: Cards
    dead: Cards

    @cached_property
    def unseen(self) -> Cards:
        return tuple(sorted(self.game.deck.difference(self.board, self.dead)))


def exact_equities(field: Field) -> Floats | None:
    """Each player's equity, or None if working it out would take too long."""
    if None in field.ranges and field.game.hole_cards > 2:
        return None
    ranges = [hands or list(combinations(field.unseen, 2)) for hands in field.ranges]
    matchups = _every_matchup(ranges)
    if matchups is None:
        return None
    if field.board and matchups.size > _MAX_PATTERN_HANDS:
        return _by_board(field, ranges, matchups)
    return _by_pattern(field, ranges, matchups)


def sampled_equities(field: Field) -> tuple[Floats, Floats]:
    """Each player's equity over seeded random deals, and half the width of its 95% interval."""
    rng = np.random.default_rng(0)
    size = _BATCH_PAIRS // (len(field.ranges) * comb(field.game.hole_cards, 2))
    ranges = {player: _numbers(hands) for player, hands in enumerate(field.ranges) if hands}
    batches = np.array([_sample(field, ranges, size, rng) for _ in range(_BATCHES)])
    return batches.mean(axis=0), _T_95 * batches.std(axis=0, ddof=1) / np.sqrt(_BATCHES)


def _numbers(hands: Sequence[Cards]) -> Index:
    """A row for each card, a column for each hand."""
    return np.array([[DECK.index(card) for card in hand] for hand in hands], np.intp).T


def _masks(cards: Index) -> Index:
    masks: Index = (1 << cards).sum(axis=0)
    return masks


def _every_matchup(ranges: Sequence[Sequence[Cards]]) -> Index | None:
    """A row for each player, of indices into their range; None if there are too many."""
    chosen, used = np.zeros((0, 1), np.intp), np.zeros(1, np.intp)
    order = sorted(range(len(ranges)), key=lambda player: len(ranges[player]))
    for player in order:
        masks = _masks(_numbers(ranges[player]))
        if len(used) * len(masks) > _MAX_LISTED:
            return None
        earlier, hand = np.nonzero(used[:, None] & masks == 0)
        if not len(hand):
            raise RailbirdError("these hands can't all be dealt at once: there are not enough of the cards they need")
        chosen, used = np.vstack([chosen[:, earlier], hand]), used[earlier] | masks[hand]
    return chosen[np.argsort(order)]


def _by_pattern(field: Field, ranges: Sequence[Sequence[Cards]], matchups: Index) -> Floats | None:
    if matchups.shape[1] > _MAX_SORTED:
        return None
    columns = [[hands[index] for index in row] for hands, row in zip(ranges, matchups.tolist(), strict=True)]
    patterns = Counter(suit_pattern(holes, field.board, field.dead) for holes in zip(*columns, strict=True))
    if len(patterns) * len(ranges) > _MAX_PATTERN_HANDS:
        return None
    found = [shares(runouts(field.game, pattern), range(len(ranges))) for pattern in patterns]
    return np.average(found, axis=0, weights=list(patterns.values()))


def _by_board(field: Field, ranges: Sequence[Sequence[Cards]], matchups: Index) -> Floats | None:
    """After the flop boards are few: value each hand once on each of them, then compare. High-only games."""
    boards = _numbers([field.board + more for more in combinations(field.unseen, 5 - len(field.board))])
    if matchups.size * boards.shape[1] > _MAX_COMPARED / (1 if len(ranges) == 2 else 4):
        return None
    tables = []
    for holes in map(_numbers, ranges):
        high = high_values(field.game, holes[:, :, None], boards[:, None, :])
        tables.append(high * (_masks(holes)[:, None] & _masks(boards) == 0))  # 0 where the board needs a hole card
    total = np.zeros(len(ranges))
    step = 200_000 // boards.shape[1]
    for start in range(0, matchups.shape[1], step):
        part = matchups[:, start : start + step]
        high = np.array([table.take(row, axis=0).ravel() for table, row in zip(tables, part, strict=True)])
        possible = (high.min(axis=0) > 0).astype(np.int16)
        total += np.multiply(shares(Runouts(possible, high, None), range(len(ranges))), part.shape[1])
    return total / int(matchups.shape[1])


def _sample(field: Field, ranges: dict[int, Index], size: int, rng: np.random.Generator) -> list[float]:
    holes, used = _draw_hands(ranges, size, rng)
    unseen = _numbers([field.unseen]).ravel()
    for player in range(len(field.ranges)):
        if player not in holes:
            holes[player] = np.array([_draw_card(unseen, used, rng) for _ in range(field.game.hole_cards)])
    board = [np.full(size, DECK.index(card)) for card in field.board]
    board += [_draw_card(unseen, used, rng) for _ in range(5 - len(board))]
    hands = np.stack([holes[player] for player in sorted(holes)], axis=1)
    deals = field.game, hands, np.array(board)
    high, low = high_values(*deals), low_values(*deals) if field.game.hi_lo else None
    return shares(Runouts(np.ones(size, np.int16), high, low), range(len(holes)))


def _draw_hands(ranges: dict[int, Index], size: int, rng: np.random.Generator) -> tuple[dict[int, Index], Index]:
    """A hand from each range, `size` times, and the cards used. A clash voids the whole deal, or seats would matter."""
    for _ in range(_ATTEMPTS):
        chosen, used = np.zeros((0, _BATCH_PAIRS), np.intp), np.zeros(_BATCH_PAIRS, np.intp)
        for hands in ranges.values():
            hand = rng.integers(hands.shape[1], size=len(used))
            masks = _masks(hands)[hand]
            fits = np.flatnonzero(used & masks == 0)
            chosen, used = np.vstack([chosen[:, fits], hand[fits]]), (used | masks)[fits]
        if len(used):
            kept = np.arange(size) % len(used)
            return {player: ranges[player][:, row[kept]] for player, row in zip(ranges, chosen, strict=True)}, used[
                kept
            ]
    raise RailbirdError("these ranges need so many of the same cards that they can hardly ever be dealt at once")


def _draw_card(unseen: Index, used: Index, rng: np.random.Generator) -> Index:
    """One more card for each deal, which is marked in `used`."""
    cards = rng.choice(unseen, len(used))
    again = np.flatnonzero(used >> cards & 1)
    while len(again):
        cards[again] = rng.choice(unseen, len(again))
        again = again[used[again] >> cards[again] & 1 == 1]
    used |= 1 << cards
    return cards
