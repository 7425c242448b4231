"""The money figures of a group of hands, each declared once."""

from dataclasses import dataclass
from typing import Literal

from warehouse.views import EV_NET, FEES_PAID, RAKE_PAID, RAKE_WEIGHTED


@dataclass(frozen=True)
class Figure:
    """`sql` is one hand's part, for a result `r` in a hand `h`.

    A "count" or an "amount" is its sum; amounts never pool currencies. A "win rate" is its mean over 100 hands,
    in big blinds, and comes with an interval and a standard deviation.
    """

    name: str
    label: str
    meaning: str
    sql: str
    unit: Literal["count", "amount", "win rate"]


# fmt: off
FIGURES = {figure.name: figure for figure in (
    Figure("net", "Net", "The change in the player's stack, cash-outs included", "r.net", "amount"),
    Figure("ev_net", "All-in EV", "Net, with each all-in before the river counted at its exact equity",
           EV_NET, "amount"),
    Figure("showdown_net", "Showdown", "Net in the hands in which the player reached showdown",
           "if(r.showdown, r.net, 0)", "amount"),
    Figure("non_showdown_net", "Non-showdown", "Net in all other hands", "if(r.showdown, 0, r.net)", "amount"),
    Figure("bb100", "bb/100", "Big blinds won in 100 hands", "r.net", "win rate"),
    Figure("ev_bb100", "EV bb/100", "Big blinds won in 100 hands, with all-ins counted at their equity",
           EV_NET, "win rate"),
    Figure("fold_bb100", "Always folding", "What folding every hand would cost in blinds and antes, in bb/100",
           "-r.posted", "win rate"),
    Figure("rake_paid", "Rake paid", "Rake taken from the pots that the player won", RAKE_PAID, "amount"),
    Figure("rake_weighted", "Rake, weighted", "Rake shared by the money that each player put in",
           RAKE_WEIGHTED, "amount"),
    Figure("fees_paid", "Fees paid", "Jackpot drops and other fees taken from the pots that the player won",
           FEES_PAID, "amount"),
    Figure("all_ins", "All-ins", "All-ins before the river that are counted at their equity",
           "(r.ev_net IS NOT NULL)::INTEGER", "count"),
    Figure("hidden_all_ins", "Hidden all-ins", "All-ins counted at their result, because some cards were never shown",
           "(h.hidden_all_in AND r.showdown)::INTEGER", "count"),
)}
# fmt: on
