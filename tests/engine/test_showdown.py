"""Pots, awards, the audit of the room's figures, and all-in EV."""

import json

import pytest
from scripted import breach, play, script
from support import CASES, case, nets

from engine.errors import Incomplete, Rejected
from engine.games import OMAHA_HI_LO, SHORT_DECK, SHORT_DECK_TRIPS
from engine.money import CHIPS
from engine.replay import Replay, replay
from parsers.reading import read

BLINDS = "A sb 1, B bb 2,"
SHOVE = f"{BLINDS} C to 100, A fold, B call 98,"  # a pot of 201
RUN_OUT = "flop 2c7dJh, turn 9s, river 3d"
ACES_WIN = f"{SHOVE} B show AsAd, C show KsKd, {RUN_OUT},"
THREE_WAY = f"{BLINDS} C to 100, A call 19, B call 48, A show AsAd, B show KsKd, C show QsQd, {RUN_OUT},"
UNEVEN = (20, 50, 100)
EXPECTED = json.loads((CASES / "expected.json").read_text(encoding="utf-8"))


def ev_nets(result):
    return {name: result.ev_net.get(at, result.net[at]) / 100 for at, name in enumerate(result.table.names)}


def winners(result):
    return {result.table.names[player] for player in result.winners}


@pytest.mark.parametrize("name", EXPECTED)
def test_case(name):
    expected = EXPECTED[name]
    (outcome,) = read(case(name))
    if not isinstance(outcome, Replay):
        assert (outcome.kind, None) == (expected["problem"], expected["net"])
        return
    assert ("irregular" if outcome.irregularities else None) == expected["problem"]
    assert nets(outcome) == expected["net"]
    if "ev_net" in expected:
        assert ev_nets(outcome) == pytest.approx(expected["ev_net"], abs=0.006)


def test_each_side_pot_has_its_own_winner():
    result = play(f"{THREE_WAY} A wins 60, B wins 60", UNEVEN)
    assert [(pot.amount, pot.players) for pot in result.pots] == [(6000, (0, 1, 2)), (6000, (1, 2))]
    assert nets(result) == {"A": 40, "B": 10, "C": -50}


@pytest.mark.parametrize("awards", ["A wins 120", "A wins 60, C wins 60", "A wins 61, B wins 59"])
def test_a_side_pot_paid_to_the_wrong_player_is_rejected(awards):
    with pytest.raises(Rejected, match="is paid"):
        play(f"{THREE_WAY} {awards}", UNEVEN)


def test_a_big_blind_ante_is_all_in_the_main_pot():
    steps = f"B ante 2, {BLINDS} C call 1, A fold, {RUN_OUT}, B show KsKd, C show AsAd, C wins 5"
    assert nets(play(steps, (100, 100, 1), currency=CHIPS)) == {"A": -1, "B": -3, "C": 4}


def test_a_short_ante_wins_only_its_match():
    steps = f"A ante 1, B ante 1, C ante 0.25, {BLINDS} A fold, {RUN_OUT}, C show AsAd, C wins 0.75, B wins 3.5"
    assert nets(play(steps, (100, 100, 0.25))) == {"A": -2, "B": 1.5, "C": 0.5}


def test_an_unmatched_ante_that_comes_back_is_no_win():
    steps = f"A ante 5, B ante 2, {RUN_OUT}, B show AsAd, B wins 4, A wins 3"
    assert winners(play(steps, (100, 2))) == {"B"}


TIE = f"{SHOVE} B show AsKd, C show AdKs, {RUN_OUT},"


@pytest.mark.parametrize(("first", "second"), [(101, 100), (100, 101), (100.5, 100.5)])
def test_an_odd_chip_may_go_either_way(first, second):
    assert winners(play(f"{TIE} B wins {first}, C wins {second}", currency=CHIPS)) == {"B", "C"}


def test_a_tie_must_be_split():
    with pytest.raises(Rejected, match="their cards win"):
        play(f"{TIE} B wins 201")
    assert "split unevenly" in breach(f"{TIE} B wins 100.5, C wins 97.49, rake 3.01")


def test_a_pot_that_divides_evenly_has_no_odd_chip():
    steps = f"B sb 50, A bb 100, B call 50, A show AsKd, B show AdKs, {RUN_OUT}, A wins 150, B wins 50"
    with pytest.raises(Rejected, match="their cards win 100"):
        play(steps, (100, 100), blinds=(50, 100), currency=CHIPS)


