"""Lists of hands, from the rows of `warehouse.hands.list_hands`."""

from collections.abc import Sequence
from dataclasses import replace

from dashboards.drawing.markup import Html, Opening, join, sign_class, tag
from dashboards.drawing.tables import Cell, Line, table
from dashboards.drawing.wording import NOTHING, amount, meaning
from dashboards.replayer.faces import cards_html, high_first
from engine.cards import RANKS
from warehouse.connection import Row


def hand_table(rows: Sequence[Row], opens: Opening, height: int | None = None, sortable: bool = True) -> Html:
    """Each line opens its hand, among the others of `opens`."""
    headers = [Cell(name, style="text") for name in ("Played (UTC)", "Blinds", "Seat", "Cards", "Board")]
    headers += [Cell("Pot"), Cell("Net"), Cell("Net, bb"), Cell("All-in EV", tip=meaning("ev_net"))]
    headers.append(Cell("Tags", style="text"))
    opens = opens._replace(listed=len(rows))
    lines = (Line(_cells(row), opens._replace(site=row["site"], hand_id=row["hand_id"])) for row in rows)
    return table(headers, lines, height, sortable)


def _cells(row: Row) -> list[Cell]:
    currency, luck = row["currency"], row["ev_net"] != row["net"]
    blinds = f"{amount(row['small_blind'], currency)}/{amount(row['big_blind'], currency)}"
    return [
        Cell(_played(row), tip=f"{row['site']} hand {row['hand_id']}", style="text"),
        Cell(blinds, sort=row["big_blind"], style="text"),
        Cell(row["position"], style="text"),
        _hole_cards(row),
        _cards(row["board"]),
        Cell(amount(row["pot"], currency), sort=row["pot"]),
        Cell(tag("b", amount(row["net"], currency, True)), sort=row["net"], style=sign_class(row["net"])),
        Cell(f"{row['net_bb']:+,.1f}" if row["net"] else "0", sort=row["net_bb"], style=sign_class(row["net"])),
        Cell(amount(row["ev_net"], currency, True), sort=row["ev_net"]) if luck else Cell(""),
        Cell(_tags(row), style="text prose"),
    ]


def hand_picker(rows: Sequence[Row], chosen: int, height: int, results: bool) -> Html:
    """The narrow list beside the replayer. A line's pick is its index."""
    lines = []
    for number, row in enumerate(rows):
        where = Cell(join(row["position"], " •" * bool(row["tags"])), _played(row)[:10], style="text", tip=row["tags"])
        net = tag("b", amount(row["net"], row["currency"], True))
        result = Cell(net, f"{row['net_bb']:+,.1f} bb" if row["net"] else "", style=sign_class(row["net"]))
        lines.append(
            Line([_hole_cards(row), where, result if results else Cell("")], pick=str(number), chosen=number == chosen)
        )
    headers = [Cell("Cards", style="text"), Cell("Seat", style="text"), Cell("Net")]
    return tag("div", table(headers, lines, height, sortable=False), class_="picker")


def _played(row: Row) -> str:
    return f"{row['played_at']:%Y-%m-%d %H:%M}" if row["played_at"] else NOTHING


def _hole_cards(row: Row) -> Cell:
    cards = high_first(row["cards"])
    return replace(_cards("".join(cards)), sort=sum(RANKS.index(card[0]) / 13**at for at, card in enumerate(cards)))


def _cards(cards: str | None) -> Cell:
    return Cell(Html(cards_html(cards)), style="text")


def _tags(row: Row) -> Html:
    return join(*(tag("span", name, class_="tag") for name in (row["tags"] or "").split(", ") if name))
