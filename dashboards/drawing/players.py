"""Players as a list, a profile and a table's seats. A name's `pick` is the name, and a figure opens its hands."""

from collections.abc import Sequence
from textwrap import shorten

from dashboards.drawing import wording
from dashboards.drawing.markup import Html, Opening, join, sign_class, tag
from dashboards.drawing.sessions import money_cell
from dashboards.drawing.tables import Cell, Line, stat_cell, stat_header, table, tiles
from dashboards.drawing.wording import NOTHING, amount
from dashboards.replayer.faces import cards_html, high_first
from engine.money import CHIPS
from warehouse.connection import Row
from warehouse.filters import combine, quote
from warehouse.players.live import LiveTable
from warehouse.players.roster import FIGURES_SHOWN
from warehouse.players.styles import MEANINGS, TOO_FEW
from warehouse.selection import NEVER_POOLED, describe_scope, plural

AT_THE_TABLE = ("vpip", "pfr", "three_bet", "fold_to_three_bet", "cbet_flop", "afq", "wtsd")
_TYPE = Cell("Type", style="text", tip="From VPIP and PFR, shrunk towards the pool where the sample is small")


def their_hands(row: Row) -> Opening:
    """For a row of `warehouse.players.roster.players`."""
    return Opening(row["player"], combine(*(f"{name} = {row[name]}" for name in NEVER_POOLED)), player=row["player"])


def contested_with(opponent: str) -> str:
    """A filter for the hands in which money could pass between the player and this opponent."""
    return f"pot.against {quote(opponent)}"


def name_cell(name: str, is_hero: bool, below: str = "", note: str | None = None) -> Cell:
    you = tag("span", "you", class_="tag") if is_hero else None
    noted = tag("span", "note", class_="tag") if note else None
    return Cell(join(tag("b", name, class_="name"), " ", you, noted), below, tip=note or "", style="text prose")


def type_cell(row: Row) -> Cell:
    estimate = f"Shrunk towards the pool: VPIP {row['vpip_shrunk']:.0f}%, PFR {row['pfr_shrunk']:.0f}%"
    tip = f"{MEANINGS[row['type']]}\n{estimate}"
    if row["type"] == TOO_FEW:
        return Cell(TOO_FEW, tip=tip, style="text muted")
    likely = f"{min(row['type_chance'], 0.99):.0%} likely"
    return Cell(
        row["type"], f"or {close.lower()}" if (close := row["type_close_to"]) else likely, tip=tip, style="text"
    )


def _figures(row: Row, names: Sequence[str]) -> list[Cell]:
    group = their_hands(row)
    hands = Cell(f"{row['hands']:,}", opens=group, sort=row["hands"])
    return [type_cell(row), hands, *(stat_cell(row, name, group) for name in names)]


def player_table(rows: Sequence[Row]) -> Html:
    games = [describe_scope(row) for row in rows]
    lines = []
    for row, game in zip(rows, games, strict=True):
        name = name_cell(row["player"], row["is_hero"], game if len(set(games)) > 1 else row["site"], row["note"])
        lines.append(Line([name, *_figures(row, FIGURES_SHOWN)], pick=row["player"]))
    return table([Cell("Player", style="text"), _TYPE, *map(stat_header, ("hands", *FIGURES_SHOWN))], lines)


def profile_tiles(row: Row) -> Html:
    group, kind = their_hands(row), type_cell(row)
    kind.text, kind.opens = tag("span", kind.text, class_="words"), group
    cells = {"Type": kind, "Hands": Cell(f"{row['hands']:,}", describe_scope(row), group)}
    return tiles(cells | {wording.label(name): stat_cell(row, name, group) for name in ("net", "bb100")})


def beside_the_pool(title: str, row: Row, pool: Row | None, names: Sequence[str]) -> Html:
    """An arrow marks a rate only if its interval lies clear of the pool's."""
    pool_tip = "Everyone else but you, lately, in this game. An arrow marks a rate that is clearly above or below it"
    headers = [Cell(title, style="text"), Cell("Rate"), Cell("Chances"), Cell("Pool", tip=pool_tip)]
    lines = []
    for name in names:
        label, rate = stat_header(name), stat_cell(row, name, their_hands(row))
        label.style, usual = "text", NOTHING
        if pool and pool[name] is not None:
            usual = wording.value(pool, name)
            rate.text = join(_arrow(row, pool, name), rate.text)
        lines.append(Line([label, rate, Cell(f"{row[f'{name}_chances']:,}"), Cell(usual, style="muted")], rate.opens))
    return table(headers, lines, sortable=False)


