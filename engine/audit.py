"""Compares what the room paid with what the betting and the cards say is due."""

from dataclasses import dataclass, field
from math import gcd

from engine.dealing import Deal
from engine.errors import Rejected
from engine.money import CHIPS, WHOLE_CHIP
from engine.pots import Pot, Share, share_out
from engine.table import Table


@dataclass(slots=True)
class Ledger:
    """The room's own figures, by player where they have one."""

    collected: dict[int, int] = field(default_factory=dict)
    returned: dict[int, int] = field(default_factory=dict)
    outside: dict[int, int] = field(default_factory=dict)  # cash-outs and side payments
    cashed_out: tuple[int, ...] = ()
    mucked: tuple[int, ...] = ()
    pot: int | None = None
    rake: int | None = None
    fees: int = 0
    tax: int = 0
    rounding: int = 0  # how far off the awards may be, once they are found to be rounded
    paid_at: int = -1  # the events to point to when these figures are wrong
    pot_at: int = -1


@dataclass(slots=True)
class Payout:
    """The room's figures, balanced: awards + withheld + rake + fees = the pot."""

    awards: dict[int, int]
    rake: int
    fees: int
    withheld: int = 0  # won by cards that had been cashed out


def rake_bound(table: Table, pot: int) -> int:
    """The most that we believe of a room that prints no rake: a tenth, and a little for a jackpot drop."""
    if table.stakes.currency == CHIPS:
        return 0
    return min(pot // 4, pot // 10 + 2 * table.stakes.big_blind)


def balance(table: Table, ledger: Ledger, award_holds_uncalled: bool) -> Payout:
    """Account for every cent of the pot, under the first reading of the room's figures that does."""
    pot = table.pot
    for awards in readings(table, ledger, award_holds_uncalled):
        rest = pot - sum(awards.values()) - ledger.fees
        if rest < 0 or (awards and min(awards.values()) < 0):
            continue
        if ledger.rake is None:
            if rest <= rake_bound(table, pot):
                return Payout(awards, rest, ledger.fees)
            if ledger.cashed_out:
                return Payout(awards, 0, ledger.fees, rest)
            continue
        for tax in (ledger.tax, 0):
            withheld = rest - ledger.rake - tax
            if withheld == 0 or (withheld > 0 and ledger.cashed_out):
                return Payout(awards, ledger.rake, ledger.fees + tax, withheld)
    raise Rejected(_imbalance(table, ledger, pot))


def readings(table: Table, ledger: Ledger, award_holds_uncalled: bool) -> list[dict[int, int]]:
    """What each player won, leaving out uncalled bets, which some rooms count into the award."""
    less_uncalled = ledger.collected.copy()
    for player, amount in ledger.returned.items():
        less_uncalled[player] = less_uncalled.get(player, 0) + amount
    for player, amount in enumerate(table.uncalled):
        if amount:
            less_uncalled[player] = less_uncalled.get(player, 0) - amount
    if ledger.returned:
        return [less_uncalled]
    return [less_uncalled, ledger.collected] if award_holds_uncalled else [ledger.collected, less_uncalled]


def _imbalance(table: Table, ledger: Ledger, pot: int) -> str:
    for player, amount in ledger.returned.items():
        if amount != table.uncalled[player]:
            due = table.money(table.uncalled[player])
            return f"{table.money(amount)} is returned to {table.names[player]}, but the uncalled bet is {due}"
    paid = f"the pot is {table.money(pot)}, but {table.money(sum(ledger.collected.values()))} is paid out"
    if ledger.rake is None:
        return f"{paid}, and rake cannot explain the difference"
    return f"{paid} and {table.money(ledger.rake + ledger.fees)} is taken in rake and fees"


def check_printed_pot(table: Table, ledger: Ledger, payout: Payout) -> None:
    """Rooms print the pot before or after rake, and with or without the uncalled bet and their own money."""
    pot = table.pot
    if ledger.pot is None or ledger.pot == pot:
        return
    taken = payout.rake + payout.fees
    gross = (
        pot,
        pot - table.house_money,
        pot + sum(table.uncalled),
        sum(ledger.collected.values()) + payout.withheld + taken,
    )
    if ledger.pot not in gross and ledger.pot + taken not in gross:
        raise Rejected(f"the total pot is given as {table.money(ledger.pot)}, but the bets come to {table.money(pot)}")


def check_winners(table: Table, deal: Deal, ledger: Ledger, payout: Payout, pots: list[Pot]) -> set[int]:
    """Each award is what the cards earn, give or take rake and odd chips. Returns who won with their cards."""
    for player, award in payout.awards.items():
        if award and player not in table.live:
            raise Rejected(f"{table.names[player]} is paid {table.money(award)} after folding")
    if len(table.live) == 1:
        return set(table.live)
    paid = {player for player, award in payout.awards.items() if award}
    claimants = paid.union(ledger.cashed_out)
    contenders = [player for player in table.live if player in claimants or player not in ledger.mucked]
    holes = {player: deal.holes[player] for player in contenders if len(deal.holes[player]) == deal.game.hole_cards}
    unseen = claimants.difference(holes)
    shares = share_out(deal.game, pots, deal.boards, holes)
    split = any(parts > 1 or len(winners) > 1 for _, parts, winners in shares)
    chip = _chip(table, payout, shares) if split else 0
    dues = {player: _due(player, payout.awards.get(player, 0), shares, pots, unseen, chip) for player in table.live}
    for due in dues.values():
        due.odd_chips += ledger.rounding
    _check_awards(table, ledger, payout, dues, shares)
    if split and not unseen:
        _check_even_splits(table, ledger, payout, shares, dues)
    return {player for player, due in dues.items() if due.contested and player in claimants and due.most}


@dataclass(slots=True)
class _Due:
    """What a player's cards earn before rake. The two bounds differ only when a winner's cards were not shown."""

    least: float = 0
    most: float = 0
    odd_chips: int = 0
    contested: bool = False


def _due(player: int, award: int, shares: list[Share], pots: list[Pot], unseen: set[int], chip: int) -> _Due:
    if player in unseen:
        unopposed = sum(pot.amount for pot in pots if pot.players == (player,))
        most = sum(pot.amount for pot in pots if player in pot.players)
        return _Due(0, most, 0, contested=not 0 < award <= unopposed)
    due = _Due()
    for pot, parts, winners in shares:
        if player in winners:
            amount = pot.amount / parts / len(winners)
            due.most += amount
            due.least += amount if unseen.isdisjoint(pot.players) else 0
            due.odd_chips += chip * (parts * len(winners) - 1)
            due.contested |= len(pot.players) > 1
    return due


def _chip(table: Table, payout: Payout, shares: list[Share]) -> int:
    """The odd chip: the smallest in play as far as this hand shows, and next to nothing if every pot splits evenly."""
    chip = gcd(table.stakes.small_blind, table.stakes.big_blind, *table.put_in(), *payout.awards.values()) or 1
    if payout.rake or payout.fees or any(pot.amount % (chip * parts * len(winners)) for pot, parts, winners in shares):
        return chip
    return min(chip, WHOLE_CHIP if table.stakes.currency == CHIPS else 1)


def _check_awards(table: Table, ledger: Ledger, payout: Payout, dues: dict[int, _Due], shares: list[Share]) -> None:
    taken, names = payout.rake + payout.fees, table.names
    for player, due in sorted(dues.items(), key=lambda item: item[1].most):
        award = payout.awards.get(player, 0)
        if award and not due.most:
            best = " and ".join(dict.fromkeys(names[winner] for share in shares for winner in share.winners))
            raise Rejected(f"{names[player]} is paid {table.money(award)}, but the best hand is held by {best}")
        short = award < due.least - taken - due.odd_chips and player not in ledger.cashed_out
        if short or award > due.most + due.odd_chips:
            worth = table.money(due.most)
            raise Rejected(f"{names[player]} is paid {table.money(award)}, but their cards win {worth} before rake")
    forgone = (dues[player].most + dues[player].odd_chips for player in ledger.cashed_out if player in dues)
    if payout.withheld and payout.withheld > sum(forgone):
        raise Rejected(f"{table.money(payout.withheld)} of the pot is paid to nobody")


def _check_even_splits(
    table: Table, ledger: Ledger, payout: Payout, shares: list[Share], dues: dict[int, _Due]
) -> None:
    """Players who tie for all that they win should bear the rake alike; a fee may fall on one of them."""
    for winners in {share.winners for share in shares if len(share.winners) > 1}:
        alike = all(share.winners == winners or set(share.winners).isdisjoint(winners) for share in shares)
        awards = [payout.awards.get(player, 0) for player in winners if player not in ledger.cashed_out]
        if alike and awards and max(awards) - min(awards) > 2 * dues[winners[0]].odd_chips + payout.fees:
            table.note(f"a tied pot is split unevenly: {' and '.join(map(table.money, awards))}")
