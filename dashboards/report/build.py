"""The report: one HTML file, which opens offline."""

from collections.abc import Sequence
from dataclasses import replace

from plotly.offline import get_plotlyjs

from dashboards.drawing import charts, theme
from dashboards.drawing.markup import Html, join, tag
from dashboards.drawing.summaries import HEADLINE_STATS, STREET_STATS, STYLE
from dashboards.replayer.assets import asset, replayer_css, replayer_js
from dashboards.replayer.page import offline_page, script_json
from dashboards.report import play
from dashboards.report.hands import Gallery
from dashboards.report.leaks import leaks
from dashboards.report.privacy import public_filter, without_links
from dashboards.report.subject import Subject, caption
from dashboards.report.tournaments import tournaments
from engine.errors import RailbirdError
from warehouse.database import Database
from warehouse.filters import combine
from warehouse.selection import Selection, describe_scope, keep_to_one_game, select
from warehouse.showcase import dates_played
from warehouse.stats.report import stats

Sections = dict[str, Html | None]

ORDER = ("Results", "Leaks", "Positions", "Ranges", "Postflop", "Tournaments", "Hands")
READING = (
    "Made by Railbird, from hands that were each replayed and audited. The small figures under a rate are its 95% "
    "interval, and a faint figure rests on a small sample. Dates are in UTC."
)


def report_html(
    db: Database,
    player: str | None = None,
    filter: str = "",
    show_names: bool = False,
    big_blinds: bool = False,
    hands: Sequence[str] = (),
    tags: Sequence[str] = (),
) -> str:
    """The figures keep to the most played game. Tournament results and the chosen `hands` and `tags` do not."""
    subject = Subject(db, player, filter, show_names, big_blinds)
    gallery = Gallery(subject)
    with db.reading() as con:
        selection = select(con, player, filter)
        if selection.who == "true":
            raise RailbirdError("a report is about one player; choose the player outside the filter")
        if player is not None and not show_names:
            subject.said.update(selection.notes)  # they tell namesakes apart
        keep_to_one_game(con, selection)
        one_game = replace(subject, filter=combine(filter, selection.scope_filter))
        gallery.add_chosen(hands, tags)
        if not hands and not tags:
            gallery.add_biggest(one_game.filter)
        left_out = subject.notes(selection.notes)
        sections = _on_play(one_game, gallery) | {"Tournaments": tournaments(subject)}
        if not any(sections.values()):
            raise RailbirdError("no hands match, so there is nothing to report")
        sections["Hands"] = gallery.section()
        header = join(_title(one_game, selection if "Results" in sections else None), _filter(subject), left_out)
    return _page(header, {name: part for name in ORDER if (part := sections.get(name))})


def _on_play(subject: Subject, gallery: Gallery) -> Sections:
    rows = subject.ask(stats, stats=(*HEADLINE_STATS, *STYLE, *play.POSTFLOP, *STREET_STATS)).rows
    if not rows:
        return {}
    (total,), seats = rows, play.by_seat(subject)
    return {
        "Results": play.results(subject, total),
        "Leaks": leaks(subject, gallery),
        "Positions": play.positions(subject, seats),
        "Ranges": play.ranges(subject, seats),
        "Postflop": play.postflop(total),
    }


def _title(subject: Subject, selection: Selection | None) -> Html:
    who = f": {subject.player}" if subject.player and subject.show_names else ""
    game = describe_scope(selection.scope) if selection else "tournaments"
    dates = subject.ask(dates_played) or ()
    days = " to ".join(dict.fromkeys(f"{day.day} {day:%B %Y}" for day in dates))
    return join(tag("h1", f"Poker report{who}"), tag("p", game[0].upper() + game[1:], days and f", {days}"))


def _filter(subject: Subject) -> Html | None:
    text = public_filter(subject.filter, subject.show_names, subject.big_blinds)
    return tag("p", "Hands where ", tag("code", text)) if text else None


def _page(header: Html, sections: dict[str, Html]) -> str:
    links = tag("nav", *(tag("a", name, href=f"#{name.lower()}") for name in sections))
    parts = (tag("section", tag("h2", name), part, id=name.lower()) for name, part in sections.items())
    body = tag("div", tag("header", header), links, *parts, tag("footer", caption(READING)), class_="rb report")
    own = f"const CHART_CONFIG = {script_json(charts.CONFIG)};\n{asset('report.js', package=__package__)}"
    scripts = f'<script>{get_plotlyjs()}</script><script type="module">{replayer_js()}\n{own}</script>'
    css = theme.css() + replayer_css() + asset("report.css", package=__package__)
    return offline_page("Poker report", css, without_links(body) + scripts)
