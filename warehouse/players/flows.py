"""Whose chips ended up with whom, pot by pot and to the cent.

A pot goes to its winner from those who built it, before rake; the winner pays the rake to the house.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from warehouse.connection import Connection, Parameters

# (payer, payee) -> hundredths. Each is a value of `store.results.player`; None is an anonymous seat.
Flows = Counter[tuple[int | None, int | None]]


class Seat(NamedTuple):
    player: int | None
    put_in: int
    award: int
    won: bool
    outside: int  # cash-outs and side bets


def stakes(row: str) -> str:
    """SQL for whether a row of results has any money in the hand."""
    return f"({row}.put_in > 0 OR {row}.won OR {row}.net <> 0)"


def takes(row: str) -> str:
    """SQL for whether it gets any."""
    return f"({row}.won OR {row}.net > -{row}.put_in)"


def flows(con: Connection, keys: str, parameters: Parameters) -> Flows:
    """What each player paid each other one, in the hands that the query `keys` gives."""
    seats = f"""
        SELECT key, turn, player, put_in, award, won, net - award + put_in AS outside FROM store.results r
        WHERE key IN ({keys}) AND {stakes("r")}
    """
    # Nearly every hand has one pot and one winner, and needs no sharing out.
    paid = con.tuples(
        f"""
        WITH seats AS MATERIALIZED ({seats}),
        hands AS MATERIALIZED (
            SELECT key, count(*) FILTER (won OR award > 0) = 1 AND bool_and(outside = 0) AS plain,
                any_value(player) FILTER (won OR award > 0) AS winner
            FROM seats GROUP BY key)
        SELECT NULL, NULL, player, winner, sum(put_in), NULL, NULL, NULL FROM seats JOIN hands USING (key)
        WHERE plain AND NOT (won OR award > 0) GROUP BY player, winner
        UNION ALL
        SELECT key, turn, player, NULL, put_in, award, won, outside FROM seats JOIN hands USING (key) WHERE NOT plain
        ORDER BY 1, 2""",
        parameters,
    )
    found = Flows({(row[2], row[3]): row[4] for row in paid if row[0] is None})
    for _, rows in groupby((row for row in paid if row[0] is not None), lambda row: row[0]):
        hand = [Seat(row[2], *row[4:]) for row in rows]
        for payer, payee, amount in (*share_pots(hand), *share_side_bets(hand)):
            if payer != payee:
                found[hand[payer].player, hand[payee].player] += amount
    return found


def share_pots(seats: Sequence[Seat]) -> Iterator[tuple[int, int, int]]:
    """Each (payer, payee, amount), by place in `seats`.

    The shortest winner goes first, and takes their share from everyone in proportion to the chips that they could
    win from each; the next takes from what is left. That retraces main pots, side pots and splits.
    """
    winners = sorted((at for at, seat in enumerate(seats) if seat.won or seat.award), key=lambda at: seats[at].put_in)
    left = [seat.put_in for seat in seats]
    # A winner who cashed out was awarded nothing, but their cards took the chips.
    unpaid = [at for at in winners if not seats[at].award]
    withheld = max(0, sum(left) - sum(seat.award for seat in seats)) // max(1, len(unpaid))
    shares = apportion(sum(left), [seats[at].award or withheld for at in winners])
    for winner, share in zip(winners, shares, strict=True):
        beyond = [max(0, seat.put_in - seats[winner].put_in) for seat in seats]
        within = [max(0, chips - above) for chips, above in zip(left, beyond, strict=True)]
        taken = apportion(min(share, sum(within)), within)
        # Dead blinds and a big-blind ante need no matching, so a winner can take more than they covered.
        rest = apportion(share - sum(taken), [chips - gone for chips, gone in zip(left, taken, strict=True)])
        for payer, amount in enumerate(map(sum, zip(taken, rest, strict=True))):
            left[payer] -= amount
            yield payer, winner, amount


def share_side_bets(seats: Sequence[Seat]) -> Iterator[tuple[int, int, int]]:
    """Money outside the pot passes between the players only if it cancels out; otherwise it is the house's."""
    if sum(seat.outside for seat in seats):
        return
    owed = [max(0, -seat.outside) for seat in seats]
    for payee, seat in enumerate(seats):
        for payer, amount in enumerate(apportion(max(0, seat.outside), owed)):
            owed[payer] -= amount
            yield payer, payee, amount


def apportion(total: int, weights: Sequence[int]) -> list[int]:
    """Whole parts that add up to `total`. Odd cents go to the largest remainders."""
    whole = sum(weights) or 1
    parts = [total * weight // whole for weight in weights]
    for at in sorted(range(len(parts)), key=lambda at: -(total * weights[at] % whole))[: total - sum(parts)]:
        parts[at] += 1
    return parts
