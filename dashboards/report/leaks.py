"""The section on leaks. The first few come with their trend and with hands to replay."""

from dashboards.drawing.leaks import finding_html, hands_of, leak_map, price_table
from dashboards.drawing.markup import Html, join, tag
from dashboards.drawing.trend import trend_html
from dashboards.report.hands import Gallery
from dashboards.report.subject import Subject, block, caption
from warehouse.connection import Row
from warehouse.leaks import leaks as find_leaks
from warehouse.leaks.wording import FIRST_FEW, no_findings
from warehouse.showcase import hands_to_show

EXAMPLES = 3
DEAREST = 8  # kinds of call


def leaks(subject: Subject, gallery: Gallery) -> Html:
    report = subject.ask(find_leaks)
    if not report.rows:
        return join(subject.notes(report.notes))
    findings = [_finding(subject, gallery, row) for row in report.rows if row["rank"]]
    priced = sorted((row for row in report.rows if row["cost_bb100"] is not None), key=lambda row: -row["cost_bb100"])
    frequencies, prices = leak_map(report.rows), price_table(priced[:DEAREST])
    warning = caption(
        "Only a call marked as losing money is proven to; the others may be here by bad luck. All-ins count at their "
        "equity. A hand can hold several calls, so prices overlap."
    )
    return join(
        *(findings or [tag("p", no_findings(report.rows))]),
        subject.notes(report.notes),
        tag("div", tag("h3", "Every frequency"), frequencies, class_="long") if frequencies else None,
        block("The calls that did worst against folding", prices, warning) if prices else None,
    )


def _finding(subject: Subject, gallery: Gallery, row: Row) -> Html:
    if row["rank"] > FIRST_FEW:
        return tag("div", finding_html(row), class_="block panel")
    behind = hands_of(row)
    examples = subject.ask(hands_to_show, filter=behind.filter, order=behind.order, limit=EXAMPLES)
    links = map(gallery.link, gallery.add(examples, f"Leak {row['rank']}"))
    words = tag("div", finding_html(row), tag("p", tag("span", "Hands to replay ", class_="muted"), *links))
    return tag("div", words, trend_html(row), class_="block panel with-trend")
