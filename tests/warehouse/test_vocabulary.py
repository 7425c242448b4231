"""Users' own stats, saved filters, the glossary, and the docs that describe them."""

import re
import shlex

import pytest
from action_lines import SEATS, hand, stored
from glossary_docs import PAGES, current

from engine.errors import RailbirdError
from railbird.stats_table import print_stats
from warehouse.filters.fields import DECISION_FIELDS, FIELDS
from warehouse.filters.saved import save_filter
from warehouse.stats.catalogue import STATS
from warehouse.stats.custom import all_stats, define_stat
from warehouse.stats.report import stats

LINES = ("CO r6 BTN c / CO b5 BTN c / / CO b50", "CO r6 BTN c / / / CO b10", "CO r6 BTN c / CO x BTN b CO f", "CO f")
OVERBET = ("--chance", "street = river and action = bet", "--taken", "bet_size > 100%")


@pytest.fixture
def db(tmp_path):
    names = ("some name", *SEATS[1:])
    return stored(tmp_path, [hand(line, "CO", at + 1, names=names) for at, line in enumerate(LINES)])


def ids(railbird, text):
    return sorted(row["hand_id"] for row in railbird("hands", "--filter", text))


def test_a_defined_stat_works_at_once_and_can_be_removed(db, railbird):
    assert railbird.run("define", "River overbet", *OVERBET).exit_code == 0
    (row,) = railbird("stats")
    assert (row["river_overbet"], row["river_overbet_taken"], row["river_overbet_chances"]) == (50, 1, 2)
    assert re.search(r"River overbet +50.0% .* 1 / 2", railbird.run("stats").output)
    assert ids(railbird, "river_overbet") == ["1"]
    assert ids(railbird, "chance(river_overbet) and not river_overbet") == ["2"]
    assert list(all_stats(db)) == [*STATS, "river_overbet"]
    assert [row["section"] for row in railbird("glossary", "overbet")] == ["own"]
    railbird.run("define", "river_overbet", "--remove")
    assert "river_overbet" not in railbird("stats")[0]


def test_a_copy_of_a_built_in_stat_agrees_with_it(db):
    define_stat(db, "mine", "street = flop and raises = 0 and initiative", "action = bet")
    define_stat(db, "too", "chance(cbet_flop)", "cbet_flop and hand >= nothing")
    for pool in (False, True):
        (row,) = stats(db, stats=["cbet_flop", "mine", "too"], pool=pool).rows
        counts = {(row[f"{name}_taken"], row[f"{name}_chances"]) for name in ("cbet_flop", "mine", "too")}
        assert counts == {(0, 0) if pool else (1, 3)}


def test_a_bad_definition_is_refused_and_changes_nothing(db):
    define_stat(db, "mine", "street = flop", "action = bet")
    before = all_stats(db)
    for name, chance, message in (
        *((name, "street = flop", "another name") for name in ("vpip", "net", "flop_hand", "not", "vpip_low")),
        ("a; drop table", "street = flop", "letters, digits"),
        ("mine", "", "needs both"),
        ("mine", "steet = flop", "did you mean street"),
        ("mine", "chance(mine)", "defined by itself"),
    ):
        with pytest.raises(RailbirdError, match=message):
            define_stat(db, name, chance, "action = bet")
    assert all_stats(db) == before


def test_saved_filters(db, railbird):
    railbird.run("filters", "Went far", "street = river or hand_id = 4")
    railbird.run("filters", "winners", 'saved "went far" and won')
    assert ids(railbird, "not went_far") == ["3"]
    assert ids(railbird, "WINNERS") == ["1", "2"]
    assert "defined by itself" in railbird.run("filters", "went far", "winners").output
    assert "did you mean winners?" in railbird.run("filters", "winers", "--remove").output
    assert [row["name"] for row in railbird("filters")] == ["Went far", "winners"]


def test_what_another_definition_uses_cannot_be_removed(db, railbird):
    railbird.run("define", "overbet", *OVERBET)
    railbird.run("filters", "big", "overbet")
    railbird.run("define", "again", "--chance", "big", "--taken", "action = bet")
    assert "the saved filter big uses it" in railbird.run("define", "overbet", "--remove").output
    assert "the stat again uses it" in railbird.run("filters", "big", "--remove").output
    assert railbird("stats")[0]["again_taken"] == 1


def test_saved_filters_cannot_multiply_without_end(db):
    save_filter(db, "f0", "cash")
    with pytest.raises(RailbirdError, match="at most 200 conditions"):
        for level in range(3):
            save_filter(db, f"f{level + 1}", " or ".join([f"f{level}"] * 9))


def test_the_table_rounds_a_rate_once_and_aligns_dates_left(tmp_path, railbird, capsys):
    rate = {"vpip": 100 * 969 / 3324, "vpip_taken": 969, "vpip_chances": 3324}
    print_stats([{"month": "2026-01", "session": "2026-01-31 12:00", "hands": 3324, **rate}], STATS)
    printed = capsys.readouterr().out
    assert "29.2%" in printed
    assert printed.startswith("Month    Session  ")
    db = stored(tmp_path, [hand(line, "CO", at + 1) for at, line in enumerate(("CO r", "CO f", "CO f"))])
    assert (stats(db).rows[0]["vpip"], railbird("stats")[0]["vpip"]) == (pytest.approx(100 / 3, abs=1e-9), 33.33)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_docs_are_current_and_their_commands_run(db, railbird, page):
    text = page.read_text(encoding="utf-8")
    assert text == current(text), "run: python tests/glossary_docs.py"
    for command in re.findall(r"(?m)^    railbird (.*)", text):
        assert railbird.run(*shlex.split(command)).exit_code == 0, command


def test_every_filter_in_the_docs_parts_the_hands_in_two(db):
    save_filter(db, "blinds", "position in (SB, BB)")
    blocks = re.findall(r"(?s)```filter\n(.*?)```", PAGES[0].read_text(encoding="utf-8"))
    examples = [field.example for field in FIELDS.values()]
    examples += [f"decision({field.example})" for field in DECISION_FIELDS.values()]
    with db.reading():
        for text in (*"".join(blocks).splitlines(), *examples):
            (row,) = stats(db, "CO", f"({text}) or not ({text})", stats=["hands"]).rows
            assert row["hands"] == len(LINES), text


def test_the_glossary_reads_in_80_columns(railbird):
    printed = railbird.run("glossary").output
    assert all(f"  {name}" in printed for name in (*STATS, *FIELDS, *DECISION_FIELDS))
    assert max(map(len, printed.splitlines())) <= 80
