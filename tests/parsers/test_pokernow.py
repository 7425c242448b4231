import csv
import io
import json
from datetime import datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import SAMPLES, hero, nets, played, refused

from engine.replay import Replay
from parsers.formats import UnreadableFile
from parsers.reading import audit, read
from parsers.splitting import split

LOG = (SAMPLES / "rooms/pokernow.csv").read_text(encoding="utf-8")
EXPORT = (SAMPLES / "rooms/pokernow.json").read_text(encoding="utf-8")
ROWS = list(csv.reader(io.StringIO(LOG)))[1:]
ANN, BO, CY = '"Ann @ a1"', '"Bo @ b2"', '"Cy @ c3"'
BLINDS = [f"{BO} posts a small blind of 5", f"{CY} posts a big blind of 10"]
STEAL = [*BLINDS, f"{ANN} raises to 30", f"{BO} folds", f"{CY} folds", f"Uncalled bet of 20 returned to {ANN}"]
STEAL += [f"{ANN} collected 25 from pot"]


def sheet(rows, header=("entry", "at", "order"), **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows([header, *rows])
    return text.getvalue()


def hand(play, after=(), number=1, stacks=f"#1 {ANN} (200) | #2 {BO} (200) | #3 {CY} (200)", start=None):
    start = start or f"(id: h{number})  No Limit Texas Hold'em (dealer: {ANN})"
    ending = f"-- ending hand #{number} --"
    return [f"-- starting hand #{number} {start} --", f"Player stacks: {stacks}", *play, ending, *after]


def log(entries):
    return sheet([(entry, "2025-02-01T20:00:00.000Z", 173844000000000 + at) for at, entry in enumerate(entries)][::-1])


def results(text):
    return [(each.hand.hand_id, each.hand.played_at // 60, nets(each), hero(each)) for each in read(text)]


def respelt(spelling):
    return [(entry, datetime.fromisoformat(at).strftime(spelling), order) for entry, at, order in ROWS]


def rounded(rows):
    return [(entry, at, "1.74112E+14") for entry, at, _ in rows]


def test_the_sample_log():
    first, run_twice, bomb_pot = read(LOG, r"C:\Downloads\poker_now_log_pglTuesday (2).csv")
    assert nets(first) == {"Wren": 1.75, "Ilse": -0.25, "Otto, Jr": -1.5}
    assert nets(run_twice) == {"Wren": 0.5, "Ilse": -1, "Otto, Jr": 0.5}
    assert nets(bomb_pot) == {"Wren": -2, "Ilse": 4, "Otto, Jr": -2}
    assert (first.hand.hand_id, first.hand.table, first.hand.played_at) == ("smpl4hw01kqa", "pglTuesday", 1741118428)
    assert first.hand.accounts == ["Wq4nB7xLp0", "k2-Tz8Hd_c", "9RmV3sYa1e"]
    assert (hero(first), first.deal.holes[first.hero]) == ("Wren", ("As", "Ts"))
    assert [len(each.deal.boards) for each in (run_twice, bomb_pot)] == [2, 2]
    assert (bomb_pot.hand.stakes.big_blind, bomb_pot.hand.stakes.game.name) == (50, "omaha")
    assert all(decision.street for decision in bomb_pot.decisions)


@pytest.mark.parametrize(
    "text",
    [
        sheet(ROWS, delimiter=";"),
        sheet(ROWS, delimiter="\t", quoting=csv.QUOTE_ALL),
        "Tuesday game\n\n" + sheet([row for each in ROWS for row in (each, ("", "", ""))]),
        sheet([row[::-1] for row in ROWS], ("Order", "At", "Entry")),
        sheet(sorted(ROWS)),
        sheet(ROWS + ROWS),
        sheet(rounded(ROWS)),
        sheet(rounded(ROWS[::-1])),
        sheet(rounded(sorted(ROWS, key=lambda row: row[1]))),
        sheet(respelt("%m/%d/%Y %H:%M")),
        sheet(rounded(respelt("%d %b %Y %I:%M %p"))),
        sheet([[",".join(row)] for row in ROWS]),
        LOG.replace('\n"""', '\n""'),
        sheet(list(csv.reader(io.StringIO(LOG.replace('\n"""', '\n""'))))[1:], delimiter=";"),
        "".join(f"  {line} \r\n" for line in LOG.splitlines()),
    ],
    ids=lambda _: "",
)
def test_a_saved_copy_reads_like_the_download(text):
    assert results(text) == results(LOG)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (sheet(rounded(respelt("%m/%d/%Y %H:%M"))), "the day or the month first"),
        (sheet(rounded(sorted(ROWS))), "out of order"),
        (LOG.encode("cp1252", "replace").decode("cp1252"), "suits of the cards were lost"),
    ],
    ids=["dates", "order", "encoding"],
)
def test_a_spoilt_copy_names_the_cause(text, cause):
    with pytest.raises(UnreadableFile, match=cause):
        list(read(text))


def test_a_problem_points_to_its_row():
    entry = "calls 1.50"
    for text in (LOG, sheet(ROWS[::-1])):
        for wrong in ("calls 1.40", "juggles 1.50"):
            problem = next(read(text.replace(entry, wrong)))
            assert problem.kind == "rejected"
            assert entry in text.splitlines()[problem.line - 1]


def test_a_hero_who_never_shows_is_left_to_the_user():
    (record,) = split(log(hand(["Your hand is 9♣, 9♦", *STEAL])), "log.csv")
    assert (record.context, hero(audit(record))) == ("", None)
    chosen = audit(record._replace(context="b2"))
    assert (hero(chosen), chosen.deal.holes[chosen.hero]) == ("Bo", ("9c", "9d"))


def test_the_hero_is_the_one_player_who_shows_no_other_cards():
    text = log(hand(["Your hand is 9♣, 9♦", *STEAL], [f"{ANN} shows a 2♠.", f"{CY} shows a 3♠, 4♠."]))
    assert hero(played(text)) == "Bo"


def test_choosing_the_wrong_hero_loses_no_hand():
    (record,) = split(log(hand(["Your hand is 9♣, 9♦", *STEAL], [f"{ANN} shows a 9♣, 9♦."])), "log.csv")
    assert record.context == "a1"
    assert nets(audit(record._replace(context="b2")))["Ann"] == 15


def test_players_are_known_by_id_through_new_names_and_logins():
    play = [entry.replace(ANN, '"folds @ z9"') for entry in STEAL[2:]]
    login = 'The player "folds @ z9" changed the ID from a1 to z9 because authenticated login.'
    stacks = f'#1 {ANN} (200) | #2 "Ann @ b2" (200) | #3 {CY} (200)'
    replay = played(log(hand([*BLINDS, login, *play], stacks=stacks)))
    assert replay.net == [-500, -1000, 1500]


def test_a_missing_small_blind_is_dead_and_a_missed_big_blind_is_live():
    play = [*BLINDS, f"{ANN} posts a missing small blind of 5", f"{ANN} posts a missed big blind of 10"]
    play += [f"{ANN} checks", f"{BO} folds", f"{CY} raises to 40", f"{ANN} folds"]
    play += [f"Uncalled bet of 30 returned to {CY}", f"{CY} collected 30 from pot"]
    assert nets(played(log(hand(play)))) == {"Ann": -15, "Bo": -5, "Cy": 20}


def test_a_dead_button_is_before_the_blinds():
    replay = played(log(hand(STEAL, start="(id: h1)  (No Limit Texas Hold'em) (dead button)")))
    assert replay.table.names == ("Bo", "Cy", "Ann")


def test_a_short_big_blind_keeps_the_stakes():
    play = [BLINDS[0], f"{CY} posts a big blind of 4 and go all in", f"{ANN} folds", f"{BO} folds"]
    play += [f"Uncalled bet of 1 returned to {BO}", f"{CY} collected 8 from pot"]
    short = hand(play, number=2, stacks=f"#1 {ANN} (215) | #2 {BO} (195) | #3 {CY} (4)")
    _, replay = read(log(hand(STEAL) + short))
    assert (replay.hand.stakes.big_blind, nets(replay)["Cy"]) == (1000, 4)


def test_bounties_and_penalties_after_the_hand_count():
    bounty = [f"{payer} paid 8 for the 7-2 bounty to {ANN}" for payer in (BO, CY)]
    collected = f"{ANN} collected 16 from the 7-2 bounty"
    assert nets(played(log(hand(STEAL, [*bounty, collected])))) == {"Ann": 31, "Bo": -13, "Cy": -18}
    assert "not what the others paid" in refused(log(hand(STEAL, [bounty[0], collected]))).message
    penalty = f"{CY} paid 3 each to {ANN}, {BO} as the Nit penalty."
    assert nets(played(log(hand(STEAL, [penalty])))) == {"Ann": 18, "Bo": -2, "Cy": -16}


def test_a_tournament_is_played_for_chips():
    replay = played(log([f"The player {ANN} is in the tournament with a stack of 200.", *hand(STEAL)]))
    assert (replay.hand.tournament.id, replay.hand.stakes.currency) == ("h1", "chips")


def walks(big_blinds, first_stack=2000, after=()):
    stacks = f"#1 {ANN} ({first_stack}) | #2 {BO} (2000) | #3 {CY} (2000)"
    entries = []
    for number, blind in enumerate(big_blinds, 1):
        play = [BLINDS[0], f"{CY} posts a big blind of {blind}", f"{ANN} folds", f"{BO} folds"]
        play += [f"Uncalled bet of {blind - 5} returned to {CY}", f"{CY} collected 10 from pot"]
        entries += hand(play, after, number, stacks)
    return log(entries)


CLIMB = [10, 10, 20, 30, 50, 80]


@pytest.mark.parametrize(
    ("text", "currency"),
    [
        (walks(CLIMB), "chips"),
        (walks(CLIMB, after=['The player "Di @ d4" quits the game with a stack of 0.']), "chips"),
        (walks(CLIMB, after=['The player "Di @ d4" quits the game with a stack of 350.']), "play"),
        (walks(CLIMB, first_stack=1500), "play"),
        (walks(CLIMB[:-1]), "play"),
        (walks([*CLIMB, 20]), "play"),
    ],
    ids=["climbing", "knocked out", "cashed out", "uneven stacks", "few levels", "lowered"],
)
def test_climbing_blinds_and_equal_stacks_make_a_tournament(text, currency):
    assert {each.hand.stakes.currency for each in read(text)} == {currency}


def test_the_export_of_such_a_game_is_a_tournament_too():
    export = json.loads(EXPORT)
    players = [player | {"stack": 200_000} for player in export["hands"][0]["players"]]
    hands = []
    for number, blind in enumerate(CLIMB):
        walk = json.loads(exported((3, 4, 5), (2, 7, blind), (11, 1), (11, 4), (16, 7, blind - 5), (10, 7, 10)))
        hands.append(walk["hands"][0] | {"id": f"h{number}", "smallBlind": 5, "bigBlind": blind, "players": players})
    replays = list(read(json.dumps(export | {"hands": hands})))
    assert [(each.hand.tournament.id, each.hand.stakes.currency) for each in replays] == [("h0", "chips")] * 6


def test_joined_exports_keep_their_own_games():
    text = EXPORT + EXPORT.replace("pglSampleTuesday", "pglFriday")
    assert [each.hand.table for each in read(text)] == ["pglSampleTuesday"] * 2 + ["pglFriday"] * 2
    first, _, third, _ = split(text, "")
    assert third.line == first.line + EXPORT.count("\n")


@pytest.mark.parametrize("lost", [3, 18, 30, 50])
def test_a_download_that_broke_off_costs_only_its_oldest_hand(lost):
    cut, whole = read(log(hand(STEAL) + hand(STEAL, number=2))[:-lost])
    assert (cut.kind, whole.hand.hand_id) == ("incomplete", "h2")


def test_an_old_log_gives_a_hand_one_id_as_it_grows():
    entries = hand(STEAL, start=f"(No Limit Texas Hold'em) (dealer: {ANN})")
    early = refused(log(entries[:5]))
    assert (early.kind, early.hand_id) == ("incomplete", played(log(entries)).hand.hand_id)


def test_a_log_that_begins_in_mid_hand_says_so():
    cut, whole = read(log(hand(STEAL)[4:] + hand(STEAL, number=2)))
    assert (cut.kind, whole.hand.hand_id) == ("incomplete", "h2")


def test_the_export_agrees_with_the_log():
    first, second = read(EXPORT.replace("smpl5jx01tdd", "smpl4hw01kqa"))
    logged = next(read(LOG))
    assert (first.hand.hand_id, first.hand.accounts) == (logged.hand.hand_id, logged.hand.accounts)
    assert (first.table.decisions, first.net, first.hero) == (logged.table.decisions, logged.net, logged.hero)
    assert (first.hand.table, second.deal.holes) == ("pglSampleTuesday", [(), ("9c", "4h"), ("Jd",)])


def exported(*payloads, **fields):
    export = json.loads(EXPORT)
    events = [{"payload": dict(zip(("type", "seat", "value"), each, strict=False))} for each in payloads]
    return json.dumps(export | {"hands": [export["hands"][0] | fields | {"events": events}]}, indent=1)


@pytest.mark.parametrize(
    ("posts", "fields", "paid"),
    [([(6, 1, 100)], {}, -1), ([(5, 1, 25), (4, 1, 50)], {}, -0.75), ([], {"ante": 10}, -0.1)],
)
def test_forced_bets_in_the_export(posts, fields, paid):
    pot = 525 + 3 * fields.get("ante", 0) + sum(post[2] for post in posts)
    play = (
        [(11, 4), (8, 7, 500), (11, 1)] if paid == -1 else [(0, 1) if posts else (11, 1), (11, 4), (8, 7, 500), (11, 1)]
    )
    (replay,) = read(exported((3, 4, 25), (2, 7, 50), *posts, *play, (10, 7, pot), **fields))
    assert nets(replay)["Wren"] == paid


def test_an_unknown_event_with_money_is_refused_at_its_line():
    text = exported((3, 4, 25), (2, 7, 50), (77, 1, 5))
    problem = refused(text)
    assert "event 77" in problem.message
    assert '"type": 77' in text.splitlines()[problem.line]


def test_an_export_cut_short_keeps_its_whole_hands():
    whole, cut = read(EXPORT[:-300])
    assert (isinstance(whole, Replay), cut.kind, cut.hand_id) == (True, "incomplete", "smpl5jx02pve")


@settings(max_examples=30, derandomize=True, deadline=None)
@given(st.permutations(ROWS))
def test_the_order_column_undoes_any_sorting(rows):
    assert results(sheet(rows)) == results(LOG)
