"""Awards that a record leaves out, rounds, or prints before rake."""

from collections.abc import Sequence

from engine.audit import Ledger, Payout, rake_bound, readings
from engine.dealing import Deal
from engine.errors import Incomplete, Rejected
from engine.money import WHOLE_CHIP
from engine.pots import Pot, Share, pay, share_out
from engine.table import Table


def awards_from_stacks(table: Table, before: Sequence[int], after: Sequence[int]) -> dict[int, int]:
    """What each player must have been paid to finish with that stack."""
    awards = {}
    for player, put_in in enumerate(table.put_in()):
        kept = before[player] - put_in
        if after[player] < kept:
            finishing, least = table.money(after[player]), table.money(kept)
            raise Rejected(f"{table.names[player]} finishes with {finishing}, but kept {least} out of the pot")
        if after[player] > kept:
            awards[player] = after[player] - kept
    return awards


def awards_from_cards(table: Table, deal: Deal, ledger: Ledger, pots: Sequence[Pot]) -> dict[int, int]:
    """What the rules pay each player. Chips are split only where the hand itself has fractions."""
    amounts = (table.stakes.small_blind, table.stakes.big_blind, *table.put_in())
    chip = 1 if any(amount % WHOLE_CHIP for amount in amounts) else WHOLE_CHIP
    shares = [share for pot in pots for share in _shares(table, deal, ledger.mucked, pot)]
    awards: dict[int, int] = {}
    for _, player, amount in pay(shares, chip):
        awards[player] = awards.get(player, 0) + amount
    return awards


def add_house_money(table: Table, deal: Deal, ledger: Ledger, main_pot: Pot) -> None:
    """For a room that pays its own money to the main pot's winners without printing it in their awards."""
    claimants = tuple(
        player for player in main_pot.players if player in ledger.collected or player in ledger.cashed_out
    )
    if claimants:
        for _, player, amount in pay(_shares(table, deal, (), Pot(table.house_money, claimants))):
            if player not in ledger.cashed_out:
                ledger.collected[player] += amount


def undo_rounding(table: Table, ledger: Ledger, margin: int, award_holds_uncalled: bool) -> None:
    """Where the awards miss the pot by no more than `margin`, the largest takes up the difference."""
    due = table.pot - (ledger.rake or 0) - ledger.fees
    for reading in readings(table, ledger, award_holds_uncalled):
        # What is left of a rounded uncalled bet is no award.
        awards = {at: award for at, award in reading.items() if not table.uncalled[at] or abs(award) > margin}
        miss = due - sum(awards.values())
        if not awards or abs(miss) > margin:
            continue
        if miss or sum(reading.values()) != due:
            awards[max(awards, key=awards.__getitem__)] += miss
            ledger.collected, ledger.returned, ledger.rounding = awards, dict(enumerate(table.uncalled)), margin
            off = abs(due - sum(reading.values())) or abs(miss)
            table.note(f"the room's rounded figures are {table.money(off)} off the bets")
        for pot in (table.pot, table.pot + sum(table.uncalled)):
            if ledger.pot is not None and abs(ledger.pot - pot) <= margin:
                ledger.pot = pot
        return


def _shares(table: Table, deal: Deal, mucked: tuple[int, ...], pot: Pot) -> list[Share]:
    # If everyone mucks, the last to do so had already won.
    contenders = [player for player in pot.players if player not in mucked] or [max(pot.players, key=mucked.index)]
    if len(contenders) == 1:
        return [Share(pot, 1, (contenders[0],))]
    for player in contenders:
        if len(deal.holes[player]) < deal.game.hole_cards:
            raise Incomplete(f"the hand names no winner, and does not show the cards of {table.names[player]}")
    return share_out(deal.game, [pot], deal.boards, {player: deal.holes[player] for player in contenders})


def take_unprinted_rake(table: Table, payout: Payout, kept: Sequence[int], next_stacks: Sequence[int | None]) -> None:
    """What a winner lacks at the next deal was rake, if rake can explain it. `kept` is each stack without its award."""
    payout.awards = dict(payout.awards)
    for player, award in payout.awards.items():
        later = next_stacks[player]
        if later is not None and 0 < (lacking := kept[player] + award - later) <= rake_bound(table, award):
            payout.awards[player] -= lacking
            payout.rake += lacking
