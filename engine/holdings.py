"""The words for what a player holds on a board, and for what the board looks like."""

MADE_HAND_MEANINGS = {
    "nothing": "No pair or better, apart from what the board gives everyone",
    "weak_pair": "One pair, below the board's second-highest rank",
    "middle_pair": "One pair, below the board's highest rank but not below its second",
    "top_pair": "One pair, made with the board's highest card",
    "overpair": "A pocket pair above every card on the board",
    "two_pair": "Two pairs, each made with a hole card",
    "trips": "Three of a kind, from one hole card and a pair on the board",
    "set": "Three of a kind, from a pocket pair",
    "straight": "A straight that is not just the board's",
    "flush": "A flush that is not just the board's",
    "full_house": "A full house that is not just the board's",
    "quads": "Four of a kind, made with a hole card",
    "straight_flush": "A straight flush that is not just the board's",
}
DRAW_MEANINGS = {
    "flush_draw": "One more card of a suit gives the player a flush",
    "nut_flush_draw": "A flush draw with the highest card of the suit that is not on the board",
    "open_ended": "Two or more ranks give the player a straight; double gutshots and wraps count",
    "gutshot": "Exactly one rank gives the player a straight",
    "backdoor_flush_draw": "On the flop, two more cards of a suit give the player a flush",
    "overcards": "No made hand, and two hole cards above every card on the board",
}
TEXTURE_MEANINGS = {
    "paired": "Two or more cards share a rank",
    "trips": "Three or more cards share a rank",
    "monotone": "All the cards are of one suit",
    "two_tone": "Two cards share a suit, but no three do",
    "rainbow": "No two cards share a suit",
    "flush_possible": "Three or more cards share a suit",
    "straight_possible": "Three ranks fit into one straight",
    "connected": "Three ranks in a row, or with one gap in all, as in 9-8-7 or J-T-8",
    "ace_high": "There is an ace",
    "broadway": "Two or more cards are tens or higher",
    "low": "No card is higher than an eight",
    "wet": "A straight or a flush is possible, or both a flush draw and an open-ended draw are",
    "dry": "No straight, flush, flush draw or open-ended draw is possible",
}
MEANINGS = {"hand": MADE_HAND_MEANINGS, "draw": DRAW_MEANINGS, "texture": TEXTURE_MEANINGS}

MADE_HANDS = tuple(MADE_HAND_MEANINGS)  # weakest first, by the standard ranking
DRAWS = tuple(DRAW_MEANINGS)  # bit i of a mask is DRAWS[i]
TEXTURES = tuple(TEXTURE_MEANINGS)  # likewise
