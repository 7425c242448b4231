"""Heroes, joined names, notes and removed hands, taken together; and the copy of them all."""

import duckdb
import pytest
from support import case

from sample_histories.archives import hand_texts, save
from warehouse import heroes, notes
from warehouse.importing import pipeline
from warehouse.upkeep import remove_hands

WALK, SIDE_POT = ("PokerStars", "910000000006"), ("PokerStars", "910000000003")


def elsewhere(name, room="PokerBros"):
    return case(name).replace("PokerStars Hand", f"{room} Hand")


@pytest.fixture
def two_rooms(railbird, tmp_path):
    file = save(tmp_path / "a.txt", [case("walk"), case("side-pot"), elsewhere("kicker-decides")])
    railbird("import", file)
    return file


def people(railbird):
    return {row["player"]: row["hands"] for row in railbird("players")}


def test_a_lasting_change_never_guesses_among_namesakes(railbird, two_rooms):
    for words in (["join", "Ben", "Cy @ PokerStars"], ["hero", "Ben"]):
        assert "could be Ben @ PokerStars or Ben @ PokerBros" in railbird.run(*words).stderr
    assert "did you mean Ben @ PokerStars, Ben @ PokerBros" in railbird.run("stats", "--player", "BENN").stderr
    assert "no players are joined" in railbird.run("join", "Ben @ PokerBros", "--undo").stderr
    assert "never chose" in railbird.run("hero", "Ann @ PokerStars", "--forget").stderr


def test_two_groups_joined_under_one_name_do_not_merge(railbird, two_rooms):
    railbird.run("join", "Ben @ PokerStars", "Ben @ PokerBros", "--as", "Pal")
    assert "other players are joined" in railbird.run("join", "Ann @ PokerStars", "--as", "Pal").stderr
    assert people(railbird)["Pal"] == 3


def test_parting_reaches_a_name_whose_hands_are_removed(railbird, db, two_rooms):
    railbird.run("join", "Ben @ PokerStars", "Ben @ PokerBros", "--as", "Pal")
    assert remove_hands(db, filter="site = PokerBros") == 1
    railbird.run("join", "Pal", "--undo")
    railbird("import", two_rooms)
    assert people(railbird)["Ben @ PokerBros"] == 1


def test_notes_outlive_a_removal(railbird, db, two_rooms):
    notes.save_hand_notes(db, *WALK, "dull", ["walks"])
    notes.save_hand_notes(db, *SIDE_POT, "why?", ["review"])
    notes.save_player_note(db, "Ben @ PokerStars", "Calls too much")
    assert remove_hands(db, filter="tag = review") == 1
    assert (notes.hand_notes(db, *WALK), notes.all_tags(db)) == (("dull", ["walks"]), ["walks"])
    assert remove_hands(db) == 2
    assert railbird("import", two_rooms)["imported"] == 3
    assert (notes.hand_notes(db, *SIDE_POT), notes.all_tags(db)) == (("why?", ["review"]), ["review", "walks"])
    assert notes.player_note(db, "Ben @ PokerStars") == "Calls too much"


def test_removing_nothing_leaves_files_known(railbird, db, two_rooms):
    assert remove_hands(db, filter="net > 9999bb") == 0
    assert railbird("sql", "select bool_or(pruned) as pruned from store.blocks") == [{"pruned": False}]


@pytest.mark.parametrize("chosen", [True, False])
def test_choosing_a_hero_can_be_stopped_and_finished(railbird, db, tmp_path, monkeypatch, chosen):
    walk = case("walk").replace("Dealt to Ann", "Dealt to Cy [3c 3h]\nDealt to Ann")
    railbird("import", save(tmp_path / "a.txt", [walk.replace("Hand #91", f"Hand #{n}") for n in range(10, 15)]))
    if not chosen:
        heroes.choose_hero(db, "Cy")
    monkeypatch.setattr(heroes, "JOB", 2)
    monkeypatch.setattr(pipeline, "COMMIT_RECORDS", 2)

    def interrupt(*_):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        heroes.choose_hero(db, "Cy", chosen, interrupt)
    mine = "select count(distinct hand_id) as hands, count(*) filter (is_hero) as mine from results"
    assert railbird("sql", mine) == [{"hands": 5, "mine": 2 if chosen else 3}]
    assert heroes.choose_hero(db, "Cy", chosen) == 3
    assert railbird("sql", mine) == [{"hands": 5, "mine": 5 if chosen else 0}]


def test_a_backup_keeps_the_text_compressed_and_leaves_no_draft(railbird, tmp_path):
    railbird("import", save(tmp_path / "a.txt", hand_texts("cash", 100, seed=1)))
    (tmp_path / "safe").mkdir()
    railbird.run("backup", tmp_path / "safe/copy.duckdb")
    (copy,) = (tmp_path / "safe").iterdir()
    stored = "FROM pragma_storage_info('store.records') WHERE column_name = 'text' AND segment_type = 'VARCHAR'"
    with duckdb.connect(copy, read_only=True) as duck:
        assert duck.sql(f"SELECT DISTINCT compression {stored}").fetchall() == [("ZSTD",)]
