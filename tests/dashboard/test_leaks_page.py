from datetime import datetime
from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st
from leaky import leaky_database
from playwright.sync_api import expect

from dashboards.drawing.leaks import finding_html, leak_map, price_table
from dashboards.drawing.trend import trend_html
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
    html = "".join(
        [*map(finding_html, findings), *map(trend_html, findings), leak_map(rows, False), price_table(rows, False)]
    )
    assert "&lt;img" in html
    assert "<img" not in html
    assert "Alder" not in html


def read_off(row):
    """Each point's value, and the reference's, as a reader takes them from the labelled axis."""
    drawing = ElementTree.fromstring(trend_html(row))
    bottom, *_, top = (float(label.text.rstrip("% b")) for label in drawing.iter("text"))

    def value(height):
        down = float(height.rstrip("%"))
        assert 0 <= down <= 100
        return pytest.approx(top - (top - bottom) * down / 100, abs=(top - bottom) / 500)

    levels = drawing.findall(".//line[@class='reference']")
    return [value(dot.get("cy")) for dot in drawing.iter("circle")], [value(line.get("y1")) for line in levels]


def test_a_trend_shows_each_stretch_against_the_reference(leaky):
    bands = parse_bands(b"[rfi]\nCO = [25, 33]", "coach.toml")
    findings = [row for row in leaks(leaky, bands=bands).rows if row["rank"]]
    assert list(map(read_off, findings)) == [([-6], [0]), ([0, 0], [25, 33])]


@given(st.lists(st.floats(-500, 500), min_size=1, max_size=8), st.floats(0, 100))
def test_any_trend_fits_its_axis_and_undated_hands_show_no_date(values, doubt):
    undated = dict.fromkeys(("start", "end"), datetime.fromisoformat("1970-01-01")) | {"count": 30}
    points = [undated | {"value": value, "low": value - doubt, "high": value + doubt} for value in values]
    row = {"kind": "money", "label": "Limping", "pool_rate": None, "trend": points}
    assert read_off(row) == (values, [0])
    assert "1970" not in trend_html(row)


def test_in_a_browser_a_cell_opens_its_hands_and_a_coachs_file_is_read(dashboard, leaky, tmp_path):
    page = dashboard.open("leaks")
    expect(page.locator(".trend circle").first).to_be_visible()
    page.locator(".leak-map td.too-low").first.click()
    expect(dashboard.review).to_contain_text("of 60 hands")
    dashboard.settle()
    page.keyboard.press("Escape")
    page.get_by_text("A coach's bands").click()
    (tmp_path / "kim.toml").write_text('name = "Kim"\n[vpip]\nCO = [30, 40]\n')
    page.locator("input[type=file]").set_input_files(tmp_path / "kim.toml")
    expect(page.locator(".finding").last).to_contain_text("VPIP is too low from the cutoff")
