"""Sessions, and their totals."""

from statistics import mean, stdev

import pytest
from support import case

from sample_histories.archives import save
from warehouse.sessions import play_log


@pytest.fixture
def bring(railbird, tmp_path):
    """Takes (case, minutes past the hour); each hand is at a table of its own."""

    def imported(*hands, euros=()):
        texts = []
        for number, (name, minutes) in enumerate(hands):
            text = case(name).replace("Hand #91", f"Hand #{number + 10}").replace("Alder", f"Table {number}")
            text = text.replace("14:15:00 ET", f"{14 + minutes // 60}:{minutes % 60:02}:00 ET")
            texts.append(text.replace("$", "€").replace("USD", "EUR") if number in euros else text)
        railbird("import", save(tmp_path / "hands.txt", texts))

    return imported


def test_a_gap_of_over_half_an_hour_starts_a_session(railbird, db, bring):
    bring(("side-pot", 0), ("walk", 30), ("walk", 61), ("side-pot", 76), ("walk", 91))
    found = [(row["minutes"], row["hands"], row["net"], row["hourly"]) for row in railbird("sessions")]
    assert found == [(30, 3, 100, 200), (30, 2, 100, 200)]
    total, nets = play_log(db).total, [100, 0, 0, 100, 0]
    assert (total["sessions"], total["minutes"], total["hands_an_hour"], total["hourly"]) == (2, 60, 5, 200)
    half = 2.776 * stdev(nets) / 5**0.5
    assert (total["hourly_low"], total["hourly_high"]) == pytest.approx(
        (5 * (mean(nets) - half), 5 * (mean(nets) + half)), abs=0.01
    )
    assert total["hourly_bb_high"] == pytest.approx(total["hourly_high"] / 2, abs=0.01)


def test_one_hand_has_no_hourly_rate(db, bring):
    bring(("side-pot", 0))
    total = play_log(db).total
    assert (total["net"], total["hourly"], total["hourly_low"], total["hands_an_hour"]) == (100, None, None, None)
    assert play_log(db, filter="net < 0").total is None


def test_currencies_add_up_only_in_big_blinds(db, bring):
    bring(("side-pot", 0), ("walk", 30), ("side-pot", 120), euros={2})
    log = play_log(db)
    assert [(row["currency"], row["net"]) for row in log.sessions] == [("EUR", 100), ("USD", 100)]
    assert (log.total["net"], log.total["hourly"], log.total["net_bb"], log.total["hourly_bb"]) == (
        None,
        None,
        100,
        200,
    )
