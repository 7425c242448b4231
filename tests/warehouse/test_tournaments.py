"""Tournament results from invented summaries and hands."""

from itertools import count

import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.tournament_coverage import KINDS, coverage
from sample_histories import DEMO
from warehouse.tournaments.overview import overview
from warehouse.tournaments.roi import Sample, roi_interval

FILES = count()
BUST = "Me finished the tournament in {}th place"


def hand(number, *news, river="Kh", price="$9+$1 USD", event=700, stacks=(500, 500, 500), ante=0):
    """Me's aces and Cy's kings are all-in on the turn, where the kings have 2 outs in 44. Cy posts any ante."""
    ann, me, cy = stacks
    bet = min(me, cy - ante) - 20
    return f"""PokerStars Hand #{event}{number:02}: Tournament #{event}, {price} Hold'em No Limit - Level I (10/20) \
- 2026/03/01 12:{number:02}:00 ET
Table '{event} 1' 9-max Seat #1 is the button
Seat 1: Ann ({ann} in chips)
Seat 2: Me ({me} in chips)
Seat 3: Cy ({cy} in chips)
{f"Cy: posts the ante {ante}{chr(10)}" * bool(ante)}Me: posts small blind 10
Cy: posts big blind 20
*** HOLE CARDS ***
Dealt to Me [As Ad]
Ann: folds
Me: calls 10
Cy: checks
*** FLOP *** [2c 7d 9h]
Me: checks
Cy: checks
*** TURN *** [2c 7d 9h] [Js]
Me: bets {bet}{" and is all-in" * (bet + 20 == me)}
Cy: calls {bet}{" and is all-in" * (bet + 20 + ante == cy)}
*** RIVER *** [2c 7d 9h Js] [{river}]
*** SHOW DOWN ***
Me: shows [As Ad]
Cy: shows [Ks Kd]
{"Cy" if river[0] == "K" else "Me"} collected {2 * bet + 40 + ante} from pot
{"".join(line + chr(10) for line in news)}*** SUMMARY ***
Total pot {2 * bet + 40 + ante} | Rake 0
Board [2c 7d 9h Js {river}]
"""


def summary(*results, closing="", price="$9.00/$1.00 USD", players=3, pool="$27.00 USD", event=700, day=1):
    rows = "".join(f"  {place}: {name} (Peru), {prize}\n" for place, (name, prize) in enumerate(results, 1))
    return f"""PokerStars Tournament #{event}, No Limit Hold'em
Buy-In: {price}
{players} players
Total Prize Pool: {pool}
Tournament started 2026/03/{day:02} 12:00:00 ET

{rows}
{closing}
"""


def winamax(place, won="", price="4€ + 4€ + 2€", entrants=300):
    return f"""Winamax Poker - Tournament summary : LANTERN(5150)
Player : Me
Buy-In : {price}
Registered players : {entrants}
Type : knockout
Prizepool : {4 * entrants}€
Tournament started 2026/04/02 18:00:00 UTC
You finished in {place}th place
{won and f"You won {won}"}
"""


def ggpoker(event, place, won):
    return f"""Tournament #{event}, Lantern Hunt $10, Hold'em No Limit
Buy-in: $5+$1+$4
40 Players
Total Prize Pool: $360
Tournament started 2026/05/03 10:00:00
{place}th : Hero, ${won}
You finished the tournament in {place}th place.
You received a total of ${won}.
"""


def load(railbird, *texts):
    """Import a file for each text, and give the view."""
    files = [railbird.path.with_name(f"file{next(FILES)}.txt") for _ in texts]
    for file, text in zip(files, texts, strict=True):
        file.write_text(text, encoding="utf-8")
    counts = railbird("import", *files)
    assert counts["found"] == counts["imported"], railbird("problems")
    return railbird("sql", "FROM tournaments ORDER BY tournament_id")


def holds(row, **wanted):
    assert {name: row[name] for name in wanted} == wanted


THIRD = summary(("Cy", "$18.90"), ("Ann", "$8.10"), ("Me", ""), closing="You finished in 3rd place.")


