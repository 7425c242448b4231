"""The cards of one hand, gathered as the room reveals them."""

from collections.abc import Sequence

from engine.cards import Cards
from engine.errors import Rejected
from engine.events import BOARD_SIZE, STREETS, Event
from engine.games import Game

MAX_BOARDS = 6


class Deal:
    """Refuses a card that is seen twice, is not in the game's deck, or changes."""

    __slots__ = ("boards", "game", "holes", "names", "seen")

    def __init__(self, game: Game, names: Sequence[str]) -> None:
        self.game, self.names = game, names
        self.holes: list[Cards] = [()] * len(names)
        self.boards: list[Cards] = [()]
        self.seen: set[str] = set()

    def _take(self, cards: Sequence[str]) -> None:
        seen, deck = self.seen, self.game.deck
        for card in cards:
            if card in seen:
                raise Rejected(f"the {card} is dealt twice")
            if card not in deck:
                raise Rejected(f"the {card} is not in the deck of {self.game.label}")
            seen.add(card)

    def reveal(self, player: int, cards: Cards) -> None:
        known = self.holes[player]
        if cards == known:
            return
        new = tuple([card for card in cards if card not in known]) if known else cards
        if len(known) + len(new) > self.game.hole_cards:
            held = " ".join(known + new)
            raise Rejected(f"{self.names[player]} is seen with {held}, in a game of {self.game.hole_cards} hole cards")
        self._take(new)
        self.holes[player] = known + new

    def lay(self, event: Event) -> None:
        """Add a street to a board. A later board starts with whatever it shares with the first."""
        boards, run, street = self.boards, event.run, event.street
        before, size = BOARD_SIZE[street - 1], BOARD_SIZE[street]
        if run == len(boards) < MAX_BOARDS:
            boards.append(boards[0][:before])
        if run >= len(boards) or len(boards[run]) != before:
            raise Rejected(f"the {STREETS[street]} is dealt out of order")
        new = event.cards[before - size :]
        board = boards[run] + new
        if len(board) != size or not _ends_with(board, event.cards):
            raise Rejected(f"the {STREETS[street]} [{' '.join(event.cards)}] does not follow from the board so far")
        self._take(new)
        boards[run] = board

    def confirm(self, cards: Cards) -> None:
        """The summary's board is one that was dealt, or the end of one."""
        if cards in self.boards or not cards:
            return
        if not any(_ends_with(board, cards) for board in self.boards):
            raise Rejected(f"the summary's board [{' '.join(cards)}] is not the one that was dealt")


def _ends_with(board: Cards, cards: Cards) -> bool:
    """Some rooms sort the flop when they repeat it."""
    end = board[-len(cards) :]
    return end == cards or sorted(end) == sorted(cards)