def test_each_run_out_is_for_an_equal_part():
    twice = f"{ACES_WIN} turn2 Kh, river2 4c,"
    result = play(f"{twice} B wins 100.5, C wins 100.5")
    assert result.deal.boards[1] == ("2c", "7d", "Jh", "Kh", "4c")
    assert ev_nets(result) == ev_nets(play(f"{ACES_WIN} B wins 201"))
    assert nets(play(f"{twice} river3 4h, B wins 134, C wins 67")) == {"A": -1, "B": 34, "C": -33}
    with pytest.raises(Rejected):
        play(f"{twice} B wins 201")


def test_a_double_board_is_bet_once_and_its_ev_counts_both():
    steps = (
        "A ante 5, B ante 5, flop AhAc2d, flop2 KhKc3d, A check, B check, turn 7s, turn2 8s, A bet 5, B call 5,"
        "river 9h, river2 Th, A show AsAd, B show KsKd, A wins 10, B wins 10"
    )
    result = play(steps, (10, 10))
    assert nets(result) == ev_nets(result) == {"A": 0, "B": 0}


def test_a_shared_low_is_a_quarter():
    steps = f"{SHOVE} B show As2dKhKd, C show Ad2sQhTd, flop 3c7d8h, turn Ks, river Jc,"
    assert nets(play(f"{steps} B wins 150.75, C wins 50.25", game=OMAHA_HI_LO))["C"] == -49.75
    with pytest.raises(Rejected):
        play(f"{steps} B wins 100.5, C wins 100.5", game=OMAHA_HI_LO)


def test_with_no_low_the_high_hand_takes_all():
    steps = f"{SHOVE} B show KhKd9c9d, C show Ad2s4h5d, flop 3cTdJh, turn Ks, river 8c, B wins 201"
    assert winners(play(steps, game=OMAHA_HI_LO)) == {"B"}


@pytest.mark.parametrize(("game", "winner", "loser"), [(SHORT_DECK, "B", "C"), (SHORT_DECK_TRIPS, "C", "B")])
def test_short_deck_is_audited_by_its_own_ranking(game, winner, loser):
    steps = f"{SHOVE} B show As6d, C show KsKd, flop 7c8d9h, turn Kh, river Qc,"
    assert play(f"{steps} {winner} wins 201", game=game)
    with pytest.raises(Rejected, match=f"best hand is held by {winner}"):
        play(f"{steps} {loser} wins 201", game=game)
    with pytest.raises(Rejected, match="2c is not in the deck"):
        play(f"{ACES_WIN} B wins 201", game=game)


def test_a_cashed_out_winner_forgoes_the_pot():
    result = play(f"{ACES_WIN} B cashes 160, rake 3")
    assert nets(result) == {"A": -1, "B": 60, "C": -100}
    assert (winners(result), result.payout.withheld) == ({"B"}, 19800)
    assert ev_nets(result) == ev_nets(play(f"{ACES_WIN} B wins 198, rake 3"))


def test_a_cashed_out_loser_is_paid_beside_the_winner():
    result = play(f"{ACES_WIN} C cashes 35, B wins 198, rake 3")
    assert (nets(result), winners(result)) == ({"A": -1, "B": 98, "C": -65}, {"B"})


@pytest.mark.parametrize("awards", ["C cashes 35", "A cashes 35, B wins 198", "B cashes 500"])
def test_a_cash_out_explains_no_other_money(awards):
    with pytest.raises(Rejected):
        play(f"{ACES_WIN} {awards}, rake 3")


def test_side_payments_change_net_and_not_ev():
    result = play(f"{ACES_WIN} B side -30, B wins 201")
    assert nets(result)["B"] == 71
    assert ev_nets(result) == ev_nets(play(f"{ACES_WIN} B wins 201"))


def test_house_money_is_in_the_main_pot_and_costs_nobody():
    result = play(f"house 10, {THREE_WAY} A wins 70, B wins 60", UNEVEN)
    assert nets(result) == {"A": 50, "B": 10, "C": -50}
    assert sum(ev_nets(result).values()) == pytest.approx(10)


def test_rake_that_is_not_printed_is_derived_within_a_bound():
    assert play(f"{ACES_WIN} B wins 196").payout.rake == 500
    with pytest.raises(Rejected, match="rake cannot explain"):
        play(f"{ACES_WIN} B wins 150")
    with pytest.raises(Rejected):
        play(f"{ACES_WIN} B wins 200", currency=CHIPS)


@pytest.mark.parametrize("figures", ["C wins 5", "C wins 9", "C return 4, C wins 5", "C wins 4.5, rake 0.25, fee 0.25"])
def test_an_uncalled_bet_is_never_winnings(figures):
    result = play(f"{BLINDS} C to 6, A fold, B fold, {figures}")
    assert result.net[2] + result.payout.rake + result.payout.fees == 300


