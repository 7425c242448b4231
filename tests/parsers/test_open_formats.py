import json
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import SAMPLES, hero, nets, played, refused

from engine.replay import Replay
from parsers.fields import MAX_NESTING
from parsers.formats import UnreadableFile
from parsers.reading import Problem, read

PHHS, OHH, *POKERNOW = (
    (SAMPLES / "rooms" / name).read_text(encoding="utf-8")
    for name in ("phh.phhs", "ohh.ohh", "pokernow.csv", "pokernow.json")
)
SHOVE = ["d dh p1 AcAd", "d dh p2 KcKd", "d dh p3 QcQd", "p3 cbr 100", "p1 cc", "p2 cc"]
BOARD = ["d db 2s7h9s", "d db 3h", "d db 4d"]


def phh(actions, **changes):
    fields = {"variant": "NT", "antes": [0] * 3, "blinds_or_straddles": [1, 2, 0], "min_bet": 2, "hand": 1}
    fields |= {"starting_stacks": [40, 100, 100], "players": ["Ann", "Bo", "Cy"], "actions": actions, **changes}
    return "".join(f"{key} = {json.dumps(value)}\n" for key, value in fields.items())


def ohh(**changes):
    return json.dumps({"ohh": json.loads(OHH)["ohh"] | changes}, indent=1)


def test_the_phh_sample():
    all_in, heads_up = read(PHHS)
    assert nets(all_in) == {"Benedita": -1, "Caspar": -150, "Wren": 151}
    assert (all_in.hand.site, all_in.hand.played_at, hero(all_in)) == ("Lantern Card Room", 1741987800, "Wren")
    assert (nets(heads_up), heads_up.payout.rake) == ({"Benedita": 5.5, "Wren": -6}, 50)
    assert [(post.player, post.live) for post in heads_up.posts] == [(1, 100), (0, 200)]


def test_phh_side_pots_are_paid_by_the_cards():
    replay = played(phh(SHOVE + BOARD))
    assert (nets(replay), hero(replay)) == ({"Ann": 80, "Bo": 20, "Cy": -100}, None)


def test_phh_finishing_stacks_and_winnings_are_audited():
    assert "best hand" in refused(phh(SHOVE + BOARD, finishing_stacks=[0, 0, 240])).message
    assert played(phh(SHOVE + BOARD, winnings=[117, 120, 0])).payout.rake == 300


def test_phh_streets_after_the_river_are_another_run():
    replay = played(phh([*SHOVE, *BOARD, "d db Qs", "d db 5c"]))
    assert nets(replay) == {"Ann": 20, "Bo": -40, "Cy": 20}


@pytest.mark.parametrize(
    ("changes", "actions", "won"),
    [
        ({"blinds_or_straddles": [1, 2, 4]}, ["p1 f", "p2 f"], 3),
        ({"blinds_or_straddles": [1, 2, -2]}, ["p3 cbr 8 # a newcomer", "", "p1 f", "p2 f"], 3),
        ({"antes": [0, 2, 0]}, ["p3 cbr 8", "p1 f", "p2 f"], 5),
        ({"variant": "NS", "antes": [2, 2, 2], "blinds_or_straddles": [0, 0, 2]}, ["p1 f", "p2 f"], 4),
    ],
)
def test_phh_forced_bets(changes, actions, won):
    assert nets(played(phh(actions, **changes)))["Cy"] == won


def test_a_phh_id_rests_on_the_hand_and_not_on_its_file():
    text = phh(SHOVE + BOARD)
    own = played(text, "a/1.phh").hand.hand_id
    assert (
        played("# a note\r\n[7]\r\n" + text.replace('"', "'").replace("\n", " \r\n  "), "all.phhs").hand.hand_id == own
    )
    assert played(text.replace("4d", "4c"), "b/1.phh").hand.hand_id != own
    assert played(phh(SHOVE + BOARD, venue="Lantern", hand=55500123)).hand.hand_id == "55500123"


