"""The main journeys, in a real browser. Each test is one long journey, since a server takes seconds to start."""

import re
import zipfile

import pytest
from playwright.sync_api import expect

from dashboards.drawing.wording import amount
from sample_histories import HERO
from sample_histories.archives import file_bytes, save
from warehouse.notes import hand_notes

NAME = "![x](//x.invalid/a) <img src=//x.invalid/b> **ca$h$**"
# A busy browser hears the server later than its next tick.
LATE_NEWS = """WebSocket.prototype.addEventListener = function (kind, hear) {
    EventTarget.prototype.addEventListener.call(this, kind, (event) => setTimeout(hear, 600, event));
};"""


def test_upload_filter_and_drill_down(dashboard, railbird, cash_hands, tmp_path):
    overpaid = re.sub(r"collected \$\S+ from", "collected $9999 from", cash_hands[200])
    with zipfile.ZipFile(tmp_path / "more.zip", "w") as archive:
        archive.writestr("more.txt", file_bytes([*cash_hands[90:200], overpaid]))
    page = dashboard.open()
    expect(page.get_by_text("Welcome to Railbird")).to_be_visible()
    page.locator("input[type=file]").set_input_files(
        [save(tmp_path / "a.txt", cash_hands[:100]), tmp_path / "more.zip"]
    )
    for label, count in {"Hands found": "211", "Imported": "200", "Duplicate": "10", "Rejected": "1"}.items():
        expect(dashboard.tile(label)).to_have_text(count)
    expect(page.locator(".sheet code")).to_have_text(
        railbird("sql", "select offending_line from problems")[0]["offending_line"]
    )

    dashboard.button("See the results").click()
    net = amount(railbird("stats")[0]["net"], "USD", signed=True)
    expect(dashboard.tile("Net")).to_have_text(net)
    expect(page.locator(".legendtext").first).to_have_text(f"Net {net}")

    dashboard.type("Filter", "vpip and positon = BB")
    expect(page.get_by_test_id("stCode")).to_contain_text(
        "did you mean position?\n  vpip and positon = BB\n           ^"
    )
    dashboard.type("Filter", "vpip")
    expect(dashboard.tile("VPIP")).to_have_text("100.0%")
    dashboard.choose("Position", "BTN")
    (button,) = railbird("stats", "--filter", "vpip and position = BTN")
    expect(dashboard.tile("Hands")).to_have_text(str(button["hands"]))

    dashboard.turn_to("Import")
    expect(page.get_by_text("Last import")).to_be_visible()
    dashboard.turn_to("Positions")
    expect(page.locator(".seat")).to_have_count(1)
    page.reload()  # the filter lives in the address
    expect(page.locator(".seat header")).to_have_text(f"BTN {button['hands']}")

    page.locator("td[title^='Raises before the flop']").click()
    expect(dashboard.review).to_contain_text(f"1 of {button['pfr_chances']} hands")
    dashboard.review.get_by_text("Taken", exact=True).click()
    expect(dashboard.review).to_contain_text(f"1 of {button['pfr_taken']} hands")
    dashboard.review.locator("[data-pick='2']").click()
    expect(dashboard.review).to_contain_text(f"3 of {button['pfr_taken']} hands")
    dashboard.settle()
    page.keyboard.press("ArrowUp")
    expect(dashboard.review).to_contain_text(f"2 of {button['pfr_taken']} hands")
    dashboard.review.get_by_role("button", name="Close").click()
    for _ in range(2):  # a bar opens its hands, and again
        expect(dashboard.review).to_have_count(0)
        dashboard.settle()
        page.locator(".barlayer .point").click(force=True)
        expect(dashboard.review).to_contain_text(f"1 of {button['hands']} hands")
        dashboard.review.get_by_role("button", name="Close").click()


