"""The stand-alone replayer page, in a browser."""

import pytest
from browser import browser, page  # noqa: F401
from playwright.sync_api import expect
from scripted import play
from support import case, played

from dashboards.replayer.page import replayer_page

NAME = "</script><img src=x onerror=alert(1)>"


@pytest.fixture
def watch(page, tmp_path):  # noqa: F811
    def open_hand(replay, **options):
        (tmp_path / "hand.html").write_text(replayer_page(replay, **options), encoding="utf-8")
        page.goto((tmp_path / "hand.html").as_uri())
        return page

    return open_hand


def test_stepping_through_a_hand(watch):
    shown = watch(played(case("side-pot").replace("Ben", NAME)), show_names=True)
    prompt = shown.locator(".rb-prompt")
    expect(prompt).to_contain_text("Ann to act: $2 to call and win $3. Pot odds 1.5 to 1, needs 40% equity.")
    shown.keyboard.press("ArrowRight")
    shown.get_by_role("button", name="Next").click()
    expect(prompt).to_contain_text(f"{NAME} raises to $200 and is all-in")
    shown.get_by_role("button", name="Turn").click()
    expect(shown.locator(".rb-pots span")).to_have_text(["Main $150", "Side $300"])
    expect(shown.locator(".rb-hero .rb-equity")).to_have_text("95%")
    shown.get_by_role("button", name="Big blinds").click()
    shown.get_by_role("button", name="End").click()
    expect(shown.locator(".rb-tag")).to_have_text(["+50 bb", "-100 bb", "+50 bb"])
    assert shown.requested == [shown.url]
    assert not shown.locator("img").count()


def test_hidden_results_stop_at_the_last_decision(watch):
    shown = watch(played(case("side-pot")))
    shown.get_by_role("button", name="Hide results").click()
    expect(shown.locator(".rb-log li")).to_have_count(2)
    shown.get_by_role("button", name="End").click()
    expect(shown.locator(".rb-prompt")).to_contain_text("The result is hidden")
    expect(shown.locator(".rb-replayer [role=img]")).to_have_text(["A", "K"])
    expect(shown.locator(".rb-equity")).to_have_count(0)


def test_autoplay_runs_to_the_end_and_stops(watch, page):  # noqa: F811
    page.clock.install()
    shown = watch(played(case("side-pot")))
    shown.get_by_role("button", name="Autoplay").click()
    shown.clock.run_for(30_000)
    expect(shown.locator(".rb-prompt")).to_contain_text("Hero wins $150")
    expect(shown.get_by_role("button", name="Autoplay")).to_have_attribute("aria-pressed", "false")


@pytest.mark.parametrize("width", [360, 1366])
def test_ten_seats_fit_without_touching(watch, page, width):  # noqa: F811
    page.set_viewport_size({"width": width, "height": 800})
    folds = ", ".join(f"{player} fold" for player in "CDEFGHIJA")
    hand = play(f"A sb 1, B bb 2, {folds}, B wins 2", (12345.67,) * 10)
    hand.table.names = ["a_very_long_screen_name"] * 10
    boxes = [plate.bounding_box() for plate in watch(hand, show_names=True).locator(".rb-plate").all()]
    assert len(boxes) == 10
    assert all(0 <= box["x"] <= width - box["width"] for box in boxes)
    for one, other in zip(boxes, boxes[1:] + boxes[:1], strict=True):
        assert abs(one["x"] - other["x"]) >= one["width"] or abs(one["y"] - other["y"]) >= one["height"]