def test_the_printed_pot_is_checked():
    with pytest.raises(Rejected, match="total pot is given as \\$205"):
        play(f"{ACES_WIN} B wins 201, pot 205")


def test_a_player_who_folded_cannot_be_paid():
    with pytest.raises(Rejected, match="after folding"):
        play(f"{BLINDS} C to 6, A fold, B fold, B wins 5")


def test_hidden_cards_leave_the_award_checked_and_no_ev():
    result = play(f"{SHOVE} {RUN_OUT}, C show KsKd, B wins 201")
    assert result.all_in
    assert not result.ev_net
    with pytest.raises(Rejected, match="their cards win \\$60"):
        play(f"{BLINDS} C to 100, A call 19, B call 48, {RUN_OUT}, A wins 120", UNEVEN)


def test_the_best_hand_can_be_mucked():
    assert winners(play(f"{SHOVE} {RUN_OUT}, C show KsKd, B muck AsAd, C wins 201")) == {"C"}


def test_ev_is_worked_out_pot_by_pot():
    # Of 42 rivers, two kings win both pots for B and two queens both for C.
    turn = f"{BLINDS} C call 2, A call 1, B check, flop 2c7dJh, A check, B check, C check, turn 3s,"
    steps = f"{turn} A bet 18, B to 48, C call 48, river 4d, A show AsAd, B show KsKd, C show QsQd"
    result = play(f"{steps}, A wins 57, B wins 57, rake 6", UNEVEN)
    shares = {"A": 57 * 38 / 42 - 20, "B": 57 * (2 + 40) / 42 - 50, "C": 57 * 4 / 42 - 50}
    assert ev_nets(result) == pytest.approx(shares)


def test_a_river_decision_leaves_nothing_to_adjust():
    checks = "B check, C check"
    steps = f"{BLINDS} C call 2, A fold, B check, flop 2c7dJh, {checks}, turn 9s, {checks}, river 3d, B bet 98"
    result = play(f"{steps}, C call 98, B show AsAd, C show KsKd, B wins 201")
    assert (result.all_in, result.ev_net) == (False, {})


def test_the_engine_pays_a_record_that_prints_no_awards():
    assert nets(play(THREE_WAY[:-1], UNEVEN, prints_awards=False)) == {"A": 40, "B": 10, "C": -50}
    assert nets(play(TIE[:-1], prints_awards=False)) == {"A": -1, "B": 1, "C": 0}
    assert winners(play(f"{SHOVE} {RUN_OUT}, B muck", prints_awards=False)) == {"C"}


@pytest.mark.parametrize("steps", [f"{BLINDS} C to 6", f"{SHOVE} flop 2c7dJh", f"{SHOVE} {RUN_OUT}, B show AsAd"])
def test_the_engine_does_not_guess_a_winner(steps):
    with pytest.raises(Incomplete):
        replay(script(steps, prints_awards=False))


def test_finishing_stacks_are_audited():
    result = play(ACES_WIN[:-1], prints_awards=False, finishing_stacks=(9900, 19800, 0))
    assert (nets(result)["B"], result.payout.rake) == (98, 300)
    for wrong in [(9900, 0, 20100), (9800, 20200, 0), (9900, 20200, 0)]:
        with pytest.raises(Rejected):
            play(ACES_WIN[:-1], prints_awards=False, finishing_stacks=wrong)


def test_house_money_left_out_of_the_awards_goes_to_the_main_pots_winner():
    result = play(f"house 10, {THREE_WAY} A wins 60, B wins 60, pot 130", UNEVEN, awards_omit_house_money=True)
    assert nets(result) == {"A": 50, "B": 10, "C": -50}


def test_a_protected_player_plays_for_the_pot_so_far():
    steps = f"{BLINDS} C call 2, A call 1, B check, flop 2c7dJh, A bet 10, B protected, C call 10, turn 9s, A bet 10"
    result = play(f"{steps}, C fold, river 3d, A show KsKd, B show AsAd, B wins 6, A wins 20")
    assert nets(result) == {"A": 8, "B": 4, "C": -12}


def test_a_room_that_rounds_may_miss_by_its_margin_and_no_more():
    details = {"currency": CHIPS, "rounding": 200}
    result = replay(script(f"{THREE_WAY} A wins 62, B wins 60, C wins 49, pot 121", UNEVEN, **details))
    assert nets(result) == {"A": 40, "B": 10, "C": -50}
    assert "rounded figures are 1 off" in result.irregularities[0][1]
    assert play(f"{THREE_WAY} A wins 60, B wins 60", UNEVEN, **details)
    for awards in ("A wins 63, B wins 60", "A wins 61, C wins 60"):
        with pytest.raises(Rejected):
            replay(script(f"{THREE_WAY} {awards}", UNEVEN, **details))
