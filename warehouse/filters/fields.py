"""The words of the filter language. One declaration gives a word its SQL, its tooltip and its line in the manual."""

from collections.abc import Iterator
from dataclasses import dataclass

from engine.decisions import ACTIONS
from engine.events import BOARD_SIZE, FLOP, RIVER, STREETS
from engine.games import GAMES
from engine.hand import BETTING_LABELS
from engine.holdings import DRAWS, MADE_HANDS, TEXTURES
from engine.money import CHIPS, PLAY_MONEY, SIGNS
from engine.seating import POSITIONS
from warehouse import views
from warehouse.filters import kinds
from warehouse.filters.kinds import AMOUNT, COUNT, FLAG, ID, PRICE, SHARE, TEXT, Kind
from warehouse.filters.periods import DATE, SESSION
from warehouse.filters.poker_kinds import BOARD, HOLE_CARDS, OPEN_SIZE, OPPONENT, PLAYER, STAKES
from warehouse.sql import any_decision


@dataclass(frozen=True)
class Field:
    """`sql` speaks of a result `r` in a hand `h` and, for a decision's fields, of `d`. `{who}` is the player."""

    name: str
    meaning: str
    sql: str
    kind: Kind = FLAG
    usage: str = ""  # what follows the name in an example

    @property
    def example(self) -> str:
        return f"{self.name} {self.usage}".strip()


WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
ROOMS = (
    *("PokerStars", "GGPoker", "Winamax", "888poker", "partypoker"),
    *("WPN", "Ignition", "iPoker", "CoinPoker", "PokerNow"),
)
BUY_IN = "CASE WHEN h.price_currency > '' THEN h.buy_in + coalesce(h.fee, 0) + coalesce(h.bounty, 0) END"
FLOP_POT_TYPE = f"CASE WHEN r.street > 0 AND NOT h.bomb_pot THEN {views.POT_TYPE} END"
OPENER = "nullif(h.opener_position, -1)"

_ROOM = kinds.stored("site", ROOMS, gg="GGPoker", stars="PokerStars", party="partypoker", acr="WPN")
_GAME = kinds.named(GAMES, {game.label: name for name, game in GAMES.items()} | {"plo": "omaha", "plo5": "omaha5"})
_BETTING = kinds.named(BETTING_LABELS, {"nl": "no_limit", "pl": "pot_limit", "limit": "fixed_limit"})
_POSITION = kinds.coded(POSITIONS, True, button="BTN", bu="BTN", cutoff="CO", hijack="HJ", lojack="LJ")
_STREET = kinds.coded(STREETS, True)
_ACTION = kinds.coded(ACTIONS)
_POT_TYPE = kinds.coded(views.POT_TYPES, True, srp="single_raised", three_bet="3bet", four_bet="4bet")
_MADE_HAND = kinds.coded(MADE_HANDS, True, high_card="nothing", air="nothing", second_pair="middle_pair")
_DRAW = kinds.mask(DRAWS, oesd="open_ended")
_TEXTURE = kinds.mask(TEXTURES)
_SHOVES = "d.amount > 0 AND d.committed + d.amount >= d.effective_stack"


def seen(street: str, column: str) -> str:
    """Something about a street, for a player who was still in when it came."""
    return f"CASE WHEN r.street >= {STREETS.index(street)} THEN {column} END"


# fmt: off
def _street_fields(number: int) -> Iterator[Field]:
    street = STREETS[number]
    yield Field(f"{street}.hand", f"The player's made hand on the {street}", f"nullif(r.{street}_hand, -1)",
                _MADE_HAND, ">= top_pair")
    if number < RIVER:
        yield Field(f"{street}.draw", f"A draw that the player holds on the {street}", f"nullif(r.{street}_draws, -1)",
                    _DRAW, "= flush_draw")
        yield Field(f"{street}.outs", f"Outs to a straight or flush on the {street}", f"nullif(r.{street}_outs, -1)",
                    COUNT, ">= 8")
    yield Field(f"{street}.texture", f"The board on the {street}, if the player saw it",
                seen(street, f"h.{street}_texture"), _TEXTURE, "= paired")
    yield Field(f"{street}.board", f"The board's cards on the {street}, if the player saw it",
                seen(street, f"h.board[:{3 * BOARD_SIZE[number]}]"), BOARD, "contains A")


