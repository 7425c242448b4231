"""The Players and Sessions pages."""

import re
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from playwright.sync_api import expect
from support import SAMPLES, case

from sample_histories.archives import hand_texts, save
from warehouse.database import open_database
from warehouse.filters import combine
from warehouse.hands import list_hands
from warehouse.importing.pipeline import import_paths
from warehouse.notes import player_note

NAME = "![x](//x.invalid/a) <img src=//x.invalid/b> **ca$h$**"
STATES = {
    "one hand": [case("side-pot")],
    "tournaments only": list(hand_texts("spins", 10)),
    "several currencies": [case("side-pot"), case("kicker-decides").replace("$", "€").replace("USD", "EUR")],
    "no hero": [re.sub(r"Dealt to .*\n", "", case("side-pot"))],
    "anonymous": [(SAMPLES / "rooms/ignition.txt").read_text("utf-8")],
}


@pytest.fixture(scope="module", params=STATES)
def awkward(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp("state")
    db = open_database(folder / "hands.duckdb")
    import_paths(db, [save(folder / "hands.txt", STATES[request.param])])
    return db


def test_every_tab_copes_and_what_it_opens_has_hands(app, awkward):
    someone = next(each.player for each in app(awkward, "players").openings)
    pages = [app(awkward, "players", {"players": tab}) for tab in ("Home game", "Live tables")]
    pages += [app(awkward, "players", {"profile-tabs": tab}, profile=someone) for tab in ("Shown down", "Against you")]
    pages.append(app(awkward, "sessions", {"sessions": "Calendar"}, player=someone))
    for shown in pages:
        whose = someone if shown is pages[-1] else None
        assert not shown.error
        assert not re.search(r"\b(nan|None|inf)\b|\d\.\d{4}", shown.words)
        with awkward.reading():
            for player, text in {(each.player or whose, each.filter) for each in shown.openings if not each.hand_id}:
                assert list_hands(awkward, player, text).rows, text


def test_no_matching_hands(app, db, tmp_path):
    import_paths(db, [save(tmp_path / "hands.txt", STATES["one hand"])])
    for tab in ("All players", "Home game"):
        assert "No players match" in app(db, "players", {"players": tab}, filter="net > 999bb").words
    assert "None of this player's hands match" in app(db, "players", profile="Ben", filter="net > 999bb").words
    assert "no player called Zed" in app(db, "players", profile="Zed").words


def test_each_session_and_day_opens_just_its_hands(app, db, tmp_path):
    late = [case("side-pot").replace("14:15", "19:50"), case("walk").replace("14:15", "20:10")]  # across midnight, UTC
    import_paths(db, [save(tmp_path / "hands.txt", [*late, case("kicker-decides").replace("07/04", "07/05")])])
    shown = [*app(db, "sessions").openings, *app(db, "sessions", {"sessions": "Calendar"}).openings]
    opened = {each.title: len(list_hands(db, filter=combine("cash", each.filter)).rows) for each in shown}
    assert opened["Session of 04 Jul 2026, 23:50"] == opened["Sessions of 04 Jul 2026"] == 2
    assert (opened["Sessions of 05 Jul 2026"], opened["Sessions of July 2026"]) == (1, 3)


def test_from_a_search_to_a_note_an_alias_a_settlement_and_a_live_table(dashboard, railbird, db, tmp_path):
    railbird("import", save(tmp_path / "a.txt", [case("side-pot").replace("Ben", NAME), case("walk")]))
    page = dashboard.open("players")
    dashboard.type("Search players", "<img")
    expect(page.locator(".name")).to_have_text([NAME])
    page.locator(".name").click()
    expect(page.locator("h2")).to_have_text(re.compile("\u2060?".join(map(re.escape, NAME))))
    expect(dashboard.tile("Net").last).to_have_text("+$100")
    note = page.get_by_role("textbox", name="Note on this player")
    note.fill(f"Shoves queens {NAME}")
    note.blur()
    expect(page.get_by_test_id("stToast")).to_contain_text("Saved")
    assert player_note(db, NAME) == f"Shoves queens {NAME}"

    page.reload()
    expect(note).to_have_value(f"Shoves queens {NAME}")
    page.get_by_role("tab", name="Shown down").click()
    page.get_by_role("cell", name="3-bet", exact=True).click()
    expect(dashboard.review).to_contain_text("1 of 1 hand")
    dashboard.review.get_by_role("button", name="Close").click()

    dashboard.button("Aliases").click()
    dashboard.type("Find the other name", "ben")
    page.get_by_role("button", name="Join", exact=True).click()
    expect(dashboard.tile("Net").last).to_have_text("+$99")
    page.keyboard.press("Escape")
    dashboard.button("Players").click()
    page.get_by_role("tab", name="Home game").click()
    expect(page.locator(".st-key-transfers tbody tr")).to_have_text(["CyAnn$100", f"Cy{NAME}$99"])
    page.locator(".flows").get_by_text("+$149").click()
    expect(dashboard.review).to_contain_text("+$100")
    dashboard.review.get_by_role("button", name="Close").click()

    page.get_by_role("tab", name="Live tables").click()
    expect(page.get_by_text("Nothing is being played now")).to_be_visible()
    now = f"{datetime.now(ZoneInfo('America/New_York')):%Y/%m/%d %H:%M:%S}"
    just_dealt = case("kicker-decides").replace("2026/07/04 14:15:00", now).replace("Cy", "Newcomer")
    railbird("import", save(tmp_path / "b.txt", [just_dealt]))
    expect(page.get_by_text("updated after every hand")).to_be_visible()
    expect(page.locator(".playing .name")).to_have_text([NAME, "Newcomer"])

    dashboard.turn_to("Sessions")
    expect(dashboard.tile("Sessions")).to_have_text("2")
    dashboard.button("Review").click()
    expect(dashboard.review).to_contain_text("1 of 1 hand")
    assert not page.locator("img[src*='x.invalid']").count()
