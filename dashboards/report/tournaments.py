"""The section on tournament results. It lists no single tournament, whose name or date could identify the player."""

from dashboards.drawing import tournaments as drawing
from dashboards.drawing.markup import Html, join, tag
from dashboards.report.subject import Subject, block, chart
from warehouse.connection import Row
from warehouse.tournaments.overview import Overview, overview

FEWEST_TO_DRAW = 10  # tournaments
_AMOUNTS = ("cost", "prizes", "tickets", "bounties", "profit", "ev_profit")


def tournaments(subject: Subject) -> Html | None:
    """A part for each currency."""
    found = subject.ask(overview)
    if not found:
        return None
    others = (subject.ask(overview, currency=currency or "") for currency in found.currencies[1:])
    return join(*(_results(subject, each) for each in (found, *others) if each))


def _results(subject: Subject, found: Overview) -> Html:
    charts = {"Chips": drawing.chip_graph(found, 280) if found.total["hands"] else None}
    if subject.big_blinds:
        found.total = _without_money(found.total)
        found.groups = {"type": list(map(_without_money, found.groups["type"]))}
    elif len(found.profit.actual):
        charts = {"Profit": drawing.profit_graph(found, 280)} | charts
    charts["Finishes"] = drawing.finish_bars(found.finishes, 280) if found.finishes else None
    charts = charts if found.total["tournaments"] >= FEWEST_TO_DRAW else {}
    groups = (by for by in ("type", "buy_in") if len(found.groups.get(by, ())) > 1)
    heading = f"Paid in {found.total['currency'] or 'an unknown currency'}" if len(found.currencies) > 1 else ""
    return join(
        block(heading, drawing.headline(found)),
        tag("div", *(block(name, chart(figure)) for name, figure in charts.items() if figure), class_="pairs"),
        *(block(f"By {drawing.GROUP_LABELS[by].lower()}", drawing.group_table(found.groups[by], by)) for by in groups),
        subject.notes(note for note in found.notes if "other currencies" not in note),
    )


def _without_money(row: Row) -> Row:
    return row | dict.fromkeys(_AMOUNTS)