_TABLE_FIELDS = (
    Field("cash", "A cash game, for real or play money", "h.kind <> 'tournament'"),
    Field("tournament", "A tournament, sit-and-go or spin", "h.kind = 'tournament'"),
    Field("play_money", "A cash game for play money", "h.kind = 'play'"),
    Field("kind", "The same three, where cash is real money only", "h.kind",
          kinds.named(("cash", "tournament", "play"), {"play_money": "play"}), "= cash"),
    Field("site", "The poker room", "h.site", _ROOM, "= GGPoker"),
    Field("game", "The game", "h.game", _GAME, "= holdem"),
    Field("betting", "The betting structure", "h.betting", _BETTING, "= no_limit"),
    Field("currency", "What the hand was played for", "h.currency",
          kinds.stored("currency", (*SIGNS, CHIPS, PLAY_MONEY)), "= USD"),
    Field("stakes", "The blinds, as 0.10/0.25, $1/$2, NL25 or PLO50", "h.big_blind", STAKES, ">= NL25"),
    Field("big_blind", "The big blind", "h.big_blind", AMOUNT, "= 0.25"),
    Field("ante", "The ante", "h.ante", AMOUNT, "> 0"),
    Field("table_size", "Seats at the table; where the room does not say, players dealt in", views.TABLE_SIZE, COUNT,
          "= 6"),
    Field("players", "Players dealt in", "h.players", COUNT, ">= 5"),
    Field("heads_up", "Two players were dealt in", "h.players = 2"),
    Field("table", "The table's name", "h.table_name", TEXT, 'contains "Rush"'),
    Field("fast_fold", "Zoom, Rush & Cash and the like", "h.fast_fold"),
    Field("straddled", "Someone straddled", "h.straddled"),
    Field("bomb_pot", "A bomb pot", "h.bomb_pot"),
    Field("tournament_id", "The room's number for the tournament", "h.tournament_id", ID, "= 1234567"),
    Field("tournament_name", "The tournament's name", "h.tournament_name", TEXT, 'contains "Bounty"'),
    Field("buy_in", "The price of the tournament, with fee and bounty", BUY_IN, PRICE, "<= $11"),
    Field("hand_id", "The room's number for the hand", "h.hand_id", ID, "in (1001, 1002)"),
    Field("date", "When the hand began, in UTC: a year, month, day or time", "h.played_at", DATE, ">= 2026-01-01"),
    Field("session", "When the hand's session began", "h.played_at", SESSION, "= 2026-01-31"),
    Field("weekday", "The day of the week, in UTC", "isodow(h.played_at) - 1",
          kinds.coded(WEEKDAYS, True, **{day[:3]: day for day in WEEKDAYS}), "in (Saturday, Sunday)"),
    Field("hour", "The hour of the day, in UTC", "hour(h.played_at)", COUNT, ">= 22"),
)

