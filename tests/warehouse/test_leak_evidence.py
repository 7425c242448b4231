from math import comb
from statistics import NormalDist

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.errors import RailbirdError
from warehouse.leaks.bands_file import read_bands
from warehouse.leaks.checks import SIX_MAX_CHECKS, Check, Spot
from warehouse.leaks.evidence import Band, Gains, price_growth, price_verdict, rate_growth, rate_verdict
from warehouse.leaks.references import built_in

BAND = Band(0.25, 0.33)


@pytest.mark.parametrize(
    ("taken", "chances", "verdict"),
    [(160, 1000, "too low"), (420, 1000, "too high"), (290, 1000, "fine"), (0, 5, "too few hands"),
     (225, 1000, "too few hands"), (6, 20, "too few hands"), (24_700, 1_000_000, "too low")],
)  # fmt: skip
def test_a_rate_is_judged_by_its_evidence(taken, chances, verdict):
    assert rate_verdict(taken, chances, BAND, 3) == verdict


@given(st.integers(1, 150), st.floats(0.005, 0.995), st.floats(1, 4))
def test_a_rate_on_the_edge_is_named_no_more_often_than_promised(chances, edge, z):
    for verdict in ("too low", "too high"):
        named = [taken for taken in range(chances + 1) if rate_verdict(taken, chances, Band(edge, edge), z) == verdict]
        exactly = sum(comb(chances, taken) * edge**taken * (1 - edge) ** (chances - taken) for taken in named)
        assert exactly <= NormalDist().cdf(-z) * (1 + 1e-9)


def test_doubt_in_the_reference_withholds_a_verdict_either_way():
    assert rate_verdict(160, 1000, BAND, 3, doubt=0.1) == "too few hands"
    assert rate_growth(160, 1000, BAND, 3, doubt=0.1) > 1
    assert rate_verdict(0, 3, Band(0, 0.9), 3) == "too few hands"


def test_the_forecast_is_about_the_sample_that_settles_it():
    times = rate_growth(225, 1000, BAND, 3)
    assert rate_verdict(225 * times, 1000 * times, BAND, 3) != "too few hands"
    assert rate_verdict(225 * times / 2, 1000 * times / 2, BAND, 3) == "too few hands"


def gains(results, reach=100.0):
    results = np.asarray(results, float)
    return Gains.of(results, *(np.full(len(results), each) for each in (2.0, reach, reach)))


def test_a_call_that_rarely_wins_a_stack_is_not_blamed_for_a_dry_spell():
    """It breaks even, yet 4 in 10 samples hold no win, and a t-test would be certain of each."""
    rng = np.random.default_rng(1)
    samples = [np.where(rng.random(46) < 0.02, 98, -2) for _ in range(500)]
    assert sum(sample.max() < 0 for sample in samples) > 150
    assert not any(price_verdict(gains(sample), 5000, 3) == "too high" for sample in samples)


def test_the_interval_of_a_skewed_price_covers():
    rng = np.random.default_rng(2)
    samples = [gains(np.where(rng.random(200) < 0.02, 98, -2)) for _ in range(500)]
    assert sum(each.bound(-1.96) <= 0 <= each.bound(1.96) for each in samples) >= 475


def test_a_steady_loss_is_named_and_a_steady_gain_is_fine():
    assert price_verdict(gains([-10] * 90 + [20] * 10, 20), 20_000, 3.4) == "too high"
    assert price_verdict(gains([-10] * 50 + [20] * 50, 20), 20_000, 3.4) == "fine"
    assert price_verdict(gains([-10] * 5, 20), 1000, 3.4) == "too few hands"
    assert price_growth(gains([-10] * 5, 20), 1000, 3.4) >= 6


def test_the_built_in_bands_hold_the_published_figures():
    bands = built_in().bands
    assert tuple(bands) == SIX_MAX_CHECKS
    published = {"rfi": {"LJ": 17.5, "HJ": 21.5, "CO": 28, "BTN": 43}, "fold_to_steal": {"BB v SB": 47, "BB v CO": 68}}
    published["open_limp"] = {"SB": 0}
    for stat, spots in published.items():
        for spot, percent in spots.items():
            band = bands[Check(stat, Spot.parse(spot))]
            assert band.low <= percent / 100 <= band.high


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_coachs_file_reads_however_it_was_saved(tmp_path, encoding):
    text = 'name = "René"\r\n\r\n[RFI]\r\nco = [25, 33.5]\r\n[fold-to-steal]\r\n"bb vs  btn" = [40, 60]\r\n'
    (tmp_path / "coach.toml").write_bytes(text.encode(encoding))
    read = read_bands(tmp_path / "coach.toml")
    assert read.name == "René"
    assert {(check.stat, str(check.spot)): band for check, band in read.bands.items()} == {
        ("rfi", "CO"): (0.25, 0.335),
        ("fold_to_steal", "BB v BTN"): (0.4, 0.6),
    }


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("[rfi]\nCO = 25-33\n", "not valid TOML.*line 2"),
        ("\n[rfj]\nCO = [25, 33]", "line 2: rfj is not a stat; try rfi"),
        ("[rfi]\nCO = [25, 33]\nUTG = [1, 20]", 'line 3: "UTG" is not a spot'),
        ("[pfr]\nCO = [25, 33]\n[rfi]\nCO = [33, 25]", "line 4: .* lower percentage first"),
        ("[rfi]\nCO = [0.25, 0.33]", r"line 2: bands are in percent.*\[25, 33\]"),
        ("[rfi]\nCO = [nan, 33]", "line 2: .* is no band"),
        ("[rfi]\nCO = 28", "line 2: a band is two percentages"),
        ("[rfi]\nCO = [25, 33]\nco = [1, 2]", "line 3: rfi has two bands for CO"),
        ("CO = [25, 33]", "line 1: CO is under no stat"),
        ("[af]\nall = [2, 4]", "several times"),
        ('[three_bet]\n"3-bet pot" = [5, 9]', "depend on the choice itself"),
        ('[rfi]\n"CO v BTN" = [5, 9]', "before anyone has opened"),
        ("", "holds no bands"),
        pytest.param("a = " + "[" * 50_000, "nested too deeply", id="deep"),
        pytest.param("#" * 300_000, "too big", id="big"),
    ],
)
def test_a_mistake_in_a_coachs_file_is_named(tmp_path, text, message):
    (tmp_path / "coach.toml").write_text(text)
    with pytest.raises(RailbirdError, match=f"coach.toml.*{message}"):
        read_bands(tmp_path / "coach.toml")