@pytest.mark.parametrize(
    ("news", "river", "wanted"),
    [
        ([BUST.format(14)], "Kh", {"place": 14, "prize": 0, "profit": -10, "itm": False, "type": "multi-table"}),
        ([BUST.format(4) + " and received $25.50."], "Kh", {"place": 4, "prize": 25.5, "profit": 15.5, "itm": True}),
        (["Me finished the tournament"], "Kh", {"place": None, "prize": 0}),
        ([], "Kh", {"place": None, "prize": None, "profit": None, "itm": None}),
        (["Cy finished the tournament in 9th place"], "3h", {"place": None, "prize": None}),
        (["Me wins the tournament - congratulations!"], "3h", {"place": 1, "prize": None, "itm": True}),
        ([BUST.format(5), "Me wins a 'Harbour $22' ticket"], "3h", {"prize": 0, "ticket": 22, "profit": 12}),
        ([BUST.format(5), "Me wins a 'Harbour' ticket"], "Kh", {"prize": None, "profit": None, "itm": True}),
        (["Me re-buys and receives 500 chips for $9.00"], "Kh", {"cost": 19, "rebuys": 9, "prize": None}),
    ],
)
def test_what_a_hand_tells(railbird, news, river, wanted):
    (row,) = load(railbird, hand(1, *news, river=river))
    holds(row, currency="USD", buy_in=9, fee=1, **wanted)


def test_a_finish_that_more_hands_follow_is_a_lost_entry(railbird):
    first = summary(("Ann", "still playing"), ("Me", ""), closing="You finished in 2nd place.", players=2)
    (row,) = load(railbird, hand(1, BUST.format(80)), first, hand(9, river="3h"))
    holds(row, reentries=1, cost=20, place=None, prize=None)
    (row,) = load(railbird, hand(10, BUST.format(6) + " and received $70.", stacks=(500, 1000, 1000)))
    holds(row, reentries=1, cost=20, place=6, prize=70)


def test_bounties_come_from_the_hands_unless_some_are_missing(railbird):
    knockout = {"price": "$5+$4+$1 USD", "stacks": (500, 1000, 2000)}
    start = hand(1, "Me wins the $4 bounty for eliminating Cy", river="3h", price=knockout["price"])
    gap = [hand(1, river="3h", event=701, **knockout), hand(5, BUST.format(30), event=701, **knockout)]
    whole, broken = load(railbird, start, hand(2, BUST.format(30), **knockout), *gap)
    holds(whole, type="knockout", bounty=4, cost=10, prize=0, bounties=4, profit=-6, itm=False)
    holds(broken, prize=0, bounties=None, profit=None)


def test_the_order_of_import_does_not_matter(railbird, tmp_path):
    early = summary(("Ann", "still playing"), ("Me", "still playing"), players=2, pool="$18.00 USD")
    texts = [hand(1), early, THIRD.replace("You finished in 3rd place.", "")]
    backwards = type(railbird)(tmp_path / "backwards.duckdb")
    view = [load(railbird, text) for text in texts][-1]
    assert [load(backwards, text) for text in reversed(texts)][-1] == view
    holds(view[0], place=3, prize=0, cost=10, entrants=3, prize_pool=27, hands=1, chips=-500)


def test_a_summary_with_no_hands_counts_only_if_it_is_the_heros(railbird):
    unsigned = summary(("Me", "$27.00"), ("Bo", ""), ("Cy", ""), event=701)
    assert load(railbird, unsigned, summary(("Al", "$27.00"), ("Bo", ""), ("Cy", ""), event=702)) == []
    signed, named = load(railbird, THIRD)
    holds(signed, tournament_id="700", place=3, hands=0, chips=None)
    holds(named, tournament_id="701", place=1, prize=27)


def test_a_summarys_price_replaces_a_hands_as_a_whole(railbird):
    (row,) = load(railbird, hand(1, price="$5+$4+$1 USD"), THIRD)
    holds(row, buy_in=9, fee=1, bounty=0, cost=10)