_PLAY_FIELDS = (
    Field("position", "The player's seat; heads-up, the button is SB", "r.position", _POSITION, "in (SB, BB)"),
    Field("opener", "The seat of the first preflop raiser", OPENER, _POSITION, "= BTN"),
    Field("open_size", "What the first preflop raise was to", "d.committed + d.amount", OPEN_SIZE, "<= 3bb"),
    Field("cards", "Hole cards: in a range, or containing cards or ranks", "r.cards", HOLE_CARDS,
          'in "22+, A2s+, KQo"'),
    Field("starting_hand", "The same, only for games with two hole cards", "if(r.starting_hand > '', r.cards, NULL)",
          HOLE_CARDS, "= AKs"),
    Field("stack", "The player's stack as the hand began", "r.stack", AMOUNT, "< 20bb"),
    Field("effective_stack", "The same, capped by the deepest opponent's", "r.effective_stack", AMOUNT, ">= 100bb"),
    Field("net", "What the player won or lost", "r.net", AMOUNT, "< -50bb"),
    Field("ev_net", "Net, with an all-in counted at its equity", views.EV_NET, AMOUNT, "> $10"),
    Field("put_in", "What the player put into the pot", "r.put_in", AMOUNT, "> 10bb"),
    Field("pot", "The final pot, before rake", "h.pot", AMOUNT, "> 100bb"),
    Field("rake", "The rake on the whole pot", "h.rake", AMOUNT, "> 0"),
    Field("pot_type", "How the preflop betting went, if the player saw the flop; 4bet holds 5-bets too", FLOP_POT_TYPE,
          _POT_TYPE, "= 3bet"),
    Field("in_position", "The player saw the flop, and was last to act of those who did", "r.in_position"),
    Field("out_of_position", "The player saw the flop, and was not last to act", "r.street > 0 AND NOT r.in_position"),
    Field("multiway", "The player saw the flop with two or more others", "r.street > 0 AND h.flop_players > 2"),
    Field("flop.players", "How many saw the flop, if the player did", seen("flop", "h.flop_players"), COUNT, "= 2"),
    Field("street", "The last street that the player saw", "r.street", _STREET, ">= turn"),
    Field("saw_turn", "The player was still in when the turn came", "r.street >= 2"),
    Field("saw_river", "The player was still in when the river came", "r.street >= 3"),
    Field("showdown", "The player reached showdown", "r.showdown"),
    Field("won", "The player won part of a pot", "r.won"),
    Field("all_in", "The player was all-in, or put in enough to cover everyone left",
          f"r.put_in >= r.stack OR h.all_in_street >= 0 AND r.showdown OR {any_decision(_SHOVES, '{who}')}"),
    Field("all_in_street", "The street of an all-in before the river that took the player to showdown",
          "CASE WHEN r.showdown THEN nullif(h.all_in_street, -1) END", _STREET, "= preflop"),
    Field("boards", "How many boards were dealt", "h.boards", COUNT, "> 1"),
    Field("board", "The cards dealt, whether or not the player was still in", "h.board", BOARD, 'contains "Ah K"'),
    *(field for street in range(FLOP, RIVER + 1) for field in _street_fields(street)),
    Field("against", "That opponent was dealt in too", "true", OPPONENT, '"some name"'),
    Field("pot.against", "Both put money into the pot", "r.put_in > 0", OPPONENT, '"some name"'),
    Field("flop.against", "The player and that opponent both saw the flop", "r.street > 0", OPPONENT, '"some name"'),
    Field("showdown.against", "Both reached showdown", "r.showdown", OPPONENT, '"some name"'),
    Field("player", "Whose hands. With this word, a filter chooses among all players", "r.player", PLAYER,
          '= "some name"'),
    Field("tag", "A tag that you gave the hand", "tag", kinds.written_in("store.tags", "tag"), "= review"),
    Field("tagged", "The hand has a tag", kinds.annotated("store.tags")),
    Field("note", "Your note on the hand", "note", kinds.written_in("store.hand_notes", "note"), 'contains "bluff"'),
    Field("noted", "The hand has a note", kinds.annotated("store.hand_notes")),
)

