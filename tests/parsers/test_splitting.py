"""Files as they really come: each must give what a clean one gives."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sampled import sample

from engine.replay import Replay
from parsers.formats import DocumentFormat, Summary
from parsers.reading import Problem, read
from parsers.registry import FORMATS
from parsers.splitting import decode, split

STARS, GG = sample("pokerstars"), sample("ggpoker")
HANDS = [*STARS[:3], *GG[:2]]
PARTS = [*STARS, *GG]
CLEAN = "\n\n".join(PARTS)


def gist(outcome):
    if not isinstance(outcome, Replay):
        return outcome
    hand = outcome.hand
    return hand.site, hand.hand_id, hand.played_at, hand.stakes, outcome.net, outcome.ev_net, outcome.hero, outcome.news


def gists(text):
    return [gist(outcome) for outcome in read(text)]


def test_rooms_languages_and_summaries_share_a_file():
    assert [type(outcome) for outcome in read(CLEAN)] == [*[Replay] * 3, Summary, Replay, Replay, Summary]
    lines = CLEAN.split("\n")
    assert [lines[record.line - 1] for record in split(CLEAN, "")] == [part.partition("\n")[0] for part in PARTS]


EMAIL = "Transcript for your last 7 games requested by quietwren (wren@example.com)\n\n"
SAVED_AS = {
    "CRLF": CLEAN.replace("\n", "\r\n"),
    "CR": CLEAN.replace("\n", "\r"),
    "doubled CR": CLEAN.replace("\n", "\r\r\n"),
    "trailing spaces": CLEAN.replace("\n", "  \n"),
    "indented": "\t" + CLEAN.replace("\n", "\n    "),
    "double-spaced": CLEAN.replace("\n", "\n\n"),
    "no gaps": "".join(PARTS),
    "no last line end": CLEAN.rstrip(),
    "joined with marks": "\n".join(f"\ufeff{part}" for part in PARTS),
    "hard spaces": CLEAN.replace(" €", "\xa0€"),
    "e-mail": EMAIL + "".join(f"*********** # {n} **************\n{part}\n" for n, part in enumerate(PARTS, 1)),
    "archive": "".join(f"Hand #{n}:\n\n{part}\n-----\nSent on 4 May at 10:15\n\n" for n, part in enumerate(PARTS, 1)),
}


@pytest.mark.parametrize("way", SAVED_AS)
def test_layout_makes_no_difference(way):
    assert gists(SAVED_AS[way]) == gists(CLEAN)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
def test_encodings(encoding):
    assert decode(CLEAN.encode(encoding)) == CLEAN


@pytest.mark.parametrize("name", ["Zoë", "Ñandú", "Bjørn", "José¿"])
def test_one_accent_in_a_cp1252_file(name):
    text = STARS[0].replace("oldplover", name)
    assert decode(text.encode("cp1252")) == text


@pytest.mark.parametrize("hand", [*STARS[:2], *GG[:2]])
def test_upper_case(hand):
    assert gists(hand.upper()) == gists(hand)


def test_decimal_commas_and_spaced_thousands():
    assert gists(re.sub(r"(?<=\d)\.(?=\d)", ",", STARS[2])) == gists(STARS[2])
    assert gists(re.sub(r"(?<=\d),(?=\d)", " ", GG[1])) == gists(GG[1])


@pytest.mark.parametrize("hand", HANDS)
def test_a_cut_at_any_character_is_incomplete_or_right(hand):
    whole = gists(hand)
    for end in range(hand.index("PokerStars:") + 11 if "Mano" in hand else hand.index(":") + 1, len(hand)):
        (outcome,) = read(hand[:end])
        assert outcome.kind == "incomplete" if isinstance(outcome, Problem) else [gist(outcome)] == whole, hand[:end]


@pytest.mark.parametrize("text", [STARS[3], GG[2]])
def test_a_cut_summary_never_gives_a_wrong_figure(text):
    (whole,) = read(text)
    prizes = {placing.player: placing.prize for placing in whole.placings}
    for outcome in (outcome for end in range(len(text)) for outcome in read(text[:end])):
        if isinstance(outcome, Problem):
            assert outcome.kind == "incomplete"
            continue
        assert outcome.tournament == whole.tournament
        assert all(placing.prize == prizes[placing.player] for placing in outcome.placings)
        assert {placing.bounties for placing in outcome.placings} <= {None, 125}


def test_a_cut_hand_may_run_into_the_next_header():
    cut, following = read(STARS[0].partition("bets $0.4")[0] + STARS[1])
    assert (cut.kind, cut.hand_id, gist(following)) == ("incomplete", "900000000101", *gists(STARS[1]))


def test_play_that_lost_its_header_is_reported():
    headless, following = read(STARS[0].partition("\n")[2] + "\n\n" + STARS[1])
    assert (headless.kind, headless.line, type(following)) == ("incomplete", 1, Replay)


@pytest.mark.parametrize("data", [b"", b"\x89PNG\r\n\x1a\n" + bytes(range(256)) * 4, b"12:00 client started\n"])
def test_other_files_hold_nothing(data):
    assert not list(read(decode(data)))


def test_blocks_of_a_long_file_give_the_same_records():
    for at in (found.end() for found in re.finditer("\n", CLEAN)):
        first = split(CLEAN[:at], "", overlap=CLEAN[at:])
        assert [*first, *split(CLEAN[at:], "", CLEAN.count("\n", 0, at) + 1)] == list(split(CLEAN, ""))


def test_an_overlong_hand_is_refused():
    (outcome,) = read(STARS[0].replace("*** TURN", 'oldplover said, "hi"\n' * 6000 + "*** TURN"))
    assert "longer than" in outcome.message


@settings(max_examples=300)
@given(
    st.sampled_from(PARTS),
    st.integers(0, 1500),
    st.integers(0, 30),
    st.text("09.,:$[] \nAh\x01\x02\x0e\x1b", max_size=4),
)
def test_damage_never_crashes_or_makes_money(text, at, length, junk):
    for outcome in read(text[:at] + junk + text[at + length :]):
        if isinstance(outcome, Replay):
            assert sum(outcome.net) + outcome.payout.rake + outcome.payout.fees == 0


@pytest.mark.parametrize("name", [name for name, format in FORMATS.items() if not isinstance(format, DocumentFormat)])
def test_every_header_has_a_mark_that_gets_it_searched_for(name):
    for start in FORMATS[name].start:
        assert any(sign in start.replace("\\", "") for sign in ("#", *FORMATS[name].signs))
