"""The Share page, and sharing one hand."""

from pathlib import Path

from streamlit.testing.v1 import AppTest
from support import CASES, case, played


def downloaded(dashboard, make, download):
    dashboard.button(make).click()
    with dashboard.page.expect_download() as saving:
        dashboard.button(download).click()
    return Path(saving.value.path()).read_text(encoding="utf-8")


def test_the_report_and_an_export_follow_the_filter(dashboard, railbird):
    railbird("import", CASES / "side-pot.txt", CASES / "walk.txt")
    dashboard.open("share?filter=all_in")
    assert "Hands where <code>all_in</code>" in downloaded(dashboard, "Make the report", "Download report")
    assert played(downloaded(dashboard, "Export the hands", "Download 1 hand")).hand.hand_id == "910000000003"


def test_a_file_is_withdrawn_when_the_choices_change(app, railbird, db):
    railbird("import", CASES / "side-pot.txt")
    page = app(db, "share")
    page.checkbox[0].check().run()
    page.press("Make the report")
    assert page.run().get("download_button")
    assert not page.checkbox[0].uncheck().run().get("download_button")


def _share(replay):
    from dashboards.report.share_hand import share_hand

    share_hand(replay, "share")


def test_a_shared_hand_hides_names_until_asked():
    shown = AppTest.from_function(_share, args=(played(case("side-pot")),), default_timeout=60).run()
    assert "Hero wins $150" in shown.code[0].value
    assert "Ann wins $150" in shown.checkbox("share-show_names").check().run().code[0].value
