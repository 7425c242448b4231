"""Every stat on a hand where it is taken, one where it is passed up, and a near miss with no chance."""

import pytest
from action_lines import hand, stored

from warehouse.hands import list_hands
from warehouse.stats.catalogue import STATS
from warehouse.stats.report import stats

# Names | whose stat | taken | passed up | no chance. Three names are the fold, call and raise at the "?" of one line.
PREFLOP = """
vpip | BB | BTN r BB c | BTN c BB x | SB f
pfr | BTN | CO c BTN r | CO r BTN c | CO r200 BTN c
rfi | HJ | HJ r | HJ f | LJ c HJ r
steal | CO | CO r | CO c | HJ c CO r
steal | SB | SB r | SB f | BTN r SB r
open_limp | CO | CO c | CO r | HJ c CO c
over_limp | SB | CO c SB c | CO c SB r | SB c
isolate | BB | CO c BB r | CO c BB x | CO r BB r
limp_fold limp_call limp_raise | LJ | LJ c BTN r LJ ? | LJ r BTN r LJ ?
limp_fold limp_call limp_raise | HJ | HJ c CO r BTN r HJ ? | LJ r HJ c BTN r LJ f HJ ?
fold_to_open call_open three_bet | BTN | CO r BTN ? | HJ r CO r BTN ?
cold_call | BTN | CO r BTN c | CO r BTN r | CO c BTN c SB r CO f BTN c
squeeze | BB | CO r BTN c BB r | CO r BTN c BB c | HJ c CO r BB r
fold_to_steal call_steal three_bet_steal | BB | CO r BB ? | CO r BTN c BB ?
fold_to_steal call_steal three_bet_steal | SB | BTN r SB ? | HJ r SB ?
fold_to_steal call_steal three_bet_steal | BB | SB r BB ? | LJ c BTN r BB ?
fold_to_three_bet call_three_bet four_bet | CO | CO r BTN r CO ? | CO r BTN r SB r CO ?
fold_to_squeeze | CO | CO r BTN c BB r CO f | CO r BTN c BB r CO c | CO r BB r CO f
fold_to_any_three_bet | BB | CO r BTN r BB f | CO r BTN r BB c | CO r BB f
cold_four_bet | BB | CO r BTN r BB r | CO r BTN r BB f | CO r BB c
cold_four_bet | BTN | HJ r CO r BTN r | HJ r CO r BTN c | CO r BTN c BB r CO f BTN r
fold_to_four_bet call_four_bet five_bet | BTN | CO r BTN r CO r BTN ? | CO r BTN c SB r CO r BTN ?
saw_flop | BB | BTN r200 BB c | BTN r BB f |
wtsd | BB | BTN r200 BB c | BTN r BB c / BB b BTN f | BTN r BB f
wsd | BB | BTN r BB c | SB r BB c | BTN r BB c / BB b BTN f
wwsf | BB | BTN r BB c / BB b BTN f | BTN r BB c / BB x BTN b BB f | BTN r BB r
delayed_cbet | CO | CO r BTN c / / CO b | CO r BTN c / / CO x | CO r BTN c / CO x BTN b CO c / CO b
probe_turn | BB | BTN r BB c / / BB b | BTN r BB c / / BB x | BTN c BB x / / BB b
probe_turn | BB | CO r BB c / / BB b | CO r BB c / / BB x | SB r BB c / / SB x BB b
probe_river | BB | BTN r BB c / BB x BTN b BB c / / BB b | BTN r BB c / BB x BTN b BB c | BTN r BB c / / / BB b
cbet_turn | CO | CO r BTN c / CO b BTN c / CO b | CO r BTN c / CO b BTN c | CO r BTN c / CO b BTN r CO c / CO b
afq | CO | CO r BTN c / CO b | CO r BTN c / CO x BTN b CO f | CO r BTN c
af | CO | CO r BTN c / CO b | CO r BTN c / CO x BTN b CO c | CO r BTN c / CO x BTN b CO f
"""
# OOP: the CO has raised and bet every street so far, and the BTN called. IP: the BTN has, and the BB called.
# LIMPED: the same two, with no bet so far.
EACH_STREET = """
cbet_@ | BTN | IP BB x BTN b | IP BB x BTN x | IP BB b BTN r
fold_to_cbet_@ call_cbet_@ raise_cbet_@ | BB | IP BB x BTN b BB ? | LIMPED BB x BTN b BB ?
fold_cbet_to_raise_@ | CO | OOP CO b BTN r CO f | OOP CO b BTN r CO c | OOP CO x BTN b CO r BTN r CO f
donk_@ | BB | IP BB b | IP BB x | LIMPED BB b
fold_to_donk_@ | BTN | IP BB b BTN f | IP BB b BTN c | IP BB x BTN b BB r BTN f
float_@ | BTN | OOP CO x BTN b | OOP CO x BTN x | IP BB x BTN b
check_raise_@ | BB | IP BB x BTN b BB r | IP BB x BTN b BB c | IP BB b BTN r BB r
fold_to_check_raise_@ | BTN | IP BB x BTN b BB r BTN f | IP BB x BTN b BB r BTN c | IP BB b BTN r BB r BTN f
bet_@ | BTN | LIMPED BB x BTN b | LIMPED BB x BTN x | LIMPED BB b BTN r
fold_to_bet_@ | BB | LIMPED BB x BTN b BB f | LIMPED BB x BTN b BB c | LIMPED BB b BTN r BB f
afq_@ | BB | LIMPED BB b | LIMPED BB x BTN b BB c | LIMPED BB x BTN x
"""