@pytest.mark.parametrize(
    ("text", "kind", "cause"),
    [
        (phh([], variant="FR"), "unsupported", "Razz"),
        (phh(SHOVE), "incomplete", "stops"),
        (phh(SHOVE)[:-9], "incomplete", "stops"),
        (phh(SHOVE, antes=[0, 0]), "rejected", "antes has 2 entries"),
        (phh(SHOVE).replace("[40,", "[inf,"), "rejected", "unknown"),
        (phh(SHOVE) + "a = " + "[" * (MAX_NESTING + 1) + "]" * (MAX_NESTING + 1), "rejected", "nested"),
        (phh(SHOVE) + "a." * 20_000 + "b = 1", "rejected", "nested"),
        (OHH[:900], "incomplete", "stops"),
        ('{"ohh": ' + "[" * 50_000, "rejected", "nested"),
        (ohh(game_type="Stud"), "unsupported", "Stud"),
        (ohh(players="none"), "rejected", "players should be a list"),
        (ohh(big_blind_amount=0.105), "rejected", "finer than a hundredth"),
    ],
    ids=lambda value: value[:12],
)
def test_a_hand_that_cannot_be_read_says_why(text, kind, cause):
    problem = refused(text)
    assert problem.kind == kind
    assert cause in problem.message


@pytest.mark.parametrize(
    ("text", "right", "wrong"),
    [(PHHS, "cbr 144", "cbr 999"), (PHHS, "cbr 144", "bet 144"), (PHHS, "= 'PO'", "= PO"), (OHH, '"Bet"', '"Tip"')],
    ids=["too much", "unknown", "toml", "ohh"],
)
def test_a_problem_points_to_its_line(text, right, wrong):
    (problem,) = (each for each in read(text.replace(right, wrong)) if isinstance(each, Problem))
    assert right in text.splitlines()[problem.line - 1]


def test_the_ohh_sample():
    replay = played(OHH)
    assert (nets(replay), hero(replay)) == ({"Wren": 0.95, "Dagny": -0.05, "Emeka": -1}, "Wren")
    assert (replay.hand.site, replay.hand.hand_id, replay.hand.played_at) == ("Lantern Online", "7700100", 1742065500)


def test_a_damaged_ohh_hand_spares_the_others():
    first, damaged, last = read("\r\n\r\n".join([OHH, OHH.replace('"Heron",', '"Heron"'), ohh(game_number=2)]))
    assert (first.hand.hand_id, damaged.kind, last.hand.hand_id) == ("7700100", "rejected", "2")


def test_an_ohh_tournament():
    info = {"tournament_number": "31", "currency": "EUR", "buyin_amount": 4.5, "fee_amount": 0.5}
    pots = [{"amount": 2.05, "player_wins": [{"player_id": 0, "win_amount": 2.05}]}]
    hand = played(ohh(tournament=True, tournament_info=info, pots=pots)).hand
    assert (hand.stakes.currency, hand.tournament.buy_in, hand.tournament.bounty) == ("chips", 450, None)


def test_ohh_players_are_known_by_their_uids():
    players = [player | {"uid": f"u{player['id']}"} for player in json.loads(OHH)["ohh"]["players"]]
    replay = played(ohh(players=players))
    assert (replay.hand.accounts, nets(replay)["Wren"]) == (["u0", "u1", "u2"], 0.95)


def test_an_ohh_cash_out_less_its_fee_takes_the_place_of_the_win():
    win = {"player_id": 0, "win_amount": 1.95, "cashout_amount": 1.6, "cashout_fee": 0.02}
    replay = played(ohh(pots=[{"amount": 2.05, "rake": 0.1, "player_wins": [win]}]))
    assert (nets(replay)["Wren"], replay.payout.withheld) == (0.58, 195)


@settings(max_examples=200, derandomize=True, deadline=None)
@given(st.sampled_from([PHHS, OHH, *POKERNOW]), st.data())
def test_damage_is_reported_and_never_raised(text, data):
    at = data.draw(st.integers(0, len(text)))
    junk = data.draw(st.sampled_from(["", "-", "9", '"', "[", "null", "\n", "1e999"]))
    with suppress(UnreadableFile):
        for outcome in read(text[:at] + junk + text[at + data.draw(st.integers(0, 9)) :]):
            assert not isinstance(outcome, Replay) or sum(outcome.net) == -outcome.payout.rake
