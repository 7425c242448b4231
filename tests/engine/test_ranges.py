import contextlib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.errors import RailbirdError
from engine.ranges import parse_range, starting_hands


@pytest.mark.parametrize(
    ("text", "cells", "combos"),
    [
        ("QQ+", "QQ KK AA", 18),
        ("AQs+", "AQs AKs", 8),
        ("KJ+", "KJs KJo KQs KQo", 32),
        ("qko", "KQo", 12),
        ("AK", "AKs AKo", 16),
        ("T9s-76s", "T9s 98s 87s 76s", 16),
        ("86o - J9o", "86o 97o T8o J9o", 48),
        ("A5s–A3s", "A3s A4s A5s", 12),
        ("1010-88", "88 99 TT", 18),
        (" aa,AKS;kk+  AA, ", "AA KK AKs", 16),
    ],
)
def test_ranges(text, cells, combos):
    assert starting_hands(text) == set(cells.split())
    assert len(parse_range(text)) == combos


def test_any_is_every_hand():
    assert len(parse_range("Any, AA, AhKh")) == 1326
    assert len(starting_hands("any")) == 169


def test_exact_hands_count_once_and_are_not_widened_to_their_cell():
    assert parse_range("khah, AhKh") == [("Ah", "Kh")]
    assert len(parse_range("KhAh, AKs")) == 4
    with pytest.raises(RailbirdError, match="write AKs"):
        starting_hands("QQ+, AhKh")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (" , ", "empty"),
        ("22+, AKx", "'AKx' is not a hand"),
        ("AAs", "neither suited nor offsuit"),
        ("AhAh", "same card twice"),
        ("A2s-A5o", "don't match"),
        ("A2s-K5s", "don't match"),
        ("A2-AA", "don't match"),
        ("77-", "not a hand"),
    ],
)
def test_mistakes(text, message):
    with pytest.raises(RailbirdError, match=message):
        parse_range(text)


@settings(derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(["A", "K", "2", "10", "AK", "22", "s", "o", "h", "+", "-", ", "]), max_size=6))
def test_any_text_gives_real_hands_or_a_clear_error(pieces):
    with contextlib.suppress(RailbirdError):
        combos = parse_range("".join(pieces))
        assert len({frozenset(combo) for combo in combos if len(set(combo)) == 2}) == len(combos) > 0
