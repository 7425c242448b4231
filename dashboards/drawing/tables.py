"""Tables and tiles of figures, each with its interval, its definition and the hands behind it."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass

from dashboards.drawing import wording
from dashboards.drawing.markup import Html, Opening, sign_class, tag
from warehouse.connection import Row
from warehouse.filters import combine
from warehouse.groupings import GROUPINGS

# Where a money figure comes from only some of the hands.
BEHIND = {"showdown_net": "showdown", "non_showdown_net": "not showdown"}


@dataclass
class Cell:
    text: object  # escaped, unless it is Html
    below: str = ""
    opens: Opening | None = None
    tip: str = ""
    sort: float | None = None  # by default a column sorts by its text
    style: str = ""  # of "text" (to the left), "prose" (wraps), "win", "loss" and "faint"
    span: int | None = None
    bold: bool = False  # as a tile is in any case


@dataclass
class Line:
    cells: Sequence[Cell]
    opens: Opening | None = None
    pick: str | None = None  # handed back to the page when the line is clicked
    chosen: bool = False


def table(headers: Sequence[Cell], lines: Iterable[Line], height: int | None = None, sortable: bool = True) -> Html:
    """Past `height` pixels it scrolls under its headers."""
    head = tag("tr", *(tag("th", _explained(each), class_=each.style, title=each.tip) for each in headers))
    sheet = tag("table", tag("thead", head), tag("tbody", *map(_line, lines)), class_="sortable" if sortable else "")
    return tag("div", sheet, class_="sheet", style=height and f"max-height:{height}px")


def _explained(header: Cell) -> object:
    return tag("span", header.text, class_="explained") if header.tip else header.text


def _line(line: Line) -> Html:
    cells = (
        tag("td", tag("b" if cell.bold else "span", cell.text), _below(cell), opens=cell.opens, class_=cell.style,
            title=cell.tip, data_sort=cell.sort, colspan=cell.span)
        for cell in line.cells
    )  # fmt: skip
    focus = None if line.pick is None else 0
    return tag("tr", *cells, opens=line.opens, data_pick=line.pick, tabindex=focus, class_="chosen" * line.chosen)


def _below(cell: Cell) -> Html | None:
    return tag("small", cell.below) if cell.below else None


def tiles(cells: Mapping[str, Cell]) -> Html:
    """Headline figures under their labels."""
    drawn = (
        tag("div", tag("span", label), tag("div", tag("b", cell.text), class_=cell.style), _below(cell),
            opens=cell.opens, title=cell.tip, class_="tile")
        for label, cell in cells.items()
    )  # fmt: skip
    return tag("div", *drawn, class_="tiles")


def stat_header(name: str) -> Cell:
    return Cell(wording.label(name), tip=wording.meaning(name))


def stat_cell(row: Row, name: str, group: Opening) -> Cell:
    """One figure of a row of `stats`; `group` opens the hands of the whole row."""
    if row.get(name) is None:
        return Cell(wording.NOTHING, style="muted")
    if f"{name}_chances" in row:
        opens = group._replace(title=f"{wording.label(name)} · {group.title}", stat=name)
    elif name in BEHIND:
        opens = group._replace(
            title=f"{wording.label(name)} · {group.title}", filter=combine(group.filter, BEHIND[name])
        )
    else:
        opens = group
    style = [sign_class(row[name]) if wording.is_result(name) else "", "faint" * wording.is_faint(row, name)]
    text, tip = wording.value(row, name), wording.tooltip(row, name)
    return Cell(text, wording.interval(row, name), opens, tip, row[name], " ".join(style).strip(), bold=True)


def stat_tiles(row: Row, names: Iterable[str], title: str = "All hands") -> Html:
    return tiles({wording.label(name): stat_cell(row, name, Opening(title)) for name in names})


def group_name(value: object) -> str:
    text = str(value)
    return text[:1].upper() + text[1:]


def group_of(row: Row, by: Sequence[str]) -> Opening:
    """Opens the hands of one row of `stats`."""
    title = ", ".join(f"{GROUPINGS[name].label}: {_shown(row, name)}" for name in by)
    return Opening(title or "All hands", combine(*(GROUPINGS[name].narrow(row[name]) for name in by)))


def _shown(row: Row, grouping: str) -> str:
    return str(row[grouping]) if grouping in ("player", "site") else group_name(row[grouping])


def stat_table(
    rows: Sequence[Row],
    by: Sequence[str],
    names: Sequence[str],
    height: int | None = None,
    header: Callable[[str], Cell] = stat_header,
) -> Html:
    """A line for each row of `stats`."""
    headers = [*(Cell(GROUPINGS[name].label, style="text") for name in by), Cell("Hands"), *map(header, names)]
    lines = []
    for number, row in enumerate(rows):
        group = group_of(row, by)
        keys = [Cell(tag("b", _shown(row, name)), style="text", sort=number if name == by[0] else None) for name in by]
        hands = Cell(f"{row['hands']:,}", sort=row["hands"])
        lines.append(Line([*keys, hands, *(stat_cell(row, name, group) for name in names)], group))
    return table(headers, lines, height)


def stat_matrix(corner: str, columns: Iterable[Cell], lines: Mapping[str, Sequence[Cell]]) -> Html:
    """Cells under named columns, on named lines."""
    headers = [Cell(corner, style="text"), *columns]
    drawn = (Line([Cell(tag("b", name), style="text"), *cells]) for name, cells in lines.items())
    return table(headers, drawn, sortable=False)