def test_step_through_a_hand_and_keep_a_note(dashboard, railbird, db, cash_hands, tmp_path):
    railbird("import", save(tmp_path / "a.txt", [text.replace(HERO, NAME) for text in cash_hands[:60]]))
    hands = railbird("hands", "--filter", "saw_flop")
    page = dashboard.open("hands?filter=saw_flop")
    page.locator("tr[data-open]").nth(1).click()
    review = dashboard.review
    expect(review).to_contain_text(f"2 of {len(hands)} hands")
    expect(review.locator(".rb-log")).to_contain_text(NAME)
    start = review.locator(".rb-prompt").text_content()
    page.keyboard.press("ArrowRight")
    expect(review.locator(".rb-prompt")).not_to_have_text(start)
    review.get_by_role("button", name="Back", exact=True).click()
    expect(review.locator(".rb-prompt")).to_have_text(start)

    dashboard.choose("Tags", "review")
    page.keyboard.press("Tab")
    review.get_by_role("textbox", name="Note").fill(NAME)
    review.locator("[data-pick='0']").click()  # moving on must not lose it
    expect(review).to_contain_text(f"1 of {len(hands)} hands")
    expect(review.get_by_role("textbox", name="Note")).to_have_value("")
    assert hand_notes(db, "PokerStars", hands[1]["hand_id"]) == (NAME, ["review"])

    page.goto("about:blank")
    dashboard.server.stop()
    dashboard.open("hands?filter=tag+%3D+review")
    page.locator("tr[data-open]", has_text="review").click()
    expect(review.get_by_role("textbox", name="Note")).to_have_value(NAME)
    review.get_by_role("textbox", name="Note").fill("Check the turn")
    page.keyboard.press("Escape")  # nor must closing
    expect(review).to_have_count(0)
    dashboard.settle()

    dashboard.button("Clear").click()
    dashboard.turn_to("Explore")
    dashboard.choose("Group by", "Player")
    page.keyboard.press("Escape")
    assert hand_notes(db, "PokerStars", hands[1]["hand_id"])[0] == "Check the turn"
    page.locator("td", has_text=NAME).first.click()
    expect(review.get_by_role("heading")).to_contain_text(re.compile("\u2060?".join(map(re.escape, NAME))))
    expect(review.locator("img, a, .katex")).to_have_count(0)


def test_hands_arrive_from_the_watcher_and_the_command_line(dashboard, railbird, db, cash_hands, tmp_path):
    folder = tmp_path / "client"
    folder.mkdir()
    table = save(folder / "table.txt", cash_hands[:10])
    page = dashboard.open("import")
    dashboard.type("Or name a folder", str(folder))
    expect(dashboard.tile("Imported")).to_have_text("10")
    dashboard.turn_to("Overview")
    expect(dashboard.tile("Hands")).to_have_text("10")
    with table.open("ab") as file:
        file.write(file_bytes(cash_hands[10:11]))
    expect(dashboard.tile("Hands")).to_have_text("11")

    save(folder / "second.txt", cash_hands[11:20])
    assert railbird("import", save(tmp_path / "old.txt", cash_hands[100:]))["imported"] == 200
    expect(dashboard.tile("Hands")).to_have_text("220")

    dashboard.turn_to("Import")
    page.get_by_text("Remove hands").click()
    dashboard.type("That match", "position = BTN")
    removed = railbird("stats", "--filter", "position = BTN")[0]["hands"]
    dashboard.button(f"Remove {removed} hands").click()
    expect(dashboard.button("Yes, remove them")).to_be_visible()
    assert railbird("stats")[0]["hands"] == 220
    dashboard.button("Yes, remove them").click()
    expect(page.get_by_text(f"{220 - removed} hands stored")).to_be_visible()


@pytest.mark.parametrize("width", [1366, 500], ids=["wide", "sidebar folded away"])
def test_a_page_turns_whole_though_a_refresh_falls_due(dashboard, cash_hands, tmp_path, width):
    dashboard.page.set_viewport_size({"width": width, "height": 900})
    dashboard.page.add_init_script(LATE_NEWS)
    page = dashboard.open()
    page.locator("input[type=file]").set_input_files(save(tmp_path / "a.txt", cash_hands[:100]))
    expect(dashboard.tile("Imported")).to_have_text("100")
    dashboard.button("See the results").click()
    expect(dashboard.tile("VPIP")).to_be_visible()
    page.wait_for_timeout(1500)  # for the answers to any ticks that are still on their way
    expect(dashboard.tile("VPIP")).to_be_visible()
