"""One row for each tournament that a player entered, from what its summaries and its hands tell between them.

Amounts are in hundredths, and NULL is unknown. Nothing here depends on the order of import.
"""

from warehouse.sql import HERO, in_units

# Elsewhere, a hand with no bounty line does not show that none was won.
PRINT_BOUNTIES = ("PokerStars", "partypoker", "Ignition", "iPoker")
ONE_TABLE = 10  # the most players that start at a single table

_SATELLITE = r"satel|\bsat\b|supersat|qualif|feeder|\bstep\b"
_KNOCKOUT = r"knock ?out|bount|\bp?ko\b"
_SPIN = r"\bspins?\b|expresso|twister|\bblast\b|jackpot|sit & go hero"
_SIT_AND_GO = r"sit.{1,3}go|\bsng\b|double.?up|double or nothing|quitte ou double"
_GUARANTEED = r"\bgtd\b|guaranteed|garanti"

_OWN_HANDS = "store.results r JOIN store.hands h USING (key) WHERE h.kind = 'tournament' AND {who}"

# Numbers that sort hands.
_MOMENT = "coalesce(epoch_us(h.played_at), 0)"
_LAST = f"{_MOMENT} + (r.stack + r.net = 0)::INTEGER"  # of two in one second, the one that takes the last chip
# The opening hand has a price, then the fullest table, then the earliest time. One number is quicker than three.
_OPENING = f"{_MOMENT} - (h.players::BIGINT << 52) - ((buy_in IS NOT NULL)::BIGINT << 60)"
_PLAYED = f"""
    SELECT site, tournament_id, count(*) AS hands, min(played_at) AS first_at, max(played_at) AS last_at,
        sum(r.net)::BIGINT AS chips, sum(r.ev_net - r.net) AS chips_owed, min(r.player) AS player,
        arg_min(key, {_OPENING}) AS opening,
        arg_min(r.stack, {_MOMENT}) AS first_stack,
        arg_max(r.stack + r.net, {_LAST}) AS last_stack,
        min(hash(table_name)) <> max(hash(table_name)) AS moved
    FROM {_OWN_HANDS} GROUP BY ALL"""

_OPENINGS = """
    SELECT key AS opening, tournament_name, price_currency, buy_in, fee, bounty, game, max_seats, players,
        table_chips, level
    FROM store.hands JOIN (
        SELECT key, sum(stack)::BIGINT AS table_chips, min(stack) = max(stack) AS level
        FROM store.results WHERE key IN (SELECT opening FROM played) GROUP BY key) USING (key)"""

# A finish that more hands follow was an entry lost. A finish with chips left and no prize is a seat of untold worth.
_NEWS = """
    SELECT site, tournament_id, max(place) AS worst_place, bool_or(kind = 'bounty') AS pays_bounties,
        nullif(max(place) FILTER (ends), 0) AS place,
        coalesce(max(amount) FILTER (ends AND amount > 0), min(0) FILTER (ends AND busted)) AS prize,
        sum(amount) FILTER (own AND kind = 'ticket') AS ticket,
        sum(amount) FILTER (own AND kind = 'bounty') AS bounties,
        coalesce(list_unique(list(key) FILTER (own AND kind = 'finish' AND NOT ends)), 0)::BIGINT AS reentries,
        sum(amount) FILTER (own AND kind = 'rebuy') AS rebuys
    FROM (
        SELECT n.*, n.name = p.name AS own, played.last_stack = 0 AS busted,
            own AND n.kind = 'finish' AND coalesce(n.played_at >= played.last_at, true) AS ends
        FROM store.news n JOIN played USING (site, tournament_id) JOIN store.players p USING (player))
    GROUP BY ALL"""

# A summary that names its reader is believed. In another, the hero goes by the name in that tournament's hands or,
# with no hands, by any name that is theirs in that room.
_HERO_NAMES = """
    SELECT site, name FROM store.players WHERE player IN (SELECT player FROM store.results WHERE is_hero)
    UNION SELECT site, identity FROM store.heroes
    UNION SELECT site, name FROM store.placings JOIN store.summaries USING (key) WHERE is_hero"""
_HERO_ROWS = f"""
    SELECT * FROM listed WHERE is_hero UNION ALL
    SELECT listed.* FROM listed SEMI JOIN ({_HERO_NAMES}) USING (site, name)
    LEFT JOIN played USING (site, tournament_id) LEFT JOIN store.players p USING (player)
    WHERE NOT is_hero AND NOT names_reader AND listed.name = coalesce(p.name, listed.name)"""
