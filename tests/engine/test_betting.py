"""Forced bets, the order of play, and what each betting structure allows."""

import pytest
from scripted import breach, play, script
from support import nets

from engine.decisions import ACTIONS
from engine.errors import Incomplete, Rejected
from engine.games import SHORT_DECK
from engine.replay import replay
from engine.seating import POSITIONS

BLINDS = "A sb 1, B bb 2,"
FOUR = (100,) * 4
LIMPED = f"{BLINDS} C call 2, A call 1, B check, flop 2c7dJh,"
RUN_OUT = "flop 2c7dJh, turn 9s, river 3d"


def positions(result):
    seated = zip(result.table.names, result.table.seating.positions, strict=True)
    return {name: POSITIONS[position] for name, position in seated}


def decisions(result, name):
    return [decision for decision in result.decisions if result.table.names[decision.player] == name]


def test_a_walk_is_no_decision_and_wins_the_small_blind():
    result = play(f"{BLINDS} C fold, A fold, B return 1, B wins 2")
    assert nets(result) == {"A": -1, "B": 1, "C": 0}
    assert not decisions(result, "B")


def test_positions_count_back_from_the_button_at_a_full_table():
    folds = ", ".join(f"{name} fold" for name in "CDEFGHIJA")
    result = play(f"{BLINDS} {folds}, B wins 2", (100,) * 10)
    assert list(positions(result).values()) == ["SB", "BB", "EP", "EP", "EP", "EP", "LJ", "HJ", "CO", "BTN"]


def test_eleven_players_are_too_many():
    with pytest.raises(Rejected, match="2 to 10 players"):
        play(BLINDS + ", ".join(f"{name} fold" for name in "CDEFGHIJKA"), (100,) * 11)


def test_heads_up_the_button_acts_first_and_then_last():
    result = play("B sb 1, A bb 2, B call 1, A check, flop 2c7dJh, A check, B bet 2, A fold, B wins 4", (100, 100))
    assert positions(result) == {"A": "BB", "B": "SB"}
    assert [decision.in_position for decision in result.decisions] == [True, False, False, True, False]
    assert "out of turn" in breach("B sb 1, A bb 2, A to 6, B fold, A wins 2", (100, 100))


def test_a_dead_button_and_a_missing_small_blind():
    dead_button = play(f"{BLINDS} C fold, A fold, B wins 2", seats=(2, 3, 6), button=1)
    assert positions(dead_button) == {"A": "SB", "B": "BB", "C": "BTN"}
    no_small_blind = play("A bb 2, B call 2, C fold, A check, flop 2c7dJh, A bet 2, B fold, A wins 4")
    assert positions(no_small_blind) == {"A": "BB", "B": "CO", "C": "BTN"}


def test_a_listed_player_who_takes_no_part_was_not_dealt_in():
    assert nets(play(f"{BLINDS} D fold, A fold, B wins 2", FOUR)) == {"A": -1, "B": 1, "D": 0}


@pytest.mark.parametrize("posts", ["C both 3", "C dead 1, C bb 2", "C sb 1, C bb 2"])
def test_a_missed_small_blind_is_dead_and_the_big_blind_is_live(posts):
    result = play(f"{BLINDS} {posts}, C check, D to 8, A fold, B fold, C fold, D wins 8", FOUR)
    assert nets(result) == {"A": -1, "B": -2, "C": -3, "D": 6}
    assert [decision.to_call for decision in decisions(result, "C")] == [0, 600]


@pytest.mark.parametrize(("call", "net"), [(2, -3), (1, -2)])
def test_a_late_small_blind_is_live_only_if_the_call_shows_it(call, net):
    result = play(f"{BLINDS} C sb 1, C call {call}, D to 8, A fold, B fold, C fold, D wins {5 - net}", FOUR)
    assert nets(result)["C"] == net


def test_antes_are_no_part_of_the_call():
    result = play(f"A ante 0.5, B ante 0.5, C ante 0.5, {BLINDS} C to 6, A fold, B fold, C wins 6.5")
    assert nets(result) == {"A": -1.5, "B": -2.5, "C": 4}
    assert (result.decisions[0].pot, result.decisions[0].to_call) == (450, 200)


def test_a_straddler_acts_last_and_has_not_raised():
    result = play(f"{BLINDS} C straddle 4, D call 4, A fold, B fold, C to 12, D fold, C wins 11", FOUR)
    assert [decision.raises for decision in result.decisions] == [0, 0, 0, 0, 1]
    assert result.hand.stakes.big_blind == 200


