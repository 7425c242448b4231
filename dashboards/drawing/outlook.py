"""The variance and bankroll outlook, from the row of `warehouse.variance.variance`."""

import numpy as np
import plotly.graph_objects as go

from dashboards.drawing import theme
from dashboards.drawing.charts import blank
from dashboards.drawing.markup import Html, sign_class
from dashboards.drawing.tables import Cell, tiles
from warehouse.connection import Row
from warehouse.selection import plural

BUY_IN = 100  # big blinds


def outlook_tiles(row: Row) -> Html:
    ahead, forever = f"{row['next_hands']:,} hands", row["bankroll_bb"]
    return tiles(
        {
            "True win rate, bb/100": Cell(
                f"{row['win_rate_low']:+.1f} to {row['win_rate_high']:+.1f}",
                f"{_chance(row['chance_winning'])} likely above zero",
                tip="The 95% interval of the all-in adjusted win rate",
            ),
            "Standard deviation": Cell(f"{row['sd']:,.0f}", "bb over 100 hands"),
            "Worst downswing": Cell(f"{row['downswing_bb']:,.0f} bb", f"over {plural(row['downswing_hands'], 'hand')}"),
            f"Next {ahead}": Cell(
                f"{row['next_expected_bb']:+,.0f} bb",
                f"{_chance(row['chance_of_loss'])} chance of a loss",
                style=sign_class(row["next_expected_bb"]),
            ),
            "Bankroll to play them": _bankroll(row["bankroll_next_bb"]),
            "Bankroll for ever": Cell("No safe size", "the win rate is in doubt")
            if forever is None
            else _bankroll(forever),
        }
    )


def _chance(share: float) -> str:
    return "over 99%" if share > 0.99 else "under 1%" if share < 0.01 else f"{share:.0%}"


def _bankroll(blinds: float) -> Cell:
    tip = "Enough to keep the chance of going broke within the chosen risk, allowing for the doubt in the win rate"
    return Cell(f"{blinds / BUY_IN:,.0f} buy-ins", f"of {BUY_IN} big blinds", tip=tip)


def outlook_fan(row: Row, height: int = 320) -> go.Figure:
    """Where the next hands may lead. The swings' variance grows with the hands, the doubt's with their square."""
    share = np.linspace(0, 1, 101)
    reach = (row["next_high_bb"] - row["next_low_bb"]) / 2
    doubt = min(reach, (row["win_rate_high"] - row["win_rate_low"]) / 200 * row["next_hands"])
    half = np.sqrt(share * (reach**2 - doubt**2) + (share * doubt) ** 2)
    expected, edge = share * row["next_expected_bb"], {"color": theme.tint(theme.FELT, 0.4), "width": 1}
    figure = blank(height)
    for name, line, style in (
        ("Low", expected - half, {"line": edge, "showlegend": False}),
        ("High", expected + half, {"line": edge, "fill": "tonexty", "fillcolor": theme.tint(theme.FELT, 0.12)}),
        ("Expected", expected, {"line": {"color": theme.FELT, "width": 2.5}}),
    ):
        figure.add_scatter(
            x=share * row["next_hands"], y=line, mode="lines", name="95% of outcomes" if name == "High" else name,
            hovertemplate=f"{name}: %{{y:,.0f}} bb<extra></extra>", **style,
        )  # fmt: skip
    figure.update_layout(hovermode="x unified")
    figure.update_xaxes(title_text="Hands from now", tickformat=",", showgrid=False)
    figure.update_yaxes(title_text="Big blinds", tickformat=",")
    return figure
