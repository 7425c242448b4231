"""The sections on results, positions, ranges and postflop play."""

from collections.abc import Iterator

from dashboards.drawing import charts, wording
from dashboards.drawing.grid import CELLS, frequency_grid, profit_grid
from dashboards.drawing.markup import Html, join, tag
from dashboards.drawing.seats import seats_table
from dashboards.drawing.summaries import STYLE, comparable, headline_cells, in_big_blinds, opener_matrix, street_matrix
from dashboards.drawing.tables import stat_table, stat_tiles, tiles
from dashboards.report.subject import Subject, block, caption, chart
from warehouse.connection import Row
from warehouse.graph import graph
from warehouse.groupings import HEADS_UP
from warehouse.stats.report import stats
from warehouse.variance import TRUSTWORTHY_HANDS

BY_STAKES = ("net", "bb100", "ev_bb100", "vpip", "pfr", "three_bet")
BY_SEAT = ("ev_bb100", "vpip", "pfr", "rfi", "open_limp", "three_bet", "fold_to_three_bet", "fold_to_steal")
ANSWERS = ("fold_to_open", "three_bet")
POSTFLOP = ("saw_flop", "wwsf", "wtsd", "wsd", "afq")


def results(subject: Subject, total: Row) -> Html:
    (total,) = [in_big_blinds(total)] if subject.big_blinds else comparable([total])
    blinds = total["currency"] == wording.BIG_BLINDS
    drawn = subject.ask(graph, in_big_blinds=blinds)
    stakes = [] if blinds else subject.ask(stats, by=["stakes"], stats=BY_STAKES).rows
    return join(
        tiles(headline_cells(total)),
        tag("p", _verdict(total)),
        block("", chart(charts.results_graph(drawn, height=360)), subject.notes(drawn.notes)),
        block("Style", stat_tiles(total, STYLE)),
        block("By stakes", stat_table(stakes, ["stakes"], BY_STAKES)) if len(stakes) > 1 else None,
    )


def _verdict(total: Row) -> str:
    low, high = total["ev_bb100_low"], total["ev_bb100_high"]
    if low is None or total["hands"] < TRUSTWORTHY_HANDS:
        return "These are too few hands to tell a win rate."
    reading = "a winning rate" if low > 0 else "a losing rate" if high < 0 else "too wide to tell a winner from a loser"
    bounds = wording.interval(total, "ev_bb100")
    return f"With all-ins counted at their equity, the 95% interval of the win rate is {bounds} bb/100: {reading}."


def by_seat(subject: Subject) -> list[Row]:
    return subject.ask(stats, by=["position"], stats=("bb100", "fold_bb100", "call_open", *BY_SEAT)).rows


def positions(subject: Subject, rows: list[Row]) -> Html:
    faced = subject.ask(stats, by=["position", "opener"], stats=ANSWERS).rows
    answers = {f"{wording.label(name)}, by the opener's seat": opener_matrix(faced, name) for name in ANSWERS}
    return join(
        block(
            "Win rate by seat",
            seats_table([row for row in rows if row["position"] not in HEADS_UP] or rows),
            caption("In bb/100. In the blinds, what counts is losing less than always folding would."),
        ),
        block("Before the flop", stat_table(rows, ["position"], BY_SEAT)),
        *(block(label, drawn) for label, drawn in answers.items() if drawn),
    )


def ranges(subject: Subject, seats: list[Row]) -> Html | None:
    """`seats` has each position's rates over all its starting hands."""
    rows = subject.ask(stats, by=["starting_hand"], stats=("three_bet", "bb100")).rows
    known = [row | {"net": None} for row in rows if row["starting_hand"] in CELLS]
    if not known:
        return None
    unseen = sum(row["hands"] for row in rows if row["starting_hand"] not in CELLS)
    grids = [
        *_by_seat(subject, seats),
        block("3-bet, from any seat", frequency_grid(known, "three_bet")),
        block("Won and lost", profit_grid(known)),
    ]
    leaning = f"The cards were never seen in {unseen:,} hands, so the grids lean towards hands that were played on."
    return join(caption(leaning) if unseen else None, tag("div", *grids, class_="pairs"))


def _by_seat(subject: Subject, seats: list[Row]) -> Iterator[Html]:
    rows = subject.ask(stats, by=["position", "starting_hand"], stats=("rfi", "call_open")).rows
    for seat in seats:
        stat = "rfi" if seat["rfi_chances"] else "call_open"
        cells = [row for row in rows if row["position"] == seat["position"] and row["starting_hand"] in CELLS]
        if cells and not wording.is_faint(seat, stat):
            heading = f"{seat['position']}: {wording.label(stat).lower()} {wording.value(seat, stat)}"
            yield block(f"{heading} of {seat[f'{stat}_chances']:,}", frequency_grid(cells, stat))


def postflop(total: Row) -> Html:
    return join(stat_tiles(total, POSTFLOP), block("Street by street", street_matrix(total)))
