"""The views that users query, with names for codes and amounts in the hand's currency or chips."""

from engine.decisions import ACTIONS
from engine.events import STREETS
from engine.holdings import DRAWS, MADE_HANDS, TEXTURES
from engine.seating import POSITIONS
from warehouse.situation import DECISIONS_VIEW
from warehouse.sql import flags_of, in_units, name_of
from warehouse.tournaments.entries import TOURNAMENTS_VIEW

POT_TYPES = ("limped", "single_raised", "3bet", "4bet")  # the last holds 5-bet pots too
POT_TYPE = f"least(h.preflop_raises, {len(POT_TYPES) - 1})"
TABLE_SIZE = "greatest(h.max_seats, h.players)"
EV_NET = "coalesce(r.ev_net, r.net)"
RAKE_PAID = "coalesce(h.rake * r.award::DOUBLE / nullif(h.pot - h.rake - h.fees, 0), 0)"
RAKE_WEIGHTED = "coalesce(h.rake * r.put_in::DOUBLE / nullif(h.pot, 0), 0)"
FEES_PAID = RAKE_PAID.replace("h.rake *", "h.fees *")


def on_street(row: str, what: str, streets: tuple[str, ...] = STREETS[1:]) -> str:
    """The column, such as `r.turn_hand`, that goes with the street of a decision `d`."""
    cases = " ".join(f"WHEN {STREETS.index(street)} THEN {row}.{street}_{what}" for street in streets)
    return f"CASE d.street {cases} END"


# The context of a decision `d`.
POT_TYPE_SO_FAR = f"CASE WHEN NOT h.bomb_pot THEN if(d.street > 0, {POT_TYPE}, least(d.raises, 3)) END"
OPENER_SO_FAR = "CASE WHEN d.street > 0 OR d.raises > 0 THEN nullif(h.opener_position, -1) END"
SPR = "d.effective_stack / nullif(d.street_pot, 0)"
BET_SIZE = "CASE WHEN d.amount > d.to_call THEN (d.amount - d.to_call) / nullif(d.pot + d.to_call, 0) END"
_TO_WIN = "(d.pot - d.out_of_reach)"
_FIRST_BET = "d.street > 0 AND d.raises = 1"
BET_FACED = (
    f"CASE WHEN d.raises > 0 THEN d.to_call / nullif(if({_FIRST_BET}, d.street_pot, {_TO_WIN} - d.to_call), 0) END"
)
POT_ODDS = f"CASE WHEN d.to_call > 0 THEN d.to_call / ({_TO_WIN} + d.to_call) END"
DRAWS_HELD = on_street("r", "draws", ("flop", "turn"))
OUTS = on_street("r", "outs", ("flop", "turn"))


def _amounts(row: str, *columns: str) -> str:
    return ", ".join(f"{in_units(f'{row}.{column}')} AS {column}" for column in columns)


_PLAYERS = "store.results r JOIN store.hands h USING (key) LEFT JOIN store.players p USING (player)"

VIEWS = {
    "store.decisions": DECISIONS_VIEW,
    # What each player is called: the name that the user joined them under, or their own, made unique if need be.
    "store.people": """
        SELECT player, site, identity, name, coalesce(alias.person, CASE
            WHEN count(*) OVER (PARTITION BY coalesce(alias.person, name)) = 1 THEN name
            WHEN count(*) OVER (PARTITION BY name, site) = 1 THEN name || ' @ ' || site
            ELSE name || ' @ ' || identity END) AS person
        FROM store.players LEFT JOIN store.aliases alias USING (site, identity)""",
    "hands": f"""
        SELECT site, hand_id, played_at, table_name, game::VARCHAR AS game, betting::VARCHAR AS betting, currency,
            {_amounts("h", "big_blind")},
            tournament_id, fast_fold, players, {_amounts("h", "pot", "rake", "fees", "small_blind", "ante")},
            kind::VARCHAR AS kind, max_seats, straddled, bomb_pot, board, boards,
            {name_of("street", STREETS)} AS last_street,
            CASE WHEN NOT bomb_pot THEN {name_of(POT_TYPE, POT_TYPES)} END AS pot_type,
            {name_of("opener_position", POSITIONS)} AS opener_position, flop_players,
            nullif({flags_of("flop_texture", TEXTURES)}, '') AS flop_texture,
            {name_of("all_in_street", STREETS)} AS all_in_street, hidden_all_in
        FROM store.hands h""",
    "results": f"""
        SELECT h.site, hand_id, seat, coalesce(p.name, r.label) AS player, is_hero,
            {name_of("position", POSITIONS)} AS position, cards, {_amounts("r", "stack", "net")},
            {EV_NET} / 100 AS ev_net, showdown, won, r.street > 0 AS saw_flop, in_position, starting_hand,
            {_amounts("r", "effective_stack", "posted", "put_in", "award")},
            {RAKE_PAID} / 100 AS rake_paid, {RAKE_WEIGHTED} / 100 AS rake_weighted,
            {", ".join(f"{name_of(f'{street}_hand', MADE_HANDS)} AS {street}_hand" for street in STREETS[1:])},
            p.identity AS player_id, r.player IS NULL AS anonymous
        FROM {_PLAYERS}""",
    "decisions": f"""
        SELECT h.site, hand_id, coalesce(p.name, r.label) AS player, {name_of("d.street", STREETS)} AS street,
            {name_of("d.action", ACTIONS)} AS action, {_amounts("d", "amount")}, step, is_hero,
            {name_of("d.position", POSITIONS)} AS position,
            {_amounts("d", "pot", "to_call", "committed", "stack", "effective_stack")},
            can_raise, raises, callers, {name_of("previous", ACTIONS)} AS previous_action,
            {name_of("aggressor_position", POSITIONS)} AS aggressor_position, initiative,
            d.players, d.players > 2 AS multiway, d.in_position,
            {name_of(POT_TYPE_SO_FAR, POT_TYPES)} AS pot_type, {name_of(OPENER_SO_FAR, POSITIONS)} AS opener_position,
            d.effective_stack / big_blind AS effective_bb, {SPR} AS spr, {BET_SIZE} AS bet_size,
            {BET_FACED} AS bet_faced, {POT_ODDS} AS pot_odds,
            nullif({flags_of(on_street("h", "texture"), TEXTURES)}, '') AS texture,
            {name_of(on_street("r", "hand"), MADE_HANDS)} AS made_hand,
            nullif({flags_of(DRAWS_HELD, DRAWS)}, '') AS draws, {OUTS} AS outs
        FROM {_PLAYERS} JOIN store.decisions d USING (key, turn, is_hero)""",
    "tournaments": TOURNAMENTS_VIEW,
    "problems": """
        SELECT path, line, nullif(hand_id, '') AS hand_id, kind, message, nullif(site, '') AS site, offending_line
        FROM store.problems""",
}