def test_a_second_straddle_by_one_player_is_a_total():
    result = play(f"{BLINDS} C straddle 4, C straddle 8, A fold, B call 6, C check, flop 2c7dJh, B fold, C wins 17")
    assert nets(result) == {"A": -1, "B": -8, "C": 9}


def test_a_button_blind_acts_last_before_the_flop():
    steps = "A ante 1, B ante 1, C ante 1, C button 1, A call 1, B fold, C to 4, A fold, C wins 5"
    assert positions(play(steps, game=SHORT_DECK, blinds=(0, 1))) == {"A": "HJ", "B": "CO", "C": "BTN"}


def test_a_bomb_pot_starts_on_the_flop():
    result = play("A ante 5, B ante 5, C ante 5, flop 2c7dJh, A check, B bet 10, C fold, A fold, B wins 15")
    assert nets(result) == {"A": -5, "B": 10, "C": -5}
    assert {decision.street for decision in result.decisions} == {1}


def test_a_short_big_blind_is_still_called_in_full():
    steps = f"A sb 1, B bb 0.5, C call 2, A fold, {RUN_OUT}, B show AsAd, C show KsKd, B wins 1.5, C wins 1"
    assert nets(play(steps, (100, 0.5, 100))) == {"A": -1, "B": 1, "C": 0}


def test_a_raise_is_at_least_the_last_raise():
    assert play(f"{BLINDS} C to 7, A to 12, B fold, C fold, A wins 16")
    assert "under the minimum of $12" in breach(f"{BLINDS} C to 7, A to 11, B fold, C fold, A wins 16")
    assert "under the minimum of $2" in breach(f"{LIMPED} A bet 1, B fold, C fold, A wins 6")


def test_a_short_all_in_does_not_reopen_the_betting():
    start, end = f"{BLINDS} C to 10, A to 14, B call 12,", f"{RUN_OUT}, A show AsAd, C show KsKd, A wins 42"
    called = play(f"{start} C call 4, flop 2c7dJh, B fold, {end[13:]}", (14, 100, 100))
    assert [decision.can_raise for decision in called.decisions[:4]] == [True, True, True, False]
    assert "closed to them" in breach(f"{start} C to 40, B fold, {end}", (14, 100, 100))


def test_short_all_ins_that_add_up_to_a_raise_reopen_it():
    steps = f"{BLINDS} C to 10, D to 14, A to 18, B call 16, C to 60, B fold, {RUN_OUT}, C show AsAd, C wins 68"
    assert nets(play(steps, (18, 100, 100, 14)))["C"] == 50


def test_nobody_can_raise_an_opponent_who_is_all_in():
    result = play(f"{BLINDS} C to 30, A fold, B fold, C wins 5", (100, 100, 30))
    assert [decision.can_raise for decision in result.decisions] == [True, True, False]


def test_the_pot_limit_counts_the_call():
    assert play(f"{BLINDS} C to 7, A to 23, B fold, C fold, A wins 16", betting="pot_limit")
    assert "limit of $23" in breach(f"{BLINDS} C to 7, A to 24, B fold, C fold, A wins 16", betting="pot_limit")


def test_pot_limit_preflop_is_no_limit_afterwards():
    assert play(f"{LIMPED} A bet 50, B fold, C fold, A wins 6", betting="pot_limit_preflop")
    assert "limit of $7" in breach(f"{BLINDS} C to 8, A fold, B fold, C wins 5", betting="pot_limit_preflop")


def test_a_fixed_limit_round_has_four_bets():
    capped = f"{BLINDS} C to 4, A to 6, B to 8,"
    result = play(f"{capped} C fold, A fold, B wins 16", betting="fixed_limit")
    assert [decision.can_raise for decision in result.decisions] == [True, True, True, False, False]
    assert "closed" in breach(f"{capped} C to 10, A fold, B fold, C wins 22", betting="fixed_limit")


def test_the_fixed_bet_doubles_on_the_turn():
    turn = f"{LIMPED} A check, B check, C check, turn 9s,"
    assert play(f"{turn} A bet 4, B fold, C fold, A wins 6", betting="fixed_limit")
    assert "minimum of $4" in breach(f"{turn} A bet 2, B fold, C fold, A wins 6", betting="fixed_limit")
    assert "limit of $2" in breach(f"{LIMPED} A bet 4, B fold, C fold, A wins 6", betting="fixed_limit")


