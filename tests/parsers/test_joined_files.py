"""Files joined end to end, as `copy *.txt all.txt` does it."""

import pytest

from parsers.reading import read
from tests.parsers.room_checks import results, sample


@pytest.mark.parametrize("second", ["poker888.txt", "partypoker.txt"])
def test_a_games_number_above_its_header_is_no_part_of_the_hand_before(second):
    first, second = sample("wpn.txt"), sample(second)
    assert results(first.rstrip() + "\n" + second) == results(first) | results(second)


@pytest.mark.parametrize("ending", ["\x1a", "\0" * 300], ids=["end-of-file mark", "after a crash"])
def test_padding_does_not_cut_the_last_hand(ending):
    text = sample("poker888.txt").partition("***** Cassava Tournament Summary")[0].rstrip() + "\n"
    assert results(text + ending) == results(text)


@pytest.mark.parametrize("name", ["ipoker.xml", "ohh.ohh", "pokernow.json"])
def test_hands_in_plain_text_after_a_document_are_read(name):
    document, text = sample(name), sample("wpn.txt")
    assert results(document + text) == results(document) | results(text)


def test_a_winamax_hand_with_a_spoilt_header_and_no_flop_is_reported():
    text = "Winamax hand 7\n*** ANTE/BLINDS ***\nDealt to Wren [Ah 4d]\n*** PRE-FLOP ***\nWren folds\n"
    assert [problem.kind for problem in list(read(sample("wpn.txt") + "\n" + text))[3:]] == ["incomplete"]