@pytest.mark.parametrize("joined", [False, True])
def test_a_summary_for_each_entry(railbird, joined):
    first, second = winamax(210, "Bounty 2€", entrants=250), winamax(7, "60€ + Bounty 9€")
    (row,) = load(railbird, first, f"{first}\n{second}" if joined else second, second + "\nFlight ID : 0\n")
    holds(row, reentries=1, cost=20, place=7, entrants=300, prize=60, bounties=11, profit=51)


def test_bounties_inside_a_prize_count_as_profit_but_not_as_itm(railbird):
    won, lost = load(railbird, ggpoker(11, 20, 8), ggpoker(12, 35, 0))
    holds(won, prize=8, bounties=None, profit=-2, itm=None)
    holds(lost, prize=0, bounties=0, itm=False)
    holds(railbird("tournaments")[0], profit=-12, roi=-60, itm=None, itm_chances=0)


def test_the_report_keeps_currencies_apart_and_counts_what_lacks_a_result(railbird):
    load(railbird, THIRD, hand(1, event=701), winamax(7, "60€ + Bounty 9€"), ggpoker(11, 20, 8))
    euros, dollars = railbird("tournaments")
    holds(euros, currency="EUR", tournaments=1, profit=59, roi=pytest.approx(590), itm=100, bounties=9)
    holds(dollars, currency="USD", tournaments=3, no_result=1, cost=20, profit=-12, itm=0)
    groups = [(row["site"], row["buy_in"]) for row in railbird("tournaments", "--by", "site,buy-in")]
    assert groups == [("Winamax", 10), ("GGPoker", 10), ("PokerStars", 10)]
    assert [row["finish"] for row in railbird("tournaments", "--finishes")] == ["3rd", "Top 10%", "25-50%"]
    for words in ([], ["--list"], ["--by", "type"]):
        printed = railbird.run("tournaments", *words).output
        assert "No known result or price: 1 tournament" in printed
        assert max(map(len, printed.splitlines())) <= 80


def test_a_tournament_matches_the_filter_if_a_hand_does_or_by_its_summary(railbird):
    load(railbird, hand(1, river="3h"), hand(2, stacks=(500, 1000, 2000)), hand(1, event=701), winamax(50))

    def matching(filter):
        return {row["tournament_id"]: row["hands"] for row in railbird("tournaments", "--list", "--filter", filter)}

    assert matching("net > 0") == {"700": 2}
    assert matching("site = Winamax") == matching("date >= 2026-04-01") == {"5150": 0}
    assert matching("tournament and buy_in = $10") == {"700": 2, "701": 1}
    assert matching("cash") == {}


def test_another_players_results(railbird):
    load(railbird, hand(1), THIRD)
    holds(railbird("tournaments", "--player", "Cy")[0], tournaments=1, profit=8.9, chips=500, wins=1)


@pytest.mark.parametrize(("ante", "stacks"), [(0, (500, 500, 500)), (20, (400, 500, 600))])
def test_an_all_in_is_worth_its_icm_value(railbird, ante, stacks):
    load(railbird, hand(1, ante=ante, stacks=stacks), THIRD)
    ann, me, cy = stacks[0], 1000 + ante, stacks[2] - 500 - ante
    second = (ann * me / (1500 - ann) + cy * me / (1500 - cy)) / 1500
    worth = 18.9 * me / 1500 + 8.1 * second
    holds(railbird("tournaments")[0], profit=-10, ev_covered=1, ev_profit=round(42 / 44 * worth - 10, 2))


def test_a_spin_lost_before_its_prize_was_paid_is_adjusted_too(railbird):
    playing = [("Cy", "still playing"), ("Ann", "still playing"), ("Me", "")]
    load(railbird, hand(1), summary(*playing, closing="You finished in 3rd place.", pool="$20.00 USD"))
    holds(railbird("tournaments")[0], ev_covered=1, ev_profit=round(42 / 44 * 20 * 2 / 3 - 10, 2), chip_ev=454.55)


