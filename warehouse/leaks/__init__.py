"""Leaks that the hands support: frequencies outside a named reference, and calls that do worse than folding."""

import os

from engine.errors import RailbirdError
from warehouse.database import Database
from warehouse.filters import combine
from warehouse.leaks import filtering
from warehouse.leaks.bands_file import Bands, read_bands
from warehouse.leaks.checks import POOL_CHECKS
from warehouse.leaks.findings import leak_rows
from warehouse.leaks.references import Coach, Pool, Reference, built_in
from warehouse.leaks.sample import SIX_MAX_WORDS, Sample, load_pool, load_sample
from warehouse.selection import Report, Selection, keep_to_one_game, plural, select
from warehouse.sql import HERO

SIX_MAX_GAMES = [{"kind": kind, "game": "holdem", "betting": "no_limit"} for kind in ("cash", "play")]


def leaks(
    db: Database,
    player: str | None = None,
    filter: str = "",
    bands: str | os.PathLike[str] | Bands | None = None,
    pool: bool = False,
) -> Report:
    """A row a check, the findings first.

    The reference is a coach's `bands` if given. Otherwise it is the built-in bands where most hands are 6-max
    no-limit cash at normal depth, and the player's own pool elsewhere or if `pool` is set.
    """
    if bands is not None and pool:
        raise RailbirdError("choose one reference: a coach's bands or your pool")
    coach = bands if bands is None or isinstance(bands, Bands) else read_bands(bands)
    reference: Reference | None
    with db.reading() as con:
        selection = select(con, player, filter)
        looks_at = filtering.looks_at(selection)
        if looks_at == "play" or (looks_at == "cards" and selection.who != HERO):  # theirs show at showdown
            return Report([], [filtering.PLAY_NOTE])
        selection = keep_to_one_game(con, selection)
        sample = load_sample(con, selection, coach.bands if coach else POOL_CHECKS)
        if not len(sample):
            return Report([], selection.notes)
        if looks_at == "cards":
            reference = None
        elif coach:
            reference = Coach(coach)
        elif not pool and selection.scope in SIX_MAX_GAMES and sample.hands["six_max"].mean() >= 0.5:
            reference = built_in()
        else:
            reference = Pool(load_pool(con, selection, POOL_CHECKS))
    rows = leak_rows(sample, reference, combine(filter, selection.scope_filter))
    notes = [_about(reference, sample), *_caveats(selection, sample), *selection.notes]
    if isinstance(reference, Pool) and all(row["kind"] == "money" for row in rows):
        notes[0] = "No frequency is judged: the other players in these games have too few hands to compare with."
    return Report(rows, notes, selection.scope_filter)


def _about(reference: Reference | None, sample: Sample) -> str:
    hands = plural(len(sample), "hand")
    if reference is None:
        return filtering.CARDS_NOTE
    if isinstance(reference, Coach):
        return f"Frequencies in {hands} are compared with {reference.name}. Filter to the games that it was meant for."
    if isinstance(reference, Pool):
        return (
            f"Frequencies in {hands} are compared with your pool: the other players in the same games, at the same "
            "table size, depth, antes and straddles. A difference from them need not be a fault."
        )
    return (
        f"Frequencies are compared with {reference.name}, derived from the Pluribus hands (Brown and Sandholm, 2019) "
        f"and published ranges. They apply to {sample.hands['six_max'].sum():,} of {hands}: {SIX_MAX_WORDS}."
    )


def _caveats(selection: Selection, sample: Sample) -> list[str]:
    notes = []
    if not sample.cards_known:
        notes.append("This player's cards are seen only when shown, so calls are not judged by the hand held.")
    if selection.scope.get("kind") == "tournament":
        notes.append("Calls are priced in chips, without prizes or bounties.")
    return notes
