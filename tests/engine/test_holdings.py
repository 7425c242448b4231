import random
from itertools import combinations

import pytest

from engine.cards import parse_cards
from engine.games import GAMES, HOLDEM
from engine.holdings import DRAWS, MADE_HANDS, TEXTURES
from engine.made_hands import card_array, holdings
from engine.ranking import category, strength
from engine.textures import textures


def flags(names, mask):
    return {name for bit, name in enumerate(names) if mask >> bit & 1}


def holding(game, hole, board):
    found = holdings(game, *(card_array([" ".join(cards)], len(cards)) for cards in (hole, board)))
    return [each.item() for each in found]


def read(game, hole, board):
    made, draws, outs = holding(GAMES[game], parse_cards(hole), parse_cards(board))
    return MADE_HANDS[made], flags(DRAWS, draws), outs


@pytest.mark.parametrize(
    ("game", "hole", "board", "made"),
    [
        ("holdem", "AhQd", "Ks7c2d", "nothing"),
        ("holdem", "AhQd", "KsKc2d2s", "nothing"),
        ("holdem", "AhQd", "KsKcKd", "nothing"),
        ("holdem", "AhAd", "KsKcKdKh", "nothing"),
        ("holdem", "3h3d", "KsKc5d5s9h", "nothing"),
        ("holdem", "AhAd", "5s6c7d8s9h", "nothing"),
        ("holdem", "2h2d", "KsKcKd5s5h", "nothing"),
        ("holdem", "2hAd", "KhJh9h5h4h", "nothing"),
        ("holdem", "Ah2h", "Ks7c2d", "weak_pair"),
        ("holdem", "5h5d", "Ks7c2d", "weak_pair"),
        ("holdem", "Ah7h", "Ks7c2d", "middle_pair"),
        ("holdem", "QhQd", "Ks7c2d", "middle_pair"),
        ("holdem", "9h5h", "KsKc9d5s", "middle_pair"),
        ("holdem", "Kh3d", "Ks7c2d", "top_pair"),
        ("holdem", "Kh3d", "Ks7c7d", "top_pair"),
        ("holdem", "AhAd", "Ks7c7d", "overpair"),
        ("holdem", "Kh7h", "Ks7c2d2s", "two_pair"),
        ("holdem", "Ah7h", "Ks7c7d", "trips"),
        ("holdem", "7h7d", "Ks7c2d", "set"),
        ("holdem", "Th2d", "5s6c7d8s9h", "straight"),
        ("holdem", "6hAd", "KhJh9h5h4h", "flush"),
        ("holdem", "2h2d", "KsKcKd", "full_house"),
        ("holdem", "Kh2d", "KsKcKd", "quads"),
        ("holdem", "Ah2h", "3h4h5h", "straight_flush"),
        ("omaha", "AhQdJc3s", "Kh9h7h2h", "nothing"),
        ("omaha", "AhAdAc3s", "Kh9s7d", "overpair"),
        ("omaha", "Kd9c7s3s", "Kh9s7d", "two_pair"),
        ("short_deck", "Ah6d", "7s8c9d", "straight"),
    ],
)
def test_made_hands(game, hole, board, made):
    assert read(game, hole, board)[0] == made


@pytest.mark.parametrize(
    ("game", "hole", "board", "draws", "outs"),
    [
        ("holdem", "Ah5h", "Kh9h2c", "flush_draw nut_flush_draw", 9),
        ("holdem", "Kh5h", "Ah9h2c", "flush_draw nut_flush_draw", 9),
        ("holdem", "9h8h", "7h6h2c", "flush_draw open_ended overcards", 15),
        ("holdem", "9h7d", "Js8c5d", "open_ended", 8),
        ("holdem", "AhKd", "QsJc3c", "gutshot overcards", 4),
        ("holdem", "Ah3h", "Kh9s7c", "backdoor_flush_draw", 0),
        ("holdem", "Ah3h", "Kh9s7cQd", "", 0),
        ("holdem", "3h2d", "5s6c7d8h", "", 0),
        ("holdem", "Th2d", "5s6c7d8h", "gutshot", 4),
        ("holdem", "9h8h", "7h6h2cKsKd", "", 0),
        ("holdem", "Ah2h", "Kh2c2dKs", "", 0),
        ("omaha", "Ah3c3d8s", "KhQh7h", "", 0),
        ("omaha", "QsJh8c7d", "Ts9h2c", "open_ended overcards", 20),
        ("short_deck", "AhJh", "Kh7h7c", "flush_draw nut_flush_draw", 5),
    ],
)
def test_draws(game, hole, board, draws, outs):
    assert read(game, hole, board)[1:] == (set(draws.split()), outs)


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_outs_match_dealing_every_card(game):
    rng = random.Random(7)
    for _ in range(50):
        cards = rng.sample(sorted(game.deck), game.hole_cards + 4)
        hole, board = tuple(cards[4:]), tuple(cards[: rng.choice((3, 4))])
        made_already = game.categories.index(category(game, strength(game, hole, board))) > 2
        if made_already or len({card[1] for card in board}) == 1:  # a flush on the board would hide a straight
            continue
        outs = {
            card
            for card in game.deck.difference(hole, board)
            for two in combinations(hole, 2)
            if MADE_HANDS[holding(game, two, (*board, card))[0]] in ("straight", "flush", "straight_flush")
        }
        assert holding(game, hole, board)[2] == len(outs), (hole, board)


@pytest.mark.parametrize(
    ("board", "expected"),
    [
        ("Ks7c2d", "rainbow dry"),
        ("Ks7s2d", "two_tone"),
        ("KsQc4d", "rainbow broadway"),
        ("KsQs4d", "two_tone broadway wet"),
        ("JsTc8d", "rainbow straight_possible connected broadway wet"),
        ("8s6c4d", "rainbow straight_possible low wet"),
        ("As2c3d", "rainbow straight_possible connected ace_high wet"),
        ("As9s4s", "monotone flush_possible ace_high wet"),
        ("As9s4s9d", "paired flush_possible ace_high wet"),
        ("7s7c7d", "paired trips rainbow low dry"),
        ("KsQs7d7c2h", "paired two_tone broadway dry"),
    ],
)
def test_textures(board, expected):
    cards = parse_cards(board)
    (by_street,) = textures(HOLDEM, card_array([" ".join(cards)], 5))
    assert flags(TEXTURES, by_street[len(cards) - 3]) == set(expected.split())
    assert not by_street[len(cards) - 2 :].any()
