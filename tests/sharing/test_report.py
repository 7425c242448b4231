"""`railbird report`."""

import re

import pytest
from browser import browser, page  # noqa: F401
from playwright.sync_api import expect
from plotly.offline import get_plotlyjs
from support import SAMPLES, case

from dashboards.report.build import report_html
from dashboards.report.hands import MOST_CHOSEN
from dashboards.report.privacy import public_filter
from engine.errors import RailbirdError
from warehouse.database import open_database
from warehouse.importing.pipeline import import_paths
from warehouse.notes import save_hand_notes, save_player_note

HAND = "910000000003"
VILLAIN = "</script><img src=x>Bertram"
NOSY = f'against "{VILLAIN}" or table = Alder or hand_id = {HAND} or note contains "tilted" or tag = shame or vpip'
IDENTIFYING = """
    SELECT name FROM store.players UNION SELECT table_name FROM hands UNION SELECT hand_id FROM hands
    UNION SELECT tournament_id FROM tournaments UNION SELECT path FROM store.records"""


@pytest.fixture(scope="module")
def stocked(tmp_path_factory):
    """A simulated cash session, two spins at different buy-ins, and a hand with a note, a tag and an awkward name."""
    folder = tmp_path_factory.mktemp("private_folder")
    (folder / "hand.txt").write_text(
        case("side-pot").replace("Ann", "Annabel").replace("Ben", VILLAIN).replace("Cy", "Cyprian")
    )
    for sample in (SAMPLES / "demo").glob("spin*.txt"):
        text = re.sub(r"(?<=[#'])(?=\d{8})", "5", sample.read_text(encoding="utf-8-sig"))
        (folder / sample.name).write_text(re.sub(r"\$\d+\.\d\d(?=[+/]\$)", "$0.90", text), encoding="utf-8")
    db = open_database(folder / "hands.duckdb")
    import_paths(db, [*folder.glob("*.txt"), *(SAMPLES / "demo").glob("*.txt")])
    save_hand_notes(db, "PokerStars", HAND, "tilted again", ["shame"])
    save_player_note(db, "Cyprian", "owes me money")
    return db


def own_part(text):
    """The file, less the chart library."""
    assert get_plotlyjs() in text
    return text.replace(get_plotlyjs(), "")


def reasons(text):
    return re.findall(r"<h3>\d+\. ([\w ]+)</h3>", text)


@pytest.mark.parametrize("options", [{}, {"filter": NOSY, "hands": [HAND], "tags": ["shame"]}, {"player": "Cyprian"}])
def test_by_default_nothing_in_the_file_identifies_anyone(stocked, options):
    with stocked.reading() as con:
        secrets = {secret for (secret,) in con.tuples(IDENTIFYING) if secret}
    assert len(secrets) > 20
    secrets |= {"Bertram", "private_folder", "tilted", "owes me", "shame"}
    text = own_part(report_html(stocked, **options))
    assert "raises to $200" in text
    assert not {secret for secret in secrets if secret in text}
    assert ' data-open="' not in text


def test_names_are_shown_on_request_but_ids_and_notes_are_not(stocked):
    text = own_part(report_html(stocked, filter=NOSY, show_names=True))
    assert "Cyprian calls $198" in text
    assert not [secret for secret in (HAND, "Alder", "tilted", "shame", VILLAIN) if secret in text]


def test_big_blinds_hide_every_amount_of_money(stocked):
    text = own_part(report_html(stocked, filter="stakes >= $0.01/$0.02 or tournament", big_blinds=True))
    assert "<h2>Tournaments</h2>" in text
    assert "raises to 100 bb" in text
    assert not re.findall(r".{20}\$[\d-].{20}", text)


@pytest.mark.parametrize(
    ("filter", "shown"),
    [
        ("position in (SB, BB) and last 30 days", "position = (SB, BB) and last 30 days"),
        ("not (vpip or decision(bet_size > 50%))", "not (vpip or decision(bet_size > 50%))"),
        ('flop.against "Al" and saved "Al" and al_stat', "flop.against = [hidden] and saved = [hidden] and [hidden]"),
        (
            "net < -50bb and pot > $20 and tournament_id in (1, 2)",
            "net < -50bb and pot > [hidden] and tournament_id = [hidden]",
        ),
    ],
)
def test_the_filter_is_told_without_its_private_parts(filter, shown):
    assert public_filter(filter, show_names=False, big_blinds=True) == shown


def test_which_hands_are_replayed(stocked):
    assert reasons(report_html(stocked))[:2] == ["Tagged", "Biggest loss"]
    assert reasons(report_html(stocked, filter="tournament", hands=[HAND])) == ["Chosen"]
    assert "Hero calls $198" in report_html(stocked, player="Cyprian")


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"filter": "players = 10"}, "no hands match"),
        ({"hands": ["404"]}, "there is no hand 404"),
        ({"hands": [HAND] * (MOST_CHOSEN + 1)}, "at most"),
        ({"filter": "tournament", "tags": ["shame"]}, "no matching hand is tagged shame"),
        ({"filter": "player = Cyprian"}, "about one player"),
    ],
)
def test_a_report_that_cannot_be_made_says_why(stocked, options, message):
    with pytest.raises(RailbirdError, match=message):
        report_html(stocked, **options)


def test_the_file_works_offline_on_a_phone(stocked, railbird, tmp_path, page):  # noqa: F811
    file = tmp_path / "report.html"
    assert railbird.run("report", file, "--show-names", "--db", stocked.path).exit_code == 0
    assert file.stat().st_size < 6_000_000
    page.set_viewport_size({"width": 375, "height": 800})
    page.goto(file.as_uri())
    expect(page.locator("#results .chart .scatterlayer .trace")).to_have_count(4)
    expect(page.locator(".rb-name").filter(has_text=VILLAIN)).to_have_count(1)
    page.locator("tr[data-pick='1']").click()
    page.get_by_role("button", name="End").click()
    expect(page.locator(".rb-hero .rb-loss")).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth") == 375
    assert page.requested == [file.as_uri()]
    page.emulate_media(media="print")
    expect(page.locator("#replay")).to_be_hidden()
    expect(page.get_by_text("Cyprian calls $198 and is all-in").last).to_be_visible()
