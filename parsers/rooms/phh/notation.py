"""PHH's short ways of writing a game, the forced bets and an action."""

import re
from collections.abc import Sequence
from functools import lru_cache

from engine import events as ev
from engine.cards import find_cards
from engine.errors import Rejected, Unsupported
from engine.events import Event, Line
from engine.games import HOLDEM, SHORT_DECK, Game, omaha
from engine.hand import Betting
from parsers.fields import as_money

STRUCTURES: dict[str, Betting] = {"N": "no_limit", "P": "pot_limit", "F": "fixed_limit"}
# A comment that begins so gives the action as the room had it, where PHH's stricter rules need it put another way.
# There `cbr` is any total, a short call too; `all-in` may follow an action; and `protected` is disconnect protection.
AS_PLAYED = "# as played:"

_VARIANT = re.compile(r"([NPF])(?:(T)|(S)|O([56])?(/8)?)")
_OTHER_GAMES = {
    "F7S": "Seven-card stud",
    "F7S/8": "Seven-card stud hi-lo",
    "FR": "Razz",
    "N2L1D": "Deuce-to-seven single draw",
    "F2L3D": "Deuce-to-seven triple draw",
    "FB": "Badugi",
}
_CARDS = r"((?:(?:10|[2-9TJQKA?])[cdhs?] ?)+)"
_ACTION = re.compile(
    rf"d db {_CARDS}|d dh p([1-9]\d?) {_CARDS}|p([1-9]\d?) (?:(f)|(cc)|cbr (\d[\d,]*(?:\.\d*)?)|sm(?: (-)| {_CARDS})?"
    r"|(protected))( all-in)?"
)


def read_variant(code: str) -> tuple[Game, Betting]:
    found = _VARIANT.fullmatch(code)
    if not found:
        raise Unsupported(f"{_OTHER_GAMES.get(code, f'variant {code[:20]!r}')} is not a supported game")
    structure, holdem, short_deck, hole_cards, hi_lo = found.groups()
    game = HOLDEM if holdem else SHORT_DECK if short_deck else omaha(int(hole_cards or 4), bool(hi_lo))
    return game, STRUCTURES[structure]


def heads_up_order(amounts: Sequence[int]) -> Sequence[int]:
    """Between two players, antes and blinds are listed the other way round."""
    return amounts[::-1] if len(amounts) == 2 else amounts


@lru_cache(maxsize=4096)
def blind_kinds(blinds: tuple[int, ...]) -> tuple[str, ...]:
    """What each entry of `blinds_or_straddles` is. A negative one is a newcomer's post."""
    posters = [at for at, blind in enumerate(blinds) if blind > 0]
    if posters == [len(blinds) - 1] and len(blinds) > 2:
        named = [ev.BUTTON_BLIND]
    else:
        named = [ev.SMALL_BLIND, ev.BIG_BLIND] if posters[:2] == [0, 1] else [ev.BIG_BLIND]
    kinds = dict(zip(posters, named, strict=False))
    big = max((blinds[at] for at in kinds), default=0)
    return tuple(kinds.get(at, ev.STRADDLE if blind > big else ev.BIG_BLIND) for at, blind in enumerate(blinds))


def forced_bets(antes: Sequence[int], blinds: tuple[int, ...], stacks: Sequence[int]) -> Line:
    """The fields give what is due; a short stack posts what it has, the ante first."""
    paid = list(map(min, heads_up_order(antes), stacks))
    posts = [Event(ev.ANTE, player, ante) for player, ante in enumerate(paid) if ante]
    due = zip(heads_up_order(range(len(stacks))), blinds, blind_kinds(blinds), strict=True)
    for player, blind, kind in sorted(due, key=lambda post: post[1] * (post[2] == ev.STRADDLE)):
        if blind:
            posts.append(Event(kind, player, min(abs(blind), stacks[player] - paid[player])))
    return tuple(posts)


@lru_cache(maxsize=1 << 15)
def read_action(action: str) -> Event | None:
    """None for a comment. A board's street is left for the caller, who knows what came before."""
    play = action.rpartition(AS_PLAYED)[2].partition("#")[0]
    found = _ACTION.fullmatch(" ".join(play.split()))
    if not found:
        if play.strip():
            raise Rejected(f"cannot read the action {action[:60]!r}")
        return None
    board, dealt_to, hole, actor, fold, call, total, shows_dealt, shown, protected, tag = found.groups()
    if board:
        return Event(ev.BOARD, cards=find_cards(board))
    if dealt_to:
        return Event(ev.DEALT, int(dealt_to) - 1, cards=find_cards(hole))
    player, all_in = int(actor) - 1, bool(tag)
    if protected:
        return Event(ev.PROTECTED, player)
    if total:
        return Event(ev.RAISE_TO, player, as_money(float(total.replace(",", "")), "a bet"), all_in=all_in)
    if fold or call:
        return Event(ev.FOLD if fold else ev.CHECK_OR_CALL, player, all_in=all_in)
    return Event(ev.SHOW if shown or shows_dealt else ev.MUCK, player, cards=find_cards(shown or ""))
