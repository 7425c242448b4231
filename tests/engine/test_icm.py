from itertools import permutations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.errors import RailbirdError
from engine.icm import icm


def test_three_players():
    assert icm([5000, 3000, 2000], [50, 30, 20]) == pytest.approx([38.392857, 32.75, 28.857143])


def test_ten_equal_stacks_share_the_prizes():
    assert icm([1500] * 10, range(10, 0, -1)) == pytest.approx([5.5] * 10)


def test_players_with_no_chips_share_the_last_places():
    assert icm([0, 3000, 0, 1000], [50, 30, 20]) == pytest.approx([10, 45, 10, 35])


def test_prizes_past_the_last_player_are_already_paid():
    assert icm([1, 1], [50, 30, 20]) == [40, 40]


@settings(max_examples=40, derandomize=True, deadline=None)
@given(st.lists(st.integers(1, 10**6), min_size=2, max_size=5), st.lists(st.integers(0, 1000), min_size=1, max_size=5))
def test_values_match_summing_over_every_finishing_order(stacks, prizes):
    expected = [0.0] * len(stacks)
    for order in permutations(range(len(stacks))):
        chance = 1.0
        for place, player in enumerate(order):
            chance *= stacks[player] / sum(stacks[other] for other in order[place:])
        for player, prize in zip(order, prizes, strict=False):
            expected[player] += chance * prize
    assert icm(stacks, prizes) == pytest.approx(expected)


@pytest.mark.parametrize(
    ("stacks", "prizes", "message"),
    [
        ([100], [1], "2 to 10 players"),
        ([100] * 11, [1], "2 to 10 players"),
        ([100, 100], [], "at least one prize"),
        ([100, -5], [1], "a stack must be"),
        ([100, 100], [float("nan")], "a prize must be"),
        ([0, 0], [1], "must have chips"),
    ],
)
def test_mistakes(stacks, prizes, message):
    with pytest.raises(RailbirdError, match=message):
        icm(stacks, prizes)