def test_nothing_is_adjusted_unless_every_stack_and_the_prizes_are_known(railbird):
    playing = [("Cy", "still playing"), ("Ann", "still playing"), ("Me", "")]
    jackpot = summary(*playing, pool="$1000.00 USD")
    larger = summary(("Cy", "$54.00"), ("Ann", ""), ("Me", ""), players=6, pool="$54.00 USD", event=701)
    won = hand(1, "Me wins the tournament and receives $27.00 - congratulations!", river="3h", event=702)
    load(railbird, hand(1), jackpot, hand(1, event=701), larger, won)
    holds(railbird("tournaments")[0], tournaments=3, no_result=0, ev_covered=0, ev_profit=None)


def test_the_graphs_end_at_the_totals(railbird, db):
    railbird("import", DEMO / "spin.txt", DEMO / "spin-summary.txt")
    load(railbird, hand(1), THIRD, winamax(50))
    found = overview(db)
    assert found.currencies == ["USD", "EUR"]
    assert found.profit.actual[-1] == found.total["profit"]
    assert found.profit.adjusted[-1] == pytest.approx(found.total["ev_profit"], abs=0.01)
    assert found.chips.adjusted[-1] == pytest.approx(2 * found.total["chip_ev"], abs=0.02)
    assert overview(db, currency="EUR").total["profit"] == -10
    assert overview(db, filter="cash") is None


@given(st.lists(st.tuples(st.integers(1, 10**5), st.integers(0, 10**7)), min_size=2, max_size=30))
def test_the_roi_interval_holds_the_roi(results):
    costs, prizes = zip(*results, strict=True)
    squares = [
        sum(a * b for a, b in zip(x, y, strict=True)) for x, y in ((costs, costs), (costs, prizes), (prizes, prizes))
    ]
    low, high = roi_interval(Sample(len(results), sum(costs), sum(prizes), *squares, max(prizes)))
    assert -1 <= low <= sum(prizes) / sum(costs) - 1 <= high


def test_the_roi_interval_covers_where_a_plain_one_does_not():
    ours, plain, _ = coverage(KINDS["1,000 players"], 300, players=400)
    assert plain < 0.9 < 0.95 <= ours


def test_remembered_all_ins_give_the_same_answer_and_follow_the_prizes(railbird, monkeypatch):
    monkeypatch.setattr("warehouse.tournaments.money_ev.WORTH_KEEPING", 1)
    load(railbird, hand(1), THIRD)
    first = railbird("tournaments")
    with monkeypatch.context() as patch:
        patch.delattr("warehouse.tournaments.money_ev.luck_of")
        assert railbird("tournaments") == first
    load(railbird, summary(("Cy", "$21.00"), ("Ann", "$9.00"), ("Me", ""), pool="$30.00 USD"))
    holds(railbird("tournaments")[0], ev_profit=round(42 / 44 * (21 * 2 + 9) / 3 - 10, 2))


def test_winners_who_share_first_place_fill_the_prize_list(railbird):
    both = summary(("Cy", "$13.50"), ("Ann", "$13.50"), ("Me", "")).replace("2: Ann", "1: Ann")
    load(railbird, hand(1), both)
    holds(railbird("tournaments")[0], ev_covered=1, ev_profit=round(42 / 44 * 13.5 - 10, 2))


@pytest.mark.parametrize("damage", ['{"1', "[1]", '{"1": []}', None])
def test_a_damaged_or_unwritable_memory_changes_nothing(railbird, monkeypatch, damage):
    load(railbird, hand(1), THIRD)
    first, memory = railbird("tournaments"), railbird.path.with_suffix(".duckdb.icm")
    monkeypatch.setattr("warehouse.tournaments.money_ev.WORTH_KEEPING", 1)
    memory.write_text(damage) if damage else memory.mkdir()
    assert railbird("tournaments") == first
    assert not list(memory.parent.glob("*.partial"))


def test_a_knockout_whose_bounties_are_untold_has_no_known_profit(railbird):
    (row,) = load(railbird, winamax(9, "20€", price="8€ + 2€").replace("LANTERN", "BOUNTY LANTERN"))
    holds(row, type="knockout", cost=10, prize=20, bounties=None, profit=None, itm=True)
