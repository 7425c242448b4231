"""Heroes, aliases, removal, watching, backups and upgrades."""

import shutil
import threading
import zipfile
from pathlib import Path

import pytest
from support import CASES, SAMPLES, case

from engine.errors import Rejected
from warehouse import notes, schema, settings
from warehouse.database import open_database
from warehouse.importing import batch, rebuild, sources, watcher
from warehouse.upkeep import remove_hands

FORMAT_1 = Path(__file__).parent / "format-1.zip"


def heroless(name):
    return case(name).replace("Dealt to Ann", "Dealt to Cy [3c 3h]\nDealt to Ann")


def test_the_hero_is_asked_for_once_and_remembered(railbird, tmp_path):
    (tmp_path / "a.txt").write_text(heroless("walk"))
    assert "railbird hero" in railbird.run("import", tmp_path / "a.txt").stdout
    assert "Ann, Ben, Cy" in railbird.run("stats").stderr
    assert "now you in 1 hand" in railbird.run("hero", "Cy").stdout
    (tmp_path / "b.txt").write_text(heroless("exactly-the-pot-limit").replace("Pot Limit", "No Limit"))
    railbird("import", tmp_path / "b.txt")
    assert railbird("stats")[0]["net"] == 8
    railbird.run("hero", "Cy", "--forget")
    assert railbird.run("stats").exit_code == 1


def test_a_chosen_hero_gets_the_cards_that_a_log_gives_to_nobody(railbird, tmp_path):
    railbird("import", SAMPLES / "rooms/pokernow.csv", "--db", tmp_path / "known.duckdb")
    mine = "select hand_id, player, cards from results where is_hero order by 1"
    known = railbird("sql", mine, "--db", tmp_path / "known.duckdb")
    railbird("import", SAMPLES / "rooms/pokernow.csv")
    with open_database().writing() as con:  # as if no card shown had given the hero away
        con.run("UPDATE store.records SET context = ''; UPDATE store.meta SET value = '' WHERE name = 'derivation'")
    assert railbird("sql", mine) == []
    railbird.run("hero", known[0]["player"])
    assert railbird("sql", mine) == known
    assert all(row["cards"] for row in known)


def test_one_name_in_two_rooms_is_two_players_until_joined(railbird, tmp_path):
    elsewhere = case("kicker-decides").replace("PokerStars Hand", "PokerBros Hand")
    (tmp_path / "a.txt").write_text(case("walk") + case("board-plays-odd-cent") + elsewhere)
    railbird("import", tmp_path / "a.txt")
    assert "Ben @ PokerBros" in railbird.run("stats", "--player", "Ben").stdout
    assert railbird("stats", "--player", "Ben")[0]["hands"] == 2
    railbird.run("join", "Ben @ PokerStars", "Ben @ PokerBros")
    assert railbird("stats", "--player", "Ben")[0]["hands"] == 3
    railbird.run("join", "Ben", "--undo")
    assert railbird("stats", "--player", "Ben @ PokerBros")[0]["hands"] == 1


def test_the_watcher_takes_new_hands_and_leaves_removed_ones_out(railbird, db, tmp_path, monkeypatch):
    monkeypatch.setattr(watcher, "INTERVAL", 0.01)
    (tmp_path / "table").mkdir()
    table, stop = tmp_path / "table/a.txt", threading.Event()
    table.write_text(case("walk"))
    watching = watcher.watch_paths(db, lambda: [table.parent], stop)
    assert "imported 1 new hand" in next(watching)
    assert remove_hands(db, filter="net = 0") == 1
    table.write_text(case("walk") + case("side-pot"))
    assert "imported 1 new hand" in next(watching)
    stop.set()
    assert list(watching) == []
    assert railbird("sql", "select hand_id from store.records") == [{"hand_id": "910000000003"}]
    assert railbird("import", table)["imported"] == 1


def test_a_backup_is_whole_and_never_overwrites(railbird, tmp_path):
    railbird("import", CASES)
    copy = tmp_path / "Zoë's copy.duckdb"
    assert railbird.run("backup", copy).exit_code == 0
    assert railbird("stats", "--db", copy) == railbird("stats")
    assert "already exists" in railbird.run("backup", copy).stderr


@pytest.fixture
def next_release(monkeypatch):
    def release():
        newer = schema.versions() | {"derivation": "next"}
        monkeypatch.setattr(schema, "versions", lambda: newer)

    return release


def test_a_new_release_retries_rejected_hands_and_keeps_what_the_user_wrote(
    railbird, db, tmp_path, monkeypatch, next_release
):
    def clumsy(record, real=batch.parse):
        if record.path.endswith("walk.txt"):
            raise Rejected("not understood yet")
        return real(record)

    folder = shutil.copytree(CASES, tmp_path / "hands")
    with monkeypatch.context() as patch:
        patch.setattr(batch, "parse", clumsy)
        assert railbird("import", folder)["rejected"] == 6
    shutil.rmtree(folder)
    notes.save_hand_notes(db, "PokerStars", "910000000003", "why?", ["review"])
    settings.save(db, "filters", "late", "position = BTN")
    next_release()
    assert len(railbird("sql", "from hands")) == 15
    assert len(railbird("problems")) == 8
    assert [row["hand_id"] for row in railbird("hands", "--filter", 'tag = review and saved "late"')] == [
        "910000000003"
    ]


def test_an_interrupted_rebuild_loses_nothing(railbird, monkeypatch, next_release):
    railbird("import", CASES)
    before = railbird("stats"), railbird("problems")
    next_release()

    def interrupt(*_):
        raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr(rebuild, "store", interrupt)
        assert railbird.run("stats").exit_code
    assert (railbird("stats"), railbird("problems")) == before
    assert not list(railbird.path.parent.glob("*.rebuilding*"))


def test_a_format_1_database_opens_whole(railbird):
    with zipfile.ZipFile(FORMAT_1) as archive:
        railbird.path.write_bytes(archive.read("format-1.duckdb"))
    assert railbird("sql", "select count(*) as hands, count(distinct site) as sites from hands") == [
        {"hands": 82, "sites": 12}
    ]
    assert {problem["kind"] for problem in railbird("problems")} == {"rejected", "incomplete", "irregular"}
    db = open_database()
    assert notes.hand_notes(db, "PokerStars", "910000000003") == ("Too loose?", ["review"])
    assert notes.player_note(db, "The Blinds") == "Calls too much"
    assert railbird("stats", "--player", "The Blinds", "--filter", 'saved "walks"', "--stats", "opens")[0]["hands"] == 2
    assert railbird("sql", "select count(*) as known from tournaments where profit is not null")[0]["known"] > 0


def test_the_watcher_tries_again_a_file_that_the_client_had_locked(db, tmp_path, monkeypatch):
    monkeypatch.setattr(watcher, "INTERVAL", 0.01)
    (tmp_path / "a.txt").write_text(case("walk"))
    refusals = [PermissionError(13, "Permission denied")] * 2

    def locked_at_first(path, real=sources._open):
        if refusals:
            raise refusals.pop()
        return real(path)

    monkeypatch.setattr(sources, "_open", locked_at_first)
    stop = threading.Event()
    give_up = threading.Timer(30, stop.set)
    give_up.start()
    assert "imported 1 new hand" in next(watcher.watch_paths(db, lambda: [tmp_path / "a.txt"], stop))
    give_up.cancel()
