import pytest
from leaky import leaky_database
from playwright.sync_api import expect

from dashboards.drawing.leaks import finding_html, leak_map, price_table, trend_figure
from warehouse.leaks import leaks
from warehouse.leaks.bands_file import parse_bands


@pytest.fixture
def leaky(tmp_path):
    return leaky_database(tmp_path)


def test_the_page_shows_findings_and_the_map(app, leaky):
    page = app(leaky, "leaks")
    assert "1. You lose money calling big river bets" in page.words
    assert "Pluribus" in page.words
    assert any(each.stat == "open_limp" and "position = CO" in each.filter for each in page.openings)
    assert "more often than your pool" in app(leaky, "leaks", state={"leak-reference": "Your pool"}).words


def test_a_filter_on_results_is_explained(app, leaky):
    page = app(leaky, "leaks", filter="net < 0")
    assert "Nothing is judged" in page.words
    assert "You lose money" not in page.words


def test_drawings_keep_users_text_as_text_and_can_hide_the_filter(leaky):
    bands = parse_bands(b'name = "<img src=x>"\n[rfi]\nCO = [25, 33]\nall = [1, 99]', "coach.toml")
    rows = leaks(leaky, filter="table = Alder", bands=bands).rows
    findings = [row for row in rows if row["rank"]]
    html = "".join([*map(finding_html, findings), leak_map(rows, False), price_table(rows, False)])
    assert "&lt;img" in html
    assert "<img" not in html
    assert "Alder" not in html
    assert [list(trend_figure(row).data[0].y) for row in findings] == [[-6], [0, 0]]


def test_in_a_browser_a_cell_opens_its_hands_and_a_coachs_file_is_read(dashboard, leaky, tmp_path):
    page = dashboard.open("leaks")
    page.locator(".leak-map td.too-low").first.click()
    expect(dashboard.review).to_contain_text("of 60 hands")
    dashboard.settle()
    page.keyboard.press("Escape")
    page.get_by_text("A coach's bands").click()
    (tmp_path / "kim.toml").write_text('name = "Kim"\n[vpip]\nCO = [30, 40]\n')
    page.locator("input[type=file]").set_input_files(tmp_path / "kim.toml")
    expect(page.locator(".finding").last).to_contain_text("VPIP is too low from the cutoff")
