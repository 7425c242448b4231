"""A home game's leaderboard, transfers and flow of money, from `warehouse.players.home_game.settle`."""

from collections import Counter

from dashboards.drawing import theme
from dashboards.drawing.markup import Html, Opening, sign_class, tag
from dashboards.drawing.players import contested_with, name_cell
from dashboards.drawing.sessions import money_cell
from dashboards.drawing.tables import Cell, Line, stat_cell, stat_header, table
from dashboards.drawing.wording import NOTHING, amount
from warehouse.filters import combine, quote
from warehouse.players.home_game import HOUSE, Settlement

IN_THE_GRID = 12
OTHERS = "(others)"


def _hands(settled: Settlement, player: str, other: str | None = None) -> Opening | None:
    if player in (HOUSE, OTHERS):
        return None
    kept = f"currency = {quote(settled.currency)}"
    if other in (None, HOUSE, OTHERS):
        return Opening(player, kept, order="biggest_pot", player=player)
    return Opening(f"{player} with {other}", combine(kept, contested_with(other)), order="biggest_win", player=player)


def leaderboard(settled: Settlement) -> Html:
    figures = ("net", "ev_net", "bb100")
    headers = [Cell("#"), Cell("Player", style="text"), *map(stat_header, ("hands", *figures)), Cell("Best hand")]
    lines = []
    for place, row in enumerate(settled.leaderboard, 1):
        group = _hands(settled, row["player"]) or Opening("")
        best = money_cell(row, "best_hand")
        best.opens, best.style = group._replace(order="biggest_win"), ""
        cells = [
            Cell(place, sort=place, style="muted"),
            name_cell(row["player"], row["is_hero"]),
            Cell(f"{row['hands']:,}", opens=group, sort=row["hands"]),
            *(stat_cell(row, name, group) for name in figures),
            best,
        ]
        lines.append(Line(cells, pick=row["player"]))
    return table(headers, lines, 620)


def transfers(settled: Settlement) -> Html:
    lines = [
        Line(
            [
                *(Cell(row[side], style="text prose") for side in ("from", "to")),
                Cell(tag("b", amount(row["amount"], settled.currency)), sort=row["amount"]),
            ],
            _hands(settled, row["from"]) or _hands(settled, row["to"]),
        )
        for row in settled.transfers
    ]
    return table([Cell("From", style="text"), Cell("To", style="text"), Cell("Amount")], lines, 620)


def flow_grid(settled: Settlement) -> Html:
    """What the player on the left won from the one above. A line adds up to that player's net."""
    regulars = sorted(settled.leaderboard, key=lambda row: -row["hands"])[:IN_THE_GRID]
    rows = [row for row in settled.leaderboard if row in regulars]
    names = [row["player"] for row in rows]
    won = Counter[tuple[str, str]]()
    for flow in settled.flows:
        payer, payee = (flow[side] if flow[side] in (*names, HOUSE) else OTHERS for side in ("from", "to"))
        won[payee, payer] += round(100 * flow["amount"])
        won[payer, payee] -= round(100 * flow["amount"])
    columns = [*names, *(rest for rest in (OTHERS, HOUSE) if any(won[name, rest] for name in names))]
    biggest = max(map(abs, won.values()), default=0)
    lines = []
    for row, name in zip(rows, names, strict=True):
        cells = [_flow(settled, name, other, won[name, other], biggest) for other in columns]
        lines.append(Line([name_cell(name, False), *cells, money_cell(row, "net")], _hands(settled, name)))
    headers = [Cell("Won from →", style="text"), *map(Cell, columns), Cell("Net")]
    return tag("div", table(headers, lines, sortable=False), class_="flows")


def _flow(settled: Settlement, player: str, other: str, won: int, biggest: int) -> Cell:
    if not won:
        return Cell("" if player == other else NOTHING, style="muted")
    opens = _hands(settled, player, other)
    shade = theme.tint(theme.WIN if won > 0 else theme.LOSS, 0.04 + 0.3 * abs(won) / biggest)
    figure = tag("span", amount(won / 100, settled.currency, signed=True), class_="shaded", style=f"background:{shade}")
    tip = f"{player} {'won' if won > 0 else 'lost'} {amount(abs(won) / 100, settled.currency)}"
    return Cell(
        figure,
        opens=opens and opens._replace(order="biggest_win" if won > 0 else "biggest_loss"),
        tip=f"{tip} {'from' if won > 0 else 'to'} {other}",
        style=sign_class(won),
    )
