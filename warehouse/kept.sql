-- Format 1. What cannot be worked out again: the hands' own text, and what the user wrote or chose.
-- A change here needs a new FORMAT and a migration.

CREATE SCHEMA store;

CREATE TABLE store.meta (name VARCHAR, value VARCHAR);

-- Every hand and summary as written, rejected ones too. Derived rows refer to it by `key`.
CREATE TABLE store.records (
    key BIGINT, format VARCHAR, site VARCHAR, hand_id VARCHAR, path VARCHAR, line INTEGER,
    context VARCHAR USING COMPRESSION zstd, text VARCHAR USING COMPRESSION zstd
);

-- Which parts of which files have been read, so that they are not read again.
CREATE TABLE store.blocks (
    path VARCHAR, part INTEGER, last BOOLEAN, stamp VARCHAR, digest VARCHAR, pruned BOOLEAN,
    hands INTEGER, unsupported INTEGER, incomplete INTEGER, rejected INTEGER, summaries INTEGER, failure VARCHAR
);

CREATE TABLE store.removed (site VARCHAR, hand_id VARCHAR);

-- A player's `identity` is the room's lasting id where it has one, and otherwise the name.
CREATE TABLE store.heroes (site VARCHAR, identity VARCHAR);
CREATE TABLE store.aliases (site VARCHAR, identity VARCHAR, person VARCHAR);
CREATE TABLE store.player_notes (site VARCHAR, identity VARCHAR, note VARCHAR);
CREATE TABLE store.hand_notes (site VARCHAR, hand_id VARCHAR, note VARCHAR);
CREATE TABLE store.tags (site VARCHAR, hand_id VARCHAR, tag VARCHAR);

-- Saved filters, custom stats, watched folders and the like; `value` is JSON.
CREATE TABLE store.settings (section VARCHAR, name VARCHAR, value VARCHAR);