_PLAYER_ROWS = "FROM listed SEMI JOIN (FROM store.players r WHERE {who}) USING (site, name)"

# A reader who is told no place went out while registration was open, so the list's place for them will not last.
_LISTED = """
    SELECT s.site, s.tournament_id, s.entrants, names_reader, alone,
        p.* REPLACE (if(place_withheld, NULL, p.place) AS place)
    FROM store.placings p JOIN store.summaries s USING (key) JOIN (
        SELECT key, count(*) = 1 AS alone, bool_or(is_hero AND name <> '') AS names_reader,
            bool_or(is_hero AND name = '' AND place IS NULL) AS place_withheld
        FROM store.placings GROUP BY key) USING (key)"""

# The fullest summary stands. But where each tells only the reader's finish, another place means another entry.
_FINISHES = """
    WITH several AS (
        SELECT site, tournament_id, bool_and(alone) AS by_entry FROM placings GROUP BY ALL HAVING count(*) > 1)
    FROM placings ANTI JOIN several USING (site, tournament_id) UNION ALL
    SELECT placings.* FROM placings JOIN several USING (site, tournament_id)
    QUALIFY row_number() OVER (PARTITION BY site, tournament_id, if(by_entry, place, NULL)
        ORDER BY reentries DESC, prize + coalesce(ticket, 0) DESC, bounties DESC, rebuys DESC, entrants DESC, place
    ) = 1"""
_TOLD = """
    SELECT site, tournament_id, min(place) AS place, max(prize) AS prize, max(ticket) AS ticket,
        if(max(reentries) > 0, max(bounties), sum(bounties)) AS bounties,
        if(max(reentries) > 0, max(rebuys), sum(rebuys)) AS rebuys,
        if(max(reentries) > 0, max(reentries), greatest(count(place) - 1, 0)) AS reentries,
        bool_or(prize_holds_bounties) AS prize_holds_bounties
    FROM finishes GROUP BY ALL"""

# Entrants and the pool grow while registration is open. The dearest price stands, and then the most itemised.
_SUMMARISED = """
    SELECT site, tournament_id, max(tournament_name) AS name, min(started_at) AS started_at, max(currency) AS currency,
        max(entrants) AS entrants, max(prize_pool) AS prize_pool,
        arg_max(struct_pack(buy_in, fee, bounty), (
            buy_in + coalesce(fee, 0) + coalesce(bounty, 0), coalesce(bounty, -1), coalesce(fee, -1)
        )) FILTER (buy_in IS NOT NULL) AS price,
        bool_or(key IN (
            SELECT key FROM store.placings WHERE NOT is_hero AND (ticket > 0 OR place > 0 AND prize IS NULL)
        )) AS pays_seats
    FROM store.summaries GROUP BY ALL"""

# The summary has the last word, unless it has no result or the hands go on to an entry that it knows nothing of.
_MERGED = """
    SELECT site, tournament_id, coalesce(s.name, o.tournament_name) AS name,
        coalesce(s.started_at, p.first_at) AS started_at,
        coalesce(s.currency, o.price_currency) AS currency,
        if(s.price IS NULL, o.buy_in, s.price.buy_in) AS buy_in,
        if(s.price IS NULL, o.fee, s.price.fee) AS fee,
        if(s.price IS NULL, o.bounty, s.price.bounty) AS bounty,
        greatest(t.reentries, n.reentries, 0) AS reentries, greatest(t.rebuys, n.rebuys, 0)::BIGINT AS rebuys,
        t.reentries >= coalesce(n.reentries, 0) AS current,
        coalesce(if(current, t.place, NULL), n.place) AS place,
        coalesce(if(current, t.prize, NULL), CASE WHEN n.ticket > 0 THEN coalesce(n.prize, 0)
            WHEN n.ticket IS NULL THEN n.prize ELSE nullif(n.prize, 0) END) AS cash,
        greatest(t.ticket, n.ticket, 0)::BIGINT AS in_kind, if(current, t.bounties, NULL) AS told_bounties,
        n.ticket IS NOT NULL OR (t.place > 0 AND t.prize IS NULL) AS won_in_kind,
        n.bounties AS seen_bounties, coalesce(t.prize_holds_bounties, false) AS prize_holds_bounties,
        coalesce(s.entrants, CASE WHEN o.level AND NOT p.moved AND n.worst_place = o.players THEN o.players END)
            AS entrants,
        s.prize_pool, coalesce(p.hands, 0) AS hands, p.chips, p.chips + coalesce(p.chips_owed, 0) AS ev_chips,
        p.first_stack + p.chips = p.last_stack AS unbroken, o.players AS opening_players, o.table_chips,
        o.game, o.max_seats, p.moved, n.worst_place, n.pays_bounties, s.pays_seats,
        s.site IS NOT NULL AS has_summary
    FROM played p FULL JOIN told t USING (site, tournament_id)
    LEFT JOIN summarised s USING (site, tournament_id) LEFT JOIN news n USING (site, tournament_id)
    LEFT JOIN openings o USING (opening)"""