_DECISION_FIELDS = (
    Field("street", "The street", "d.street", _STREET, "= river"),
    Field("action", "What the player did", "d.action", _ACTION, "in (bet, raise)"),
    Field("previous", "The player's last action on this street", "nullif(d.previous, -1)", _ACTION, "= check"),
    Field("position", "The player's seat", "d.position", _POSITION, "= BB"),
    Field("facing", "The seat of the last to bet or raise on this street", "nullif(d.aggressor_position, -1)",
          _POSITION, "= BTN"),
    Field("opener", "The seat of the first preflop raiser, once there is one", views.OPENER_SO_FAR, _POSITION, "= CO"),
    Field("raises", "Bets and raises so far on this street; blinds are neither", "d.raises", COUNT, "= 1"),
    Field("callers", "Callers since the last of them; before a preflop raise, limpers", "d.callers", COUNT, "> 0"),
    Field("can_raise", "The player may bet or raise", "d.can_raise"),
    Field("initiative", "The player raised last before the flop, and has bet each street since unraised",
          "d.initiative"),
    Field("facing_cbet", "The player faces a c-bet that nobody has raised", "d.cbet_made"),
    Field("facing_check_raise", "The last raiser had checked", "d.check_raised"),
    Field("pot_type", "How the preflop betting has gone so far", views.POT_TYPE_SO_FAR, _POT_TYPE, "= single_raised"),
    Field("in_position", "Of those still in, the player acts last after the flop", "d.in_position"),
    Field("out_of_position", "Someone still in acts later after the flop", "NOT d.in_position"),
    Field("players", "Players still in", "d.players", COUNT, "= 3"),
    Field("heads_up", "Two players are still in", "d.players = 2"),
    Field("multiway", "Three or more are still in", "d.players > 2"),
    Field("pot", "The pot, with this street's bets", "d.pot", AMOUNT, "> 20bb"),
    Field("to_call", "What a call costs", "d.to_call", AMOUNT, "> 10bb"),
    Field("amount", "What the action adds to the pot", "d.amount", AMOUNT, "> 10bb"),
    Field("raise_to", "The total that the player bets or raises to",
          "CASE WHEN d.amount > d.to_call THEN d.committed + d.amount END", AMOUNT, "<= 2.5bb"),
    Field("all_in", "The action puts the player all-in, or covers everyone left", _SHOVES),
    Field("stack", "What the player has left", "d.stack", AMOUNT, "< 15bb"),
    Field("effective_stack", "The stack as the street began, capped by the deepest opponent's still in",
          "d.effective_stack", AMOUNT, "< 40bb"),
    Field("spr", "That stack over the pot as the street began", views.SPR, COUNT, "< 3"),
    Field("bet_size", "The player's bet, or raise beyond the call, as a share of the pot", views.BET_SIZE, SHARE,
          ">= 100%"),
    Field("bet_faced", "The bet or raise to be called, as a share of the pot before it", views.BET_FACED, SHARE,
          "> 75%"),
    Field("pot_odds", "The equity that a call needs", views.POT_ODDS, SHARE, "< 25%"),
    Field("hand", "The player's made hand", f"nullif({views.on_street('r', 'hand')}, -1)", _MADE_HAND, "<= top_pair"),
    Field("draw", "A draw that the player holds", f"nullif({views.DRAWS_HELD}, -1)", _DRAW, "= gutshot"),
    Field("outs", "Outs to a straight or flush", f"nullif({views.OUTS}, -1)", COUNT, ">= 8"),
    Field("texture", "The board", views.on_street("h", "texture"), _TEXTURE, "= wet"),
)
# fmt: on

FIELDS = {field.name: field for field in (*_TABLE_FIELDS, *_PLAY_FIELDS)}
DECISION_FIELDS = {field.name: field for field in _DECISION_FIELDS}  # within decision(...), these come first
SYNONYMS = {
    **{"room": "site", "max_seats": "table_size", "opener_position": "opener", "day": "date", "month": "date"},
    **{"made_hand": "hand", "draws": "draw", "flop.draws": "flop.draw", "turn.draws": "turn.draw", "tags": "tag"},
    **{street: f"{street}.texture" for street in STREETS[FLOP:]},
}