@pytest.mark.parametrize(("all_in", "reopened"), [(2.5, False), (3, True)])
def test_half_a_fixed_bet_counts_as_a_raise(all_in, reopened):
    steps = f"{LIMPED} A bet 2, B to {all_in}, C call {all_in}, A fold, turn 9s, river 3d, B show AsAd"
    result = play(f"{steps}, B wins {8 + 2 * all_in}", (100, 2 + all_in, 100), betting="fixed_limit")
    assert decisions(result, "A")[-1].can_raise is reopened


def test_less_than_half_a_fixed_bet_is_completed():
    steps = f"{LIMPED} A bet 0.5, B to 2, C fold, turn 9s, river 3d, A show AsAd, A wins 7"
    assert nets(play(steps, (2.5, 100, 100), betting="fixed_limit"))["A"] == 4.5


def test_a_spread_limit_bounds_each_raise():
    spread = {"betting": "spread_limit", "max_bet": 10}
    assert play(f"{BLINDS} C to 12, A to 22, B fold, C fold, A wins 26", **spread)
    assert "limit of $12" in breach(f"{BLINDS} C to 13, A fold, B fold, C wins 5", **spread)


def test_reaching_the_cap_is_an_all_in():
    result = play(f"{BLINDS} C to 40, A fold, B call 38, {RUN_OUT}, B show AsAd, C show KsKd, B wins 81", cap=40)
    assert nets(result) == {"A": -1, "B": 41, "C": -40}
    assert result.all_in
    with pytest.raises(Rejected, match="with \\$40 left"):
        play(f"{BLINDS} C to 41, A fold, B fold, C wins 5", cap=40)


def test_the_chips_say_what_an_action_is():
    result = play(f"{BLINDS} C bet 6, A to 6, B cc, flop 2c7dJh, A cc, B to 5, C fold, A fold, B wins 18")
    assert [ACTIONS[decision.action] for decision in result.decisions[:5]] == ["raise", "call", "call", "check", "bet"]


@pytest.mark.parametrize(
    ("steps", "line", "message"),
    [
        ("C call 1", 2, "C puts in $1 when the call is $2"),
        ("C check", 2, "C checks when the call is $2"),
        ("C to 101", 2, "C puts in $101 with $100 left"),
        ("C fold, A call 1, C call 2", 4, "C acts after folding"),
        ("C ante 101", 2, "C posts $101 with $100 left"),
    ],
)
def test_impossible_money_is_rejected_at_its_line(steps, line, message):
    with pytest.raises(Rejected) as caught:
        play(f"{BLINDS} {steps}")
    assert (caught.value.line, str(caught.value)) == (line, message)


def test_a_hand_with_no_award_is_incomplete():
    with pytest.raises(Incomplete):
        replay(script(f"{BLINDS} C to 6, A fold"))


def test_decisions_know_who_has_the_initiative():
    flop = f"{BLINDS} C to 6, A fold, B call 4, flop 2c7dJh, B check,"
    barrel = play(f"{flop} C bet 5, B call 5, turn 9s, B check, C bet 9, B to 30, C fold, B wins 41").decisions
    assert [(row.leader, row.cbettor, row.check_raised) for row in barrel[-2:]] == [(2, 2, False), (2, 2, True)]
    probe = play(f"{flop} C check, turn 9s, B bet 9, C fold, B wins 13").decisions[-2]
    assert (probe.leader, probe.cbettor, probe.passed_cbet) == (-1, -1, 2)


@pytest.mark.parametrize(("bet", "reopened"), [(1.5, False), (2, True)])
def test_a_check_is_reopened_only_by_a_full_bet(bet, reopened):
    steps = f"{LIMPED} A check, B bet {bet}, C call {bet}, A fold, turn 9s, river 3d, B wins {6 + 2 * bet}"
    assert decisions(play(steps, (100, 2 + bet, 100)), "A")[-1].can_raise is reopened


def test_a_fixed_raise_may_start_from_the_next_whole_bet():
    steps = f"{LIMPED} A bet 1.5, B to TOTAL, C fold, turn 9s, river 3d, A show AsAd, A wins 9"
    table = {"stacks": (3.5, 100, 100), "betting": "fixed_limit"}
    assert play(steps.replace("TOTAL", "4"), **table)
    assert "over the limit" in breach(steps.replace("TOTAL", "4.5"), **table)
