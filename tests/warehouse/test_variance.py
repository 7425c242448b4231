from math import exp

import numpy as np
import pytest
from support import case

from benchmarks.interval_coverage import coverage
from sample_histories.archives import hand_texts
from warehouse.stats.intervals import mean_interval, student_t, wilson
from warehouse.variance import downswing, ruin


def test_intervals_against_published_tables():
    assert wilson(81, 263) == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert wilson(0, 20) == pytest.approx((0, 0.1611), abs=1e-4)
    assert [student_t(freedom) for freedom in (1, 5, 10, 30, 1000)] == pytest.approx(
        [12.706, 2.571, 2.228, 2.042, 1.962], abs=2e-3
    )


def test_the_worst_downswing_runs_from_a_peak_to_the_trough_after_it():
    assert downswing(np.array([5, -2, 1, -7, 4, 10, -6.0])) == (8, 3)
    assert downswing(np.array([-3, -1.0])) == (4, 2)
    assert downswing(np.array([1, 1.0])) == (0, 0)


def test_with_no_doubt_ruin_is_the_textbook_formula():
    assert ruin(2000, 0.05, 1e-9, 9) == pytest.approx(exp(-2 * 0.05 * 2000 / 81))


def test_ruin_allows_for_doubt_as_a_simulation_does():
    rng = np.random.default_rng(1)
    rates = rng.normal(0.03, 0.05, (4000, 1))
    paths = np.cumsum(rng.normal(25 * rates, 5 * 9, (4000, 2000)), axis=1)  # 25 hands a step
    assert ruin(3000, 0.03, 0.05, 9, 50_000) == pytest.approx((paths.min(axis=1) < -3000).mean(), abs=0.015)
    assert ruin(3000, 0.03, 0.05, 9) > ruin(3000, 0.03, 0.05, 9, 50_000) > ruin(3000, 0.03, 1e-9, 9, 50_000)


def test_intervals_cover_about_95_percent_of_heavy_tailed_results():
    rng = np.random.default_rng(2)
    net = rng.choice([0, 1, 5, 20, 100], 20_000, p=[0.6, 0.25, 0.11, 0.033, 0.007]) * rng.choice([-1.0, 1.0], 20_000)
    assert list(coverage(net, net, 2000, trials=400).values()) == pytest.approx([0.95] * 5, abs=0.03)


def test_the_command_agrees_with_the_stats_and_needs_enough_hands(railbird, tmp_path):
    (tmp_path / "few.txt").write_text(case("walk"))
    railbird("import", tmp_path / "few.txt")
    assert "at least 100 hands" in railbird.run("variance").stdout
    (tmp_path / "more.txt").write_text("\n\n".join(hand_texts("cash", 300, seed=4)))
    railbird("import", tmp_path / "more.txt")
    (outlook,), (stats,) = railbird("variance", "--next-hands", 5000), railbird("stats")
    assert (outlook["hands"], outlook["sd"]) == (301, stats["bb100_sd"])
    assert (outlook["win_rate_low"], outlook["win_rate_high"]) == (stats["ev_bb100_low"], stats["ev_bb100_high"])
    assert outlook["next_low_bb"] < outlook["next_expected_bb"] < outlook["next_high_bb"]
    assert outlook["bankroll_bb"] is None
    assert "too few" in railbird.run("variance").stdout


@pytest.mark.parametrize("result", [0, -0.5, 1 / 3, -0.4])
def test_equal_results_give_no_interval(result):
    results = np.full(777, result)
    assert mean_interval(len(results), results.sum(), results @ results) is None


def test_folding_every_hand_gives_no_outlook(railbird, tmp_path):
    (tmp_path / "a.txt").write_text(
        "\n\n".join(case("walk").replace("Hand #91", f"Hand #{n}") for n in range(100, 200))
    )
    railbird("import", tmp_path / "a.txt")
    (stats,) = railbird("stats")
    assert (stats["hands"], stats["bb100"], stats["bb100_low"], stats["bb100_high"]) == (100, 0, None, None)
    assert "the same result" in railbird.run("variance").stdout
