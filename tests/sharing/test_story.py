"""A hand's steps, as the replayer and the forum text get them."""

import json
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st
from scripted import play
from support import case, played

from dashboards.replayer.faces import cards_html
from dashboards.replayer.frames import hand_data
from engine.games import GAMES
from engine.replay import replay
from parsers.writers.forum import forum_text
from parsers.writers.story import RESULT, seat_labels, story
from sample_histories.random_play import random_hand


def spelled(data, amounts):
    return [data["amounts"][amount][0] for amount in amounts]


@settings(max_examples=60)
@given(
    st.sampled_from(["holdem", "omaha_hi_lo"]), st.integers(), st.sampled_from([0, 25]), st.booleans(), st.booleans()
)
def test_no_chip_is_made_or_lost_on_the_way_to_the_result(game, seed, ante, straddle, twice):
    dealt = random_hand(Random(seed), GAMES[game], players=4, ante=ante, straddle=straddle, rake=True, runs=1 + twice)
    hand = replay(dealt)
    steps = story(hand)
    assert all(sum(step.stacks) + step.pot == sum(hand.stacks) for step in steps if step.stage != RESULT)
    assert [after - before for before, after in zip(hand.stacks, steps[-1].stacks, strict=True)] == hand.net
    assert steps[-1].pot == 0
    assert list(steps[-1].boards) == hand.deal.boards


def test_a_short_stack_gets_odds_only_on_what_it_can_win():
    hand = play("A sb 1, B bb 2, C to 100, A fold, B fold, C wins 5", (100, 20, 100))
    assert [step.price for step in story(hand) if step.kind == "fold"] == [(9900, 10300), (1800, 2300)]


def test_side_pots_part_once_the_bets_are_gathered_and_equity_follows_the_board():
    data = hand_data(played(case("side-pot")))
    *_, call = (step for step in data["steps"] if step["kind"] == "call")
    _, turn, river = (step for step in data["steps"] if step["kind"] == "board")
    assert (call["pots"], spelled(data, turn["pots"])) == ([], ["$150", "$300"])
    assert turn["equity"] == {"0": "5%", "1": "0%", "2": "95%"}  # two queens in 42 cards
    assert river["equity"] == {"0": "0%", "1": "0%", "2": "100%"}


def test_there_is_no_equity_while_an_unknown_hand_is_in():
    board = "flop 2c7d9h, B bet 94, C call 94, turn 3s, river Js, B show KsKd, C wins 201"
    data = hand_data(play(f"A sb 1, B bb 2, C dealt AsAd, C to 6, A fold, B call 4, {board}"))
    assert [bool(step["equity"]) for step in data["steps"][:5]] == [False, False, False, True, True]


def test_a_second_run_out_is_not_given_away_during_the_betting():
    data = hand_data(played(case("run-twice-same-winner")))
    assert {len(step["boards"]) for step in data["steps"][: data["decided"] + 1]} == {1}
    assert [len(board) for board in data["steps"][-1]["boards"]] == [5, 5]


def test_what_is_hidden_is_not_in_the_data():
    text = json.dumps(hand_data(played(case("side-pot")), show_names=False, big_blinds=True, hide_results=True))
    assert "Ah" in text
    assert "100 bb" in text
    assert not [secret for secret in ("Ann", "Ben", "Cy", "Alder", "9100", "$", "Qs", "Kd", "wins") if secret in text]


def test_early_seats_have_names_of_their_own():
    folds = ", ".join(f"{player} fold" for player in "CDEFGHIA")
    assert seat_labels(play(f"A sb 1, B bb 2, {folds}, B wins 2", (100,) * 9))[2:6] == ["EP", "EP+1", "EP+2", "LJ"]


def test_forum_text_with_the_result_hidden():
    assert forum_text(played(case("side-pot")), big_blinds=True, hide_results=True).splitlines() == [
        "No-limit Hold'em cash game, 3 players",
        *("", "Hero (BTN): 25 bb with A♥ K♥", "SB: 100 bb", "BB: 100 bb"),
        *("", "Preflop", "SB posts small blind 0.5 bb", "BB posts big blind 1 bb"),
        *("Hero raises to 25 bb and is all-in", "SB raises to 100 bb and is all-in", "BB calls 99 bb and is all-in"),
    ]


def test_card_faces_hold_only_cards():
    assert cards_html("Ah <img> Td") == cards_html(("Ah", "Td"))
    assert cards_html("AhTd").count("rb-card ") == 2
