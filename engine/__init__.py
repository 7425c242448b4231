"""Poker itself: cards, games, the hand record, replay, pots and equity. No files and no SQL."""