def _named(pattern: str) -> str:
    return f"regexp_matches(name, '{pattern}', 'i')"


# The player's own ticket or bounty would sort tournaments by their result, and so is the last thing to go by.
_TYPE = f"""CASE
    WHEN {_named(_SATELLITE)} OR pays_seats THEN 'satellite'
    WHEN bounty > 0 OR {_named(_KNOCKOUT)} OR pays_bounties THEN 'knockout'
    WHEN {_named(_SPIN)} OR coalesce(entrants, CASE WHEN NOT moved THEN max_seats END) = 3 THEN 'spin'
    WHEN entrants = 2 THEN 'heads-up'
    WHEN entrants <= {ONE_TABLE} THEN 'sit-and-go'
    WHEN greatest(entrants, place, worst_place) > {ONE_TABLE} OR moved OR {_named(_GUARANTEED)} THEN 'multi-table'
    WHEN {_named("heads.?up")} OR max_seats = 2 THEN 'heads-up'
    WHEN {_named(_SIT_AND_GO)} THEN 'sit-and-go'
    ELSE 'unknown' END"""

# Nobody wins a tournament for nothing. With hands missing, seeing no bounty does not show that there was none.
_ENTRIES = f"""
    SELECT *, {_TYPE} AS type, buy_in + coalesce(fee, 0) + coalesce(bounty, 0) AS price,
        price * (1 + reentries) + rebuys AS cost,
        CASE WHEN cash + in_kind > 0 OR place IS DISTINCT FROM 1 THEN cash END AS prize,
        CASE WHEN prize IS NOT NULL OR in_kind > 0 THEN in_kind END AS ticket,
        CASE WHEN NOT prize_holds_bounties THEN coalesce(told_bounties, seen_bounties, CASE
            WHEN bounty = 0 AND type <> 'knockout' THEN 0
            WHEN site IN {PRINT_BOUNTIES} AND prize IS NOT NULL AND (unbroken OR hands > 0 AND reentries > 0) THEN 0
            END) END::BIGINT AS bounties,
        CASE WHEN bounties IS NOT NULL OR prize_holds_bounties OR coalesce(bounty, 0) = 0 AND type <> 'knockout'
            THEN prize + ticket + coalesce(bounties, 0) END AS winnings,
        winnings - cost AS profit,
        coalesce(CASE WHEN NOT prize_holds_bounties THEN prize + ticket > 0 END, CASE WHEN won_in_kind OR place = 1
            THEN true END) AS itm
    FROM merged"""


def entries_sql(who: str = HERO) -> str:
    """`who` is a selection's condition on the player."""
    steps = {
        "played": _PLAYED,
        "openings": _OPENINGS,
        "news": _NEWS,
        "listed": _LISTED,
        "placings": _HERO_ROWS if who == HERO else _PLAYER_ROWS,
        "finishes": _FINISHES,
        "told": _TOLD,
        "summarised": _SUMMARISED,
        "merged": _MERGED,
    }
    named = ", ".join(f"{name} AS MATERIALIZED ({query})" for name, query in steps.items())
    return f"WITH {named} {_ENTRIES}".replace("{who}", who)


def _amounts(*columns: str) -> str:
    return ", ".join(f"{in_units(column)} AS {column}" for column in columns)


PUBLIC_COLUMNS = f"""
    site, tournament_id, started_at, currency, {_amounts("cost", "prize", "bounties")}, place, entrants,
    name, type, game, {_amounts("buy_in", "fee", "bounty")}, reentries,
    {_amounts("rebuys", "ticket", "profit", "prize_pool")}, prize_holds_bounties, itm, has_summary,
    hands, {_amounts("chips")}, round_even(ev_chips, 0) / 100 AS ev_chips"""
TOURNAMENTS_VIEW = f"SELECT {PUBLIC_COLUMNS} FROM ({entries_sql()})"
