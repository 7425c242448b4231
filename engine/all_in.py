"""All-in EV: what each player stood to get back when the betting ended."""

from engine.cards import Cards
from engine.dealing import Deal
from engine.decisions import STREET_BYTE
from engine.events import BOARD_SIZE, PREFLOP
from engine.pots import Pot
from engine.table import Table


def last_street(table: Table) -> int:
    """The street of the hand's last decision."""
    return table.decisions[-1][STREET_BYTE] if table.decisions else PREFLOP


def boards_on(deal: Deal, street: int) -> list[Cards]:
    """The boards as they stood. Extra run-outs had not parted yet, so only a double-board game has two."""
    return list(dict.fromkeys(board[: BOARD_SIZE[street]] for board in deal.boards))


def expected_nets(table: Table, deal: Deal, pots: list[Pot], taken: int) -> dict[int, float]:
    """Each live player's equity, less their stake and their part of the rake `taken`. Empty if cards are hidden."""
    from engine.equity import pot_shares  # brings NumPy, which a command that replays no all-in can do without

    live = table.live
    holes = [deal.holes[player] for player in live]
    if any(len(hole) < deal.game.hole_cards for hole in holes):
        return {}
    total = sum(pot.amount for pot in pots)
    contenders = [tuple(map(live.index, pot.players)) for pot in pots]
    boards = boards_on(deal, last_street(table))
    kept = (total - taken) / total / len(boards) if total else 0
    awards = dict.fromkeys(live, 0.0)
    for board in boards:
        dead = tuple({card: None for other in boards for card in other if card not in board})
        for pot, shares in zip(pots, pot_shares(deal.game, holes, board, contenders, dead), strict=True):
            for player, share in zip(live, shares, strict=True):
                awards[player] += share * pot.amount * kept
    put_in = table.put_in()
    return {player: award - put_in[player] for player, award in awards.items()}
