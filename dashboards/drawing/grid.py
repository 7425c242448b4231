"""The 13 x 13 grid of starting hands, from `stats` by starting hand."""

from collections.abc import Callable, Sequence

from dashboards.drawing import theme, wording
from dashboards.drawing.markup import Html, Opening, join, tag
from dashboards.drawing.summaries import in_big_blinds
from dashboards.drawing.tables import group_of
from engine.cards import RANKS
from warehouse.connection import Row
from warehouse.selection import plural

DEEP = 0.62  # a shade from which white text reads better
FEW_DEALS = 5

_HIGH_FIRST = RANKS[::-1]
CELLS = [
    first * 2 if down == across else f"{first}{second}s" if down < across else f"{second}{first}o"
    for down, first in enumerate(_HIGH_FIRST)
    for across, second in enumerate(_HIGH_FIRST)
]


def frequency_grid(rows: Sequence[Row], stat: str) -> Html:
    """How often each hand takes the stat, when it has the chance."""

    def cell(row: Row) -> Html:
        share, few = row[stat] / 100, row[f"{stat}_chances"] < FEW_DEALS
        strength = share * (0.45 if few else 1)
        opens = _opening(row)._replace(stat=stat)
        return _cell(row, f"{share:.0%}", theme.FELT, strength, opens, wording.tooltip(row, stat), few)

    scale = _key("Never", f"Always. Faint: under {FEW_DEALS} chances. Grey: none.", theme.PANEL, theme.FELT)
    return join(_grid([row for row in rows if row[stat] is not None], cell), scale)


def profit_grid(rows: Sequence[Row]) -> Html:
    """Big blinds won with each hand, from rows with net and bb100."""
    most = max((abs(_blinds(row)) for row in rows), default=0) or 1

    def cell(row: Row) -> Html:
        won = _blinds(row)
        tip = f"{plural(row['hands'], 'hand')}: {wording.value(row, 'net')}\n{wording.value(row, 'bb100')} bb/100"
        tip += f" ({bounds})" if (bounds := wording.interval(row, "bb100")) else ""
        colour = theme.WIN if won > 0 else theme.LOSS
        return _cell(row, f"{won:+z,.0f}", colour, (abs(won) / most) ** 0.6, _opening(row), tip)

    return join(_grid(rows, cell), _key("Lost", "Won, in big blinds", theme.LOSS, theme.PANEL, theme.WIN))


def _blinds(row: Row) -> float:
    return float(in_big_blinds(row)["net"])


def _opening(row: Row) -> Opening:
    return group_of(row, ["starting_hand"])


def _grid(rows: Sequence[Row], cell: Callable[[Row], Html]) -> Html:
    seen = {row["starting_hand"]: row for row in rows}
    cells = (cell(seen[hand]) if hand in seen else tag("div", hand, class_="unseen") for hand in CELLS)
    return tag("div", *cells, class_="range")


def _cell(row: Row, text: str, colour: str, strength: float, opens: Opening, tip: str, faint: bool = False) -> Html:
    hand = row["starting_hand"]
    style = " ".join(["pair"] * (len(hand) == 2) + ["deep"] * (strength > DEEP) + ["faint"] * faint)
    shade = theme.tint(colour, strength)
    fill = f"background-image:linear-gradient({shade},{shade})"
    return tag("div", tag("span", hand), tag("small", text), opens=opens, title=tip, class_=style, style=fill)


def _key(low: str, high: str, *colours: str) -> Html:
    return tag("div", low, tag("i", style=f"background:linear-gradient(90deg,{','.join(colours)})"), high, class_="key")