def _arrow(row: Row, pool: Row, name: str) -> str:
    if row[name] is None:
        return ""
    low, high = f"{name}_low", f"{name}_high"
    return "▲ " if row[low] > pool[high] else "▼ " if row[high] < pool[low] else ""


def showdown_table(rows: Sequence[Row], player: str) -> Html:
    opens = Opening(f"{player} at showdown", "showdown and cards != none", listed=len(rows), player=player)
    headers = [Cell(name, style="text") for name in ("Played (UTC)", "Seat", "Preflop", "Cards", "Board", "Made")]
    lines = []
    for row in rows:
        played = f"{row['played_at']:%Y-%m-%d %H:%M}" if row["played_at"] else NOTHING
        faces = [Html(cards_html(cards)) for cards in (high_first(row["cards"]), row["board"])]
        made = (row["made_hand"] or NOTHING).replace("nothing", "high card or board").replace("_", " ").capitalize()
        texts = (played, row["position"], row["preflop"] or "No call or raise", *faces, made)
        cells = [*(Cell(text, style="text") for text in texts), money_cell(row, "net")]
        lines.append(Line(cells, opens._replace(site=row["site"], hand_id=row["hand_id"])))
    return table([*headers, Cell("Net")], lines, 560)


def head_to_head_tiles(row: Row, opponent: str) -> Html:
    kept = f"currency = {quote(row['currency'])}"
    shared = Opening(f"With {opponent}", combine(f"against {quote(opponent)}", kept))
    pots = Opening(f"Pots with {opponent}", combine(contested_with(opponent), kept), order="biggest_pot")
    won, lost = pots._replace(order="biggest_win"), pots._replace(order="biggest_loss")
    unit, tip = "chips" if row["currency"] == CHIPS else "before rake", "Counted pot by pot, side pots apart"
    row = row | {name: round(row[name]) for name in ("won", "lost", "net") if row["currency"] == CHIPS}
    net = amount(row["net"], row["currency"], signed=True)
    return tiles({
        "Hands together": Cell(f"{row['hands']:,}", opens=shared),
        "Won from them": Cell(amount(row["won"], row["currency"]), unit, won, tip),
        "Lost to them": Cell(amount(row["lost"], row["currency"]), unit, lost, tip),
        "Balance": Cell(net, unit, pots, tip, style=sign_class(row["net"])),
    })  # fmt: skip


def live_table(playing: LiveTable) -> Html:
    hand = playing.hand
    blinds = "/".join(amount(hand[name], hand["currency"]) for name in ("small_blind", "big_blind"))
    details = f"{hand['site']}, {blinds} {describe_scope(hand)}, last hand {hand['played_at']:%d %b %Y, %H:%M}"
    details += ". Fast-fold: these players have moved on" * hand["fast_fold"]
    last_hand = Opening("The last hand", site=hand["site"], hand_id=hand["hand_id"])
    title = tag("b", hand["tournament_name"] or hand["table_name"] or "Table")
    heading = tag("div", title, tag("span", details, class_="muted"), opens=last_hand, class_="heading")
    headers = [Cell("Player", style="text"), Cell("Stack"), _TYPE, *map(stat_header, ("hands", *AT_THE_TABLE))]
    lines = [_seat(seat, seat["figures"]) for seat in playing.seats if "figures" in seat]
    if anonymous := sum(not seat["players"] for seat in playing.seats):
        untracked = f"{plural(anonymous, 'anonymous seat')}, which cannot be tracked"
        lines.append(Line([Cell(untracked, style="text muted", span=len(headers))], last_hand))
    return tag("div", heading, table(headers, lines, sortable=False), class_="playing")


def _seat(seat: Row, row: Row) -> Line:
    below = " · ".join(filter(None, (f"Seat {seat['seat']}", shorten(row["note"] or "", 70, placeholder="…"))))
    name = name_cell(seat["name"], False, below, row["note"])
    return Line([name, Cell(f"{seat['stack_bb']:,.0f} bb"), *_figures(row, AT_THE_TABLE)], pick=seat["name"])
