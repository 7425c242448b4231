"""The Tournaments page, on one simulated spin."""

from sample_histories import DEMO
from warehouse.hands import list_hands

SPIN = (DEMO / "spin.txt", DEMO / "spin-summary.txt")


def test_the_figures_are_the_reports_and_open_its_hands(app, railbird, db):
    hands = railbird("import", *SPIN)["imported"]
    (row,) = railbird("tournaments")
    page = app(db, "tournaments")
    assert f"ROI {row['roi']:+.1f}%" in page.words
    assert "1 of 1 adjusted" in page.words
    assert len(list_hands(db, filter=page.openings[0].filter, limit=None).rows) == hands
    page.press("Open its hands")
    assert f"1 of {hands} hands" in page.words


def test_each_tab(app, railbird, db):
    railbird("import", *SPIN)
    for tab, words in {"Groups": "Spin", "Finishes": "By place", "By stack depth": "Effective stack"}.items():
        assert words in app(db, "tournaments", state={"tournament-tabs": tab}).words


def test_no_tournament_matches(app, railbird, db):
    railbird("import", *SPIN)
    assert "No tournaments match" in app(db, "tournaments", filter="cash").words


def test_one_type_and_one_currency_at_a_time(app, railbird, db, tmp_path):
    told = SPIN[1].read_text(encoding="utf-8")
    euros = told.replace("#7", "#8").replace("$", "€").replace("USD", "EUR")
    larger = told.replace("#7", "#9").replace("3 players", "6 players")
    (tmp_path / "more.txt").write_text(euros + larger, encoding="utf-8")
    railbird("import", *SPIN, tmp_path / "more.txt")
    assert "Tournaments 2 " in app(db, "tournaments").words
    assert "Tournaments 1 " in app(db, "tournaments", state={"tournament-type": "sit-and-go"}).words
    words = app(db, "tournaments", state={"tournament-currency": "EUR"}).words
    assert "€" in words
    assert "$" not in words