def on_street(table, street, earlier):
    for word, preflop, bets in (
        ("OOP", "CO r BTN c /", " CO b BTN c /"),
        ("IP", "BTN r BB c /", " BB x BTN b BB c /"),
        ("LIMPED", "BTN c BB x /", " /"),
    ):
        table = table.replace(word, preflop + bets * earlier)
    return table.replace("@", street)


def cases():
    tables = [PREFLOP, *(on_street(EACH_STREET, street, at) for at, street in enumerate(("flop", "turn", "river")))]
    for row in filter(None, "".join(tables).splitlines()):
        names, seat, *lines = (cell.strip() for cell in row.split("|"))
        if " " not in names:
            yield names, seat, lines
            continue
        for name, move, other in zip(names.split(), "fcr", "crf", strict=True):
            yield name, seat, [lines[0].replace("?", move), lines[0].replace("?", other), lines[1].replace("?", move)]


CASES = list(cases())
HANDS = list(dict.fromkeys((line, seat) for _, seat, lines in CASES for line in lines if line))


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    """An hour apart, so that a report by session has a row for each."""
    hands = [hand(line, seat, number + 1, 3600 * (500_000 + number)) for number, (line, seat) in enumerate(HANDS)]
    db = stored(tmp_path_factory.mktemp("stats"), hands)
    return db, dict(zip(HANDS, stats(db, by=["session"]).rows, strict=True))


def test_every_stat_has_a_row():
    assert {name for name, _, _ in CASES} == set(STATS)
    assert [name for name, _, lines in CASES if not all(lines)] == ["saw_flop"]  # every hand is a chance


@pytest.mark.parametrize(("name", "seat", "lines"), CASES, ids=[name for name, _, _ in CASES])
def test_taken_passed_up_and_no_chance(played, name, seat, lines):
    rows = [played[1][line, seat] for line in lines if line]
    assert [(row[f"{name}_taken"], row[f"{name}_chances"]) for row in rows] == [(1, 1), (0, 1), (0, 0)][: len(rows)]


def test_a_stat_as_a_filter_matches_the_hands_that_it_counts(played):
    db, rows = played
    with db.reading():
        for name in list(STATS)[::6]:
            for text, column in ((name, "taken"), (f"decision(chance({name}))", "chances")):
                counted = [str(at + 1) for at, row in enumerate(rows.values()) if row[f"{name}_{column}"]]
                if column == "taken" or STATS[name].counts != "result":
                    assert [row["hand_id"] for row in list_hands(db, None, text, "oldest", None).rows] == counted


def test_a_straddle_is_a_blind(tmp_path):
    db = stored(tmp_path, [hand("BTN r LJ c", "LJ", 1, straddle=True), hand("CO c BB c LJ x", "LJ", 2, straddle=True)])
    (straddler,), (big_blind,) = stats(db).rows, stats(db, "BB").rows
    assert (straddler["call_steal_taken"], straddler["cold_call_chances"], straddler["over_limp_chances"]) == (1, 0, 0)
    assert (big_blind["over_limp_taken"], big_blind["over_limp_chances"]) == (1, 1)


def test_a_rate_counts_a_hand_once_and_aggression_counts_every_action(tmp_path):
    db = stored(tmp_path, [hand("CO r BTN r CO r BTN c / CO b BTN r CO c / CO b BTN c / CO b", "CO")])
    (row,) = stats(db).rows
    assert (row["pfr_taken"], row["pfr_chances"], row["af"], row["afq"]) == (1, 1, 3, 75)
