"""What the pages' controls do, with no browser."""

import re
from html import unescape

import pytest

from dashboards.drawing.grid import CELLS
from dashboards.pages.postflop import SPLITS
from dashboards.shell.filter_help import EXAMPLES
from sample_histories import DEMO, HERO
from sample_histories.archives import save
from warehouse.filters.saved import saved_filters
from warehouse.folders import remember_folder, remembered_folders, usual_folders
from warehouse.survey import check_filter, turn_of


@pytest.fixture
def played(db, railbird, cash_hands, tmp_path):
    railbird("import", save(tmp_path / "hands.txt", cash_hands))
    return db


def labelled(widgets, label):
    return next(widget for widget in widgets if widget.label == label)


def test_the_hero_is_asked_for_once(app, db, railbird, cash_hands, tmp_path):
    railbird("import", save(tmp_path / "a.txt", [re.sub(r"Dealt to .*\n", "", text) for text in cash_hands[:20]]))
    shown = app(db, "overview")
    shown.selectbox("hero").select(HERO).run()
    shown.press("This is me")
    assert "Hands 20 " in shown.words
    assert "Which player" not in app(db, "importing").words


def test_a_filter_is_saved_with_its_controls_and_used_again(app, played, railbird):
    shown = app(played, "overview", position="BTN", filter="vpip or pfr")
    shown.text_input("filter_name").input("button")
    shown.press("Save")
    assert saved_filters(played) == {"button": "position = BTN and (vpip or pfr)"}
    shown.press("Clear")
    assert "Hands 300 " in shown.words
    shown.press("button")
    assert f"Hands {railbird('stats', '--filter', 'position = BTN and vpip')[0]['hands']} " in shown.words


def test_every_period_is_a_valid_filter(app, played):
    shown = app(played, "hands")
    for period in shown.selectbox("period").options:
        shown.selectbox("period").select(period).run()
        assert not shown.error and not shown.exception and not shown.code


def test_an_unknown_player_gets_near_names(app, played):
    assert f"did you mean {HERO}" in app(played, "overview", player=HERO[:-1]).words


def test_the_grid_has_suited_hands_above_the_pairs(app, played, railbird):
    assert (CELLS[0], CELLS[1], CELLS[13], CELLS[-1], len(set(CELLS))) == ("AA", "AKs", "AKo", "22", 169)
    shown = app(played, "ranges")
    labelled(shown.get("button_group"), "Show").set_value("Profit").run()
    best = max(railbird("stats", "--by", "starting_hand", "--filter", "vpip"), key=lambda row: row["net"])
    assert f"{best['starting_hand']} {best['bb100'] * best['hands'] / 100:+,.0f} " in shown.words


def test_every_postflop_split_has_rows(app, played):
    shown = app(played, "postflop")
    labelled(shown.get("button_group"), "Street").set_value("Turn")
    for split in SPLITS:
        labelled(shown.get("button_group"), "By").set_value(split).run()
        assert not shown.exception and not shown.error
        assert any(opening.filter for opening in shown.openings)


def test_sql_shows_text_as_text_and_only_reads(app, played):
    shown = app(played, "explore", {"explore": "SQL", "query": "select '<b>x</b>' as name, hand_id from hands limit 2"})
    assert "&lt;b&gt;x&lt;/b&gt;" in shown.html
    assert len({opening.hand_id for opening in shown.openings}) == 2
    assert "only reads" in app(played, "explore", {"explore": "SQL", "query": "drop view hands"}).words


def test_the_example_query_lists_hands_that_open(app, played):
    assert len({each.hand_id for each in app(played, "explore", {"explore": "SQL"}).openings}) == 20


def test_every_filter_that_the_help_shows_can_be_typed(app, played):
    looked_up = re.findall("<code>(.*?)</code>", app(played, "hands", {"word": "draw"}).html)
    assert "flop.draw = flush_draw" in looked_up
    with played.reading():
        for text in (*map(unescape, looked_up), *re.findall(r"\| `(.*)` \|", EXAMPLES)):
            check_filter(played, None, text.replace("some name", HERO))


def test_a_chosen_player_takes_the_heros_seat_in_the_replayer(played, railbird):
    query = "select hand_id, player from results where position = 'SB' and not is_hero limit 1"
    (seat,) = railbird("sql", query)
    assert turn_of(played, seat["player"], "PokerStars", seat["hand_id"]) == 0


def test_a_clients_folder_is_offered_until_it_is_remembered(app, db, tmp_path, monkeypatch):
    monkeypatch.setenv("LOCALAPPDATA", str(tmp_path))
    folder = tmp_path / "PokerStars.ES" / "HandHistory"
    folder.mkdir(parents=True)
    assert usual_folders()[folder] == "PokerStars"
    assert "Import and watch" in [button.label for button in app(db, "importing").button]
    remember_folder(db, folder, True)
    shown = app(db, "importing")
    assert "Import and watch" not in [button.label for button in shown.button]
    shown.toggle[0].set_value(False).run()
    assert remembered_folders(db) == {folder: False}
    shown.press("Forget")
    assert remembered_folders(db) == {}


def test_summaries_alone_give_tournament_results(app, db, railbird):
    railbird("import", DEMO / "spin-summary.txt")
    assert "Summaries, but no hands yet" in app(db, "overview").words
    assert "Profit +$10 on $5 paid" in app(db, "tournaments").words
    assert not app(db, "players").error
    sharing = app(db, "share")
    sharing.press("Make the report")
    assert sharing.get("download_button")
