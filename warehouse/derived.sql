-- Everything here is rebuilt from store.records whenever a release reads hands differently.
-- Money is in hundredths. Positions, streets and actions are the engine's small numbers; -1 is none.

CREATE TABLE store.hands (
    key BIGINT, site VARCHAR, hand_id VARCHAR, played_at TIMESTAMP, table_name VARCHAR,
    kind store.kind, game store.game, betting store.betting,  -- enums, since every report groups by them
    currency VARCHAR, small_blind BIGINT, big_blind BIGINT, ante BIGINT,
    fast_fold BOOLEAN, straddled BOOLEAN, bomb_pot BOOLEAN, players TINYINT, max_seats SMALLINT, has_hero BOOLEAN,
    tournament_id VARCHAR, tournament_name VARCHAR, price_currency VARCHAR, buy_in BIGINT, fee BIGINT, bounty BIGINT,
    pot BIGINT, rake BIGINT, fees BIGINT,
    board VARCHAR, boards TINYINT,
    street TINYINT,  -- the last that was dealt
    preflop_raises SMALLINT, opener_position TINYINT, flop_players TINYINT,
    flop_texture INTEGER, turn_texture INTEGER, river_texture INTEGER,  -- masks of holdings.TEXTURES; 0 if not dealt
    all_in_street TINYINT,  -- where the betting ended, if before the river with two or more left
    hidden_all_in BOOLEAN,  -- such an all-in, with cards that were never shown
    play UINTEGER  -- a digest of the money and the board, to tell a duplicate from a clash of ids
);

CREATE TABLE store.players (player INTEGER, site VARCHAR, identity VARCHAR, name VARCHAR, named_at TIMESTAMP);

-- The columns for the stats are added to this table from their declarations.
CREATE TABLE store.results (
    key BIGINT,
    turn TINYINT,  -- place in the order of play after the flop
    player INTEGER,  -- NULL for an anonymous seat, which has only a `label`
    label VARCHAR,
    seat SMALLINT, is_hero BOOLEAN, position TINYINT, cards VARCHAR, starting_hand VARCHAR,
    stack BIGINT,
    effective_stack BIGINT,  -- against the deepest opponent dealt in
    posted BIGINT,  -- blinds and antes
    put_in BIGINT, award BIGINT, net BIGINT,
    ev_net DOUBLE,  -- NULL unless all-in with every card known
    street TINYINT,  -- the last that the player saw
    showdown BOOLEAN, won BOOLEAN,
    in_position BOOLEAN,  -- last to act among those who saw the flop
    flop_hand TINYINT, turn_hand TINYINT, river_hand TINYINT,  -- indices of holdings.MADE_HANDS
    flop_draws TINYINT, turn_draws TINYINT,  -- masks of holdings.DRAWS
    flop_outs TINYINT, turn_outs TINYINT
);

-- See engine.decisions.Decision. `leader` and `passed_cbet` are relations: see warehouse.stats.spots.
CREATE TABLE store.decisions (
    key BIGINT, step SMALLINT, turn TINYINT, is_hero BOOLEAN, position TINYINT, street TINYINT, action TINYINT,
    amount BIGINT, committed BIGINT, pot BIGINT, to_call BIGINT, stack BIGINT, effective_stack BIGINT,
    street_pot BIGINT, out_of_reach BIGINT, can_raise BOOLEAN, players TINYINT, in_position BOOLEAN,
    raises SMALLINT, callers TINYINT, own_raise SMALLINT, previous TINYINT,
    previous_raises SMALLINT,  -- `raises` as it stood at the player's previous action on this street
    aggressor TINYINT, aggressor_position TINYINT, raised_over TINYINT, check_raised BOOLEAN,
    leader TINYINT, passed_cbet TINYINT, initiative BOOLEAN, cbet_made BOOLEAN
);

CREATE TABLE store.problems (
    key BIGINT, site VARCHAR, hand_id VARCHAR, path VARCHAR, line INTEGER, kind VARCHAR, message VARCHAR,
    offending_line VARCHAR, digest VARCHAR
);

-- Placings, bounties, tickets and rebuys written inside hands; `kind` is the event's.
CREATE TABLE store.news (key BIGINT, name VARCHAR, kind VARCHAR, amount BIGINT, place INTEGER);

CREATE TABLE store.summaries (
    key BIGINT, site VARCHAR, tournament_id VARCHAR, tournament_name VARCHAR, currency VARCHAR,
    buy_in BIGINT, fee BIGINT, bounty BIGINT, started_at TIMESTAMP, entrants INTEGER, prize_pool BIGINT, digest VARCHAR
);

CREATE TABLE store.placings (
    key BIGINT, name VARCHAR, is_hero BOOLEAN, place INTEGER, prize BIGINT, ticket BIGINT, bounties BIGINT,
    reentries INTEGER, rebuys BIGINT, prize_holds_bounties BOOLEAN
);
