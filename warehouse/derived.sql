-- Everything here is rebuilt from store.records whenever a release reads hands differently.
-- Money is in hundredths. Positions, streets and actions are the engine's small numbers; -1 is none.
-- A named compression spares the import a trial of the others.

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

-- The columns for the stats are added to this table from their declarations: see warehouse.stats.storage.
CREATE TABLE store.scorecards (scorecard INTEGER);

CREATE TABLE store.results (
    key BIGINT,
    turn TINYINT,  -- place in the order of play after the flop
    player INTEGER,  -- NULL for an anonymous seat, which has only a `label`
    label VARCHAR,
    seat SMALLINT, is_hero BOOLEAN, position TINYINT, cards VARCHAR, starting_hand VARCHAR,
    scorecard INTEGER, stack BIGINT,
    effective_stack BIGINT,  -- against the deepest opponent dealt in
    posted BIGINT,  -- blinds and antes
    put_in BIGINT, award BIGINT, net BIGINT,
    ev_net DOUBLE,  -- NULL unless all-in with every card known
    street TINYINT,  -- the last that the player saw
    showdown BOOLEAN USING COMPRESSION roaring, won BOOLEAN USING COMPRESSION roaring,
    in_position BOOLEAN USING COMPRESSION roaring,  -- last to act among those who saw the flop
    -- Indices of holdings.MADE_HANDS, masks of holdings.DRAWS, and counts of cards. Mostly NULL.
    flop_hand TINYINT USING COMPRESSION rle, turn_hand TINYINT USING COMPRESSION rle,
    river_hand TINYINT USING COMPRESSION rle,
    flop_draws TINYINT USING COMPRESSION rle, turn_draws TINYINT USING COMPRESSION rle,
    flop_outs TINYINT USING COMPRESSION rle, turn_outs TINYINT USING COMPRESSION rle
);

-- See engine.decisions.Decision. Queries use the view store.decisions.
CREATE TABLE store.packed_decisions (
    key BIGINT, step SMALLINT, turn TINYINT, is_hero BOOLEAN, street TINYINT,
    amount BIGINT, committed BIGINT, pot BIGINT, to_call BIGINT, stack BIGINT, effective_stack BIGINT,
    street_pot BIGINT, out_of_reach BIGINT USING COMPRESSION rle,
    raises SMALLINT, own_raise SMALLINT USING COMPRESSION rle,
    previous_raises SMALLINT,  -- `raises` as it stood at the player's previous action on this street
    situation BIGINT  -- see warehouse.situation
);

CREATE TABLE store.problems (
    key BIGINT, site VARCHAR, hand_id VARCHAR, path VARCHAR, line INTEGER, kind VARCHAR, message VARCHAR,
    offending_line VARCHAR, digest VARCHAR
);

-- Placings, bounties, tickets and rebuys written inside hands; `kind` is the event's.
CREATE TABLE store.news (
    key BIGINT, name VARCHAR, kind VARCHAR, amount BIGINT, place INTEGER,
    site VARCHAR, tournament_id VARCHAR, played_at TIMESTAMP  -- the hand's, to spare reports a join
);

CREATE TABLE store.summaries (
    key BIGINT, site VARCHAR, tournament_id VARCHAR, tournament_name VARCHAR, currency VARCHAR,
    buy_in BIGINT, fee BIGINT, bounty BIGINT, started_at TIMESTAMP, entrants INTEGER, prize_pool BIGINT, digest VARCHAR
);

CREATE TABLE store.placings (
    key BIGINT, name VARCHAR, is_hero BOOLEAN, place INTEGER, prize BIGINT, ticket BIGINT, bounties BIGINT,
    reentries INTEGER, rebuys BIGINT, prize_holds_bounties BOOLEAN
);
