"""Leaderboards, the flow of money, and settling up."""

import re
from collections import Counter
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import SAMPLES, case

from engine.games import HOLDEM, OMAHA_HI_LO
from engine.replay import replay
from parsers.writers.pokerstars import hand_text
from sample_histories.archives import hand_texts, save
from sample_histories.random_play import random_hand
from warehouse.players import home_game
from warehouse.players.flows import Seat, share_pots, share_side_bets
from warehouse.players.home_game import HOUSE, home_tables, nights, settle
from warehouse.players.transfers import fewest_transfers


@pytest.fixture
def bring(railbird, tmp_path):
    return lambda *texts: railbird("import", save(tmp_path / "hands.txt", list(texts)))


def payments(rows):
    return {(row["from"], row["to"]): row["amount"] for row in rows}


def balances(rows):
    found = Counter()
    for row in rows:
        found[row["to"]] += round(100 * row["amount"])
        found[row["from"]] -= round(100 * row["amount"])
    return found


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("side-pot", {("Cy", "Ben"): 150, ("Cy", "Ann"): 50, ("Ben", "Ann"): 50}),
        ("walk", {("Ben", "Cy"): 1}),
        ("winner-cashed-out", {("Cy", "Ann"): 100, ("Ben", "Ann"): 1, ("Ann", HOUSE): 80.26}),
        (
            "board-plays-odd-cent",  # in proportion to the awards, the $5 pot is $2.51 and $2.49
            {("Ben", "Ann"): 0.5, ("Ben", "Cy"): 0.5, ("Ann", "Cy"): 0.01, ("Ann", HOUSE): 0.12, ("Cy", HOUSE): 0.13},
        ),
    ],
)
def test_money_is_followed_pot_by_pot(railbird, bring, name, expected):
    bring(case(name))
    assert payments(railbird("settle", "--show", "flows")) == expected


def test_a_short_stack_that_ties_takes_only_half_of_the_main_pot():
    seats = [Seat(1, 50, 75, True, 0), Seat(2, 200, 375, True, 0), Seat(3, 200, 0, False, 0)]
    paid = {(payer, payee): amount for payer, payee, amount in share_pots(seats) if payer != payee}
    assert paid == {(1, 0): 25, (2, 0): 25, (0, 1): 25, (2, 1): 175}


def test_side_bets_pass_between_players_and_insurance_does_not():
    bounty = [Seat(player, 0, 0, False, outside) for player, outside in enumerate((16, -8, -8))]
    assert [each for each in share_side_bets(bounty) if each[2]] == [(1, 0, 8), (2, 0, 8)]
    assert not list(share_side_bets(bounty[:2]))


def test_without_rake_the_flows_alone_give_every_net_to_the_cent(railbird, bring):
    rng = Random(4)
    games = [(HOLDEM, "no_limit"), (OMAHA_HI_LO, "pot_limit")] * 60
    bring(*(hand_text(replay(random_hand(rng, *game, ante=rng.choice((0, 7)), runs=2))) for game in games))
    nets = railbird("sql", "select player, (sum(net) * 100)::int as net, count(*) as hands from results group by 1")
    assert max(row["hands"] for row in nets) > 60
    for part in ("flows", "transfers"):
        assert balances(railbird("settle", "--show", part)) == {row["player"]: row["net"] for row in nets}


def test_the_house_is_owed_the_rake(railbird, bring):
    bring(*hand_texts("cash", 40))
    (taken,) = railbird("sql", "select (sum(rake + fees) * 100)::int as cents from hands")
    assert taken["cents"] > 0
    assert (
        balances(railbird("settle"))[HOUSE] == balances(railbird("settle", "--show", "flows"))[HOUSE] == taken["cents"]
    )


def test_a_filter_takes_whole_hands(railbird, bring):
    bring(case("side-pot"), case("walk"))
    board = railbird("settle", "--show", "leaderboard", "--filter", "position = BTN and showdown")
    assert [(row["player"], row["net"]) for row in board] == [("Ann", 100), ("Ben", 100), ("Cy", -200)]
    said = railbird.run("settle", "--filter", "showdown").stdout
    assert re.search(r"Cy +Ann +\$100\nCy +Ben +\$100", said)
    assert "No hands match" in railbird.run("settle", "--filter", "net > 9999bb").stdout


def test_currencies_and_tournament_chips_are_kept_apart(railbird, bring):
    in_euros = case("walk").replace("$", "€").replace("USD", "EUR")
    bring(case("side-pot"), case("kicker-decides"), in_euros, *hand_texts("spins", 5))
    assert "Left out: 1 hand for EUR, 5 hands for tournament chips" in " ".join(railbird.run("settle").stdout.split())
    assert railbird("settle", "--filter", "currency = EUR") == [
        {"from": "Ben", "to": "Cy", "amount": 1, "currency": "EUR"}
    ]
    assert railbird("settle", "--filter", "tournament") == []


def test_every_room_settles_to_nothing(railbird, db):
    railbird("import", SAMPLES / "rooms")
    played = railbird("sql", "select distinct currency from hands where kind <> 'tournament'")
    assert len(played) > 2
    for row in played:
        settled = settle(db, f"currency = {row['currency']}")
        nets = [(each["player"], round(100 * each["net"])) for each in settled.leaderboard]
        assert [(player, balances(settled.transfers)[player]) for player, _ in nets] == nets


def test_a_crowd_is_not_a_home_game(railbird, bring, monkeypatch):
    monkeypatch.setattr(home_game, "MOST_PLAYERS", 2)
    bring(case("walk"))
    refused = railbird.run("settle")
    assert refused.exit_code == 1
    assert "these hands have 3 players" in refused.stderr


def test_tables_with_no_rake_and_their_nights(db, bring):
    next_week = case("walk").replace("2026/07/04", "2026/07/11")
    bring(case("side-pot"), next_week, case("board-plays-odd-cent").replace("Alder", "Birch"))
    assert [(row["table_name"], row["hands"]) for row in home_tables(db).rows] == [("Alder", 2)]
    assert [(row["started_at"].day, row["hands"]) for row in nights(db).rows] == [(11, 1), (4, 2)]


def most_circles(nets):
    """By trying every circle that the first player could be in."""
    if not nets:
        return 0
    first, *rest = nets
    return 1 + max(
        most_circles([net for at, net in enumerate(rest) if not mask >> at & 1])
        for mask in range(1 << len(rest))
        if first + sum(net for at, net in enumerate(rest) if mask >> at & 1) == 0
    )


@given(st.lists(st.integers(-9, 9), max_size=7))
def test_no_list_of_transfers_is_shorter(amounts):
    nets = {str(at): net for at, net in enumerate([*amounts, -sum(amounts)]) if net}
    transfers, left = fewest_transfers(nets), Counter(nets)
    for payer, payee, amount in transfers:
        assert nets[payer] < 0 < min(amount, nets[payee])
        left.update({payer: amount, payee: -amount})
    assert not any(left.values())
    assert len(transfers) == len(nets) - most_circles(list(nets.values()))


def test_a_big_game_needs_fewer_transfers_than_it_has_players():
    nets = {f"p{at}": at * at for at in range(1, 40)}
    assert len(fewest_transfers(nets | {"loser": -sum(nets.values())})) == 39
