"""A stat or money figure in a player's words. Each function takes a row of `warehouse.stats.report.stats`."""

from engine.money import CHIPS, money
from warehouse.connection import Row
from warehouse.stats.catalogue import STATS
from warehouse.stats.figures import FIGURES
from warehouse.variance import TRUSTWORTHY_HANDS

FEW_CHANCES = 30  # below this, a rate's interval is some 35 points wide
NOTHING = "–"
BIG_BLINDS = "bb"  # stands in for a row's currency
NO_CURRENCY = (
    "Amounts are as the table showed them. Games that name no currency, as on PokerNow, are listed as play-money, "
    "whatever their chips were worth."
)


def label(name: str) -> str:
    declared = FIGURES.get(name) or STATS.get(name)
    return declared.label if declared else name.replace("_", " ").capitalize()


def meaning(name: str) -> str:
    declared = FIGURES.get(name) or STATS.get(name)
    return declared.meaning if declared else ""


def is_result(name: str) -> bool:
    """Whether it is won or lost, and so has a sign and a colour."""
    return name in FIGURES and name.endswith(("net", "bb100"))


def amount(units: float, currency: str, signed: bool = False) -> str:
    """Chips and big blinds are whole: all-in EV would otherwise show fractions of them."""
    return money(100 * (round(units) if currency in (CHIPS, BIG_BLINDS) else units), currency, signed)


def value(row: Row, name: str) -> str:
    number, unit = row[name], FIGURES[name].unit if name in FIGURES else None
    if number is None:
        return NOTHING
    if unit == "amount":
        return amount(number, row["currency"], is_result(name))
    if unit == "win rate":
        return f"{number:+,.1f}"
    if unit == "count" or name == "hands":
        return f"{number:,}"
    return f"{number:.2f}" if name == "af" else f"{number:.1f}%"


def interval(row: Row, name: str) -> str:
    """The 95% interval, with a decimal only where it is narrow."""
    low, high = row.get(f"{name}_low"), row.get(f"{name}_high")
    if low is None or high is None or high - low < 1e-3:  # identical results say nothing of the spread
        return ""
    style = f"{'+' if name in FIGURES else ''}z,.{1 if high - low < 5 else 0}f"
    return f"{low:{style}} to {high:{style}}"


def is_faint(row: Row, name: str) -> bool:
    if f"{name}_chances" in row:
        return bool(row[f"{name}_chances"] < FEW_CHANCES)
    return f"{name}_low" in row and row["hands"] < TRUSTWORTHY_HANDS


def tooltip(row: Row, name: str) -> str:
    lines = [meaning(name)]
    if f"{name}_chances" in row:
        lines.append(f"{row[f'{name}_taken']:,} of {row[f'{name}_chances']:,} chances")
    if bounds := interval(row, name):
        lines.append(f"95% interval: {bounds}")
    if is_faint(row, name):
        lines.append("A small sample")
    return "\n".join(filter(None, lines))
