"""The columns that come from a batch's cards: hole cards, board textures and what was held on each street."""

from collections.abc import Callable, Sequence

import numpy as np

from engine.cards import Cards, starting_hand
from engine.equity.deals import NO_CARD
from engine.events import BOARD_SIZE, FLOP
from engine.games import GAMES
from engine.made_hands import card_array, holdings
from engine.memo import memo
from engine.textures import textures
from warehouse.arrow import Coded
from warehouse.importing.rows import HOLDINGS, UNKNOWN, Columns, HandRows, Numbers, numbers

MOST_HOLE_CARDS = max(game.hole_cards for game in GAMES.values())


def hole_cards(rows: HandRows, games: Coded, players: Numbers) -> tuple[Coded, Coded]:
    """Each player's cards and starting hand; empty unless all the cards are known."""
    holes, dealt = numbers(rows.holes), np.repeat(_each(games, lambda name: GAMES[name].hole_cards), players)
    holes = np.where(numbers(list(map(len, rows.hole_cards)))[holes] == dealt, holes, 0)
    cards, cells = zip(*map(_written, rows.hole_cards), strict=True)
    return Coded(holes, cards), Coded(holes, cells)


@memo(4096)
def _written(hole: Cards) -> tuple[str, str]:
    return " ".join(hole), starting_hand(*hole) if len(hole) == 2 else ""


def add_readings(hands: Columns, results: Columns, games: Coded, written_boards: Sequence[str], cards: Coded) -> None:
    """Adds the boards' textures to `hands`, and what was held on them to `results`."""
    masks = np.zeros((len(written_boards), 3), np.int64)
    held = np.full((3, 3, len(results["key"])), UNKNOWN, np.int8)
    boards, seen = card_array(written_boards, 5), np.flatnonzero(cards.codes)
    holes = card_array(cards.values, MOST_HOLE_CARDS)[:, cards.codes[seen]]
    hand = hands["key"].searchsorted(results["key"][seen])
    for name in set(games.values):
        game, dealt = GAMES[name], _each(games, name.__eq__) & (boards[0] != NO_CARD)
        if dealt.any():
            masks[dealt] = textures(game, boards[:, dealt])
        for street, size in enumerate(BOARD_SIZE[FLOP:], FLOP):
            there = dealt[hand] & (results["street"][seen] >= street) & (boards[size - 1, hand] != NO_CARD)
            if there.any():
                found = holdings(game, holes[: game.hole_cards, there], boards[:size, hand[there]])
                held[street - FLOP][:, seen[there]] = found
    hands |= zip(("flop_texture", "turn_texture", "river_texture"), masks.T, strict=True)
    results |= zip(HOLDINGS, held.reshape(9, -1), strict=False)


def _each(column: Coded, number: Callable[[str], int]) -> Numbers:
    return np.asarray(np.array(list(map(number, column.values)))[column.codes])
