"""Every page in the navigation, in every awkward state."""

import re

import pytest

from dashboards.drawing.wording import value
from dashboards.shell.navigation import PAGES
from sample_histories import DEMO, HERO
from sample_histories.archives import hand_texts, save
from warehouse.database import open_database
from warehouse.filters import combine
from warehouse.hands import list_hands
from warehouse.importing.pipeline import import_paths
from warehouse.stats.report import stats

every_page = pytest.mark.parametrize("each", PAGES, ids=lambda each: each.module)


@pytest.fixture(scope="module")
def databases(tmp_path_factory, cash_hands):
    in_euros = [text.replace("$", "€").replace("USD", "EUR") for text in cash_hands[20:40]]
    states = {
        "empty": [],
        "one hand": cash_hands[:1],
        "tournaments only": list(hand_texts("spins", 30)),
        "several currencies": cash_hands[:20] + in_euros,
        "no hero": [re.sub(r"Dealt to .*\n", "", text) for text in cash_hands[:20]],
        "cash and tournaments": [*cash_hands, *hand_texts("spins", 30)],
    }
    made = {}
    for state, texts in states.items():
        folder = tmp_path_factory.mktemp("state")
        made[state] = open_database(folder / "hands.duckdb")
        import_paths(made[state], [save(folder / "hands.txt", texts)])
    made["every room"] = open_database(tmp_path_factory.mktemp("state") / "hands.duckdb")
    import_paths(made["every room"], [DEMO.with_name("rooms")])
    return made


@every_page
@pytest.mark.parametrize("state", ["one hand", "tournaments only", "several currencies", "every room"])
def test_a_page_copes(app, databases, each, state):
    shown = app(databases[state], each.module)
    assert not shown.error
    assert "<b><b>" not in shown.html
    assert not re.search(r"\b(nan|None(?! of)|inf)\b|\d\.\d{4}|[a-z]_[a-z]+_[a-z]", shown.words)


@every_page
def test_an_empty_database_explains_how_to_get_hands(app, databases, each):
    shown = app(databases["empty"], each.module)
    assert any("PokerCraft" in text.value for text in shown.markdown)
    assert each.needs == "nothing" or "Try the demo first" in [button.label for button in shown.button]


@every_page
def test_no_matching_hands(app, databases, each):
    shown = app(databases["one hand"], each.module, filter="net > 9999bb")
    assert not shown.error
    assert each.needs not in ("game", "hands") or "No hands match" in shown.words


@every_page
def test_no_hero(app, databases, each):
    shown = app(databases["no hero"], each.module)
    assert each.needs == "database" or "Which player is you?" in shown.words
    assert not app(databases["no hero"], each.module, player=HERO).error


@pytest.mark.parametrize("tab", ["By month", "Two periods", "Variance and bankroll"])
@pytest.mark.parametrize("state", ["one hand", "several currencies", "cash and tournaments"])
def test_the_overviews_tabs_cope(app, databases, state, tab):
    shown = app(databases[state], "overview", {"overview": tab})
    expected = {"By month": "2026-01", "Two periods": "Second period"}.get(tab)
    assert (expected or ("Worst downswing" if "cash" in state else "needs at least")) in shown.words


def test_amounts_in_different_currencies_are_not_added(app, databases):
    db = databases["several currencies"]
    euros, dollars = stats(db, by=["currency"], stats=["net", "bb100"]).rows
    blinds = (euros["bb100"] + dollars["bb100"]) * 20 / 100
    shown = app(db, "overview")
    assert f"Net {blinds:+,.0f} bb {value(euros, 'net')}, {value(dollars, 'net')} " in shown.words
    next(each for each in shown.button_group if each.label == "Unit").set_value("EUR only").run()
    assert f"Hands 20 Net {value(euros, 'net')} " in shown.words


@pytest.mark.parametrize("module", ["overview", "positions", "postflop"])
def test_chips_of_different_levels_are_added_as_big_blinds(app, databases, module):
    words = app(databases["tournaments only"], module).words
    assert re.search(r"[+-][\d,]+ bb ", words)
    assert "Rake" not in words


def test_all_in_luck_opens_the_all_ins_that_it_counts(app, databases):
    db = databases["tournaments only"]
    shown = app(db, "overview")
    (opening,) = (each for each in shown.openings if each.title.startswith("All-ins"))
    count = len(list_hands(db, filter=opening.filter).rows)
    assert f" in {count} all-ins " in shown.words
    assert count < len(list_hands(db, filter="all_in").rows)


def test_a_page_says_which_games_it_leaves_out(app, databases):
    words = app(databases["cash and tournaments"], "overview").words
    assert "Hands 300 " in words
    assert "Left out: 30 no-limit Hold'em tournament hands" in words
    assert "Hands 30 " in app(databases["cash and tournaments"], "overview", game="No-limit Hold'em tournament").words


def test_every_rate_on_the_positions_page_opens_its_chances(app, databases):
    db = databases["cash and tournaments"]
    openings = {each.title: each for each in app(db, "positions").openings}
    with db.reading():
        for row in stats(db, by=["position"], stats=["three_bet"]).rows:
            if chances := row["three_bet_chances"]:
                opening = openings[f"3-bet · Position: {row['position']}"]
                text = combine("cash", opening.filter, f"chance({opening.stat})")
                assert len(list_hands(db, filter=text, limit=None).rows) == chances
