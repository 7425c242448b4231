from contextlib import suppress
from datetime import datetime
from random import Random

import pytest
from action_lines import NOON, SEATS, hand, stored
from hypothesis import given, settings
from hypothesis import strategies as st
from mutations import mutated

from warehouse.filters import FilterError, combine, compile_filter, periods, quote
from warehouse.notes import save_hand_notes
from warehouse.selection import select
from warehouse.sql import RESULTS

DAY = 86_400
ODD_NAME = 'O\'Neil "x" $1 %'


@pytest.fixture(scope="module")
def db(tmp_path_factory):
    """The board is Kd 7h 2h 9s 3d. The BB holds AhKh, the CO 8h6h and the BTN 5c4c."""
    hands = [
        hand("BTN r6 BB r20 BTN c / BB b10 BTN c / BB x BTN b60 BB c / BB x BTN b110 BB c", "BB", 1, NOON - 40 * DAY),
        hand("CO r5 BTN c BB c / BB x CO x BTN b8 BB f CO c / CO x BTN x / CO x BTN b40 CO f", "CO", 2, NOON - DAY),
        hand("CO r6 SB r20", "BTN", 3, NOON, names=(ODD_NAME, *SEATS[1:])),
        hand("BTN r30 BB c", "BTN", 4, NOON + 600, BTN=30),
        hand("SB c BB x / SB b100 BB c", "BB", 5, NOON + DAY // 2, BB=6),
    ]
    db = stored(tmp_path_factory.mktemp("filters"), hands)
    save_hand_notes(db, "PokerStars", "2", "A 100% bluff?", ["Review", "it's"])
    with db.reading():
        yield db


@pytest.fixture
def matching(db, monkeypatch):
    monkeypatch.setattr(periods, "now", lambda: datetime.fromisoformat("2026-02-01 09:00"))
    with db.reading() as con:

        def ids(text):
            selection = select(con, None, text)
            found = con.tuples(f"SELECT h.hand_id FROM {RESULTS} WHERE {selection.where}", selection.parameters)
            return "".join(sorted(hand_id for (hand_id,) in found))

        yield ids


EXAMPLES = """
12345 cash | site = stars | game = Hold'em | betting = no-limit | currency = usd | table_size = 6 | kind is cash
12345 stakes = 1/2 | stakes = "$1/$2" | stakes = NL200 | stakes > 0.5/1 | table contains ald | buy_in = none
- tournament | site = GGPoker | stakes = €1/€2 | stakes = PLO200 | fast_fold | net > €0 | tournament_id = 1
2345 date >= 2026-01-01 | date > 2025 | last 30 days | last 1 month | this year | last 4 hands
1234 date <= 2026-01-31 | hour = 12 | date < 2026/2/1 | not today
34 date = 2026-01-31 | yesterday | session = 2026-01-31 12:00 | position = button | weekday = sat
234 last month | date between 2026-01-30 and 2026-01-31
5 last session | this month | pot_type = limped | net = -3bb or stack <= $6 | all_in_street = flop | opener = none
345 last 2 sessions | hand_id in (3, #4, "5", 6)
15 position in (SB, BB) | position > BTN | cards in "22+, A2s+, KQo" | cards = KhAh | cards contains "A Kh"
- cards = AsKs | cards contains AA | board contains Kh | flop.board contains 9
15 flop.hand >= top_pair | flop.draw = nut_flush_draw | flop.hand = "Top pair" | cards in (AKs, QQ)
45 stack < 20bb | effective_stack between 3bb and 15 bb
145 all_in | showdown | flop.players = 2
1 three_bet | net > 50bb | pot_type = 3bet and not in_position and flop.hand >= top_pair | pot >= 400 | cbet_flop
2 chance(cbet_flop) and not cbet_flop | tag = review | tag = "it's" | tagged | note contains "0% B" | noted | multiway
2 turn.draw = oesd | turn.outs = 15 | open_size < 3bb
2 flop.players = 3 | pot_type = srp and not showdown
45 in_position | in_position = yes
12 out_of_position
1245 flop.texture = two_tone | flop != monotone and saw_flop | board contains "K 9s" | street = river
23 opener = CO | flop.against BTN and position = CO or not saw_flop
3 against "O'Neil ""x"" $1 %" | against 'o''neil "x" $1 %' | flop.hand = none | pot_type = none
5 showdown.against SB | against “SB” and pot_type < single_raised
1 decision(street = river and action = call and bet_faced > 60% and hand <= top_pair) | decision(raise_to = 10bb)
1 decision(cbet_flop and bet_size < 25% and spr > 4)
1 decision(street = turn and in_hand(three_bet) and previous = check)
2 decision(bet_faced = 50% and pot_odds = 25% and facing = BTN and heads_up) | decision(bet_faced = 125%)
2 decision(street = flop and multiway and initiative and draw = flush_draw and texture = two_tone)
3 decision(opener = CO and action = fold and street = preflop)
5 decision(street = flop and bet_faced = 100% and pot_odds > 33% and all_in and in_position)
- decision(street = river and action = fold and hand = top_pair) | decision(street = turn and three_bet)
134 three_bet or position = BTN and cash | not not (three_bet or yesterday) | not(tagged)and(not today)
34 (three_bet or position = BTN) and not won | position not in (BB, CO) | position <> BB and not noted
"""
ROWS = [
    (ids.strip("-"), text) for ids, texts in (line.split(" ", 1) for line in EXAMPLES.strip().splitlines())
    for text in texts.split(" | ")
]  # fmt: skip


@pytest.mark.parametrize(("ids", "text"), ROWS, ids=[text for _, text in ROWS])
def test_a_filter_and_its_opposite_in_any_letter_case(matching, ids, text):
    assert matching(text) == ids
    assert matching(f"not ({text})".upper()) == "".join(sorted(set("12345") - set(ids)))


@pytest.mark.parametrize(
    ("marked", "message"),
    [
        ("cash and ^postion = BTN", "did you mean position?"),
        ("position in (SB, ^BTM)", "did you mean BTN?"),
        ("site = ^GGPokr", "did you mean GGPoker?"),
        ("^3bet", "did you mean three_bet?"),
        ("chance(^cbet_flp)", "did you mean cbet_flop?"),
        ("^decison(street = flop)", "did you mean decision?"),
        ("cash\tand\ncash ^adn cash", "did you mean and?"),
        ("last 3 ^dais", "did you mean days?"),
        ("against ^BTM", "did you mean BTN"),
        ("^spr < 3", "write decision(spr < 3)"),
        ("^stack", "needs a comparison"),
        ("site ^> GGPoker", "cannot be compared"),
        ("date = ^31/01/2026", "like 2026-01-31"),
        ("date = ^2026-02-30", "no such date"),
        ("stack < ^deep", "such as 20bb"),
        ("decision(bet_size > ^75)", "such as 75%"),
        ('cards in ^"22+, A2x"', "not a hand or a range"),
        ("position in (SB ^BB)", "a comma"),
        ("(cash or won^", "a closing bracket"),
        ("cash^)", "never opened"),
        ('tag = ^"review', "never closed"),
        ("cash and^", "needs a condition"),
        ("tag = a^\udc80", "unreadable"),
        ("(" * 20 + "^" + "(" * 5000, "at most 20 brackets"),
        ("cash or " * 199 + "cash ^or cash", "at most 200 conditions"),
        ("hand_id in (" + "1," * 4999 + "1^,1)", "at most 5,000"),
        ("x" * 100_000 + "^x", "at most 100,000 characters"),
    ],
    ids=lambda text: ascii(text[:30]),
)
def test_a_mistake_gets_a_caret(matching, marked, message):
    with pytest.raises(FilterError) as caught:
        matching(marked.replace("^", ""))
    cause, shown, caret = str(caught.value).splitlines()
    assert message in cause
    assert caught.value.at == marked.index("^")
    assert shown[len(caret) - 1 :][:1] == marked.partition("^")[2][:1].replace("\udc80", "?")


def test_filters_at_the_limits_work(matching):
    assert matching("not (" * 20 + "won" + ")" * 20) == matching("won")
    assert matching(" or ".join(["tagged", *["pot < 0"] * 199])) == "2"
    assert matching(f"hand_id in ({', '.join(map(str, range(4, 5004)))})") == "45"


@settings(max_examples=40)
@given(st.text("ab \"'“’()\\%$;-=\n\t\0é"))
def test_quoted_text_is_only_ever_a_parameter(db, text):
    with db.reading() as con:
        condition = compile_filter(con, combine(f"table = {quote(text)}", "", "won or cash"))
        assert list(condition.parameters.values()) == [text]
        assert not con.tuples(f"FROM {RESULTS} WHERE {condition.sql}", condition.parameters)


def test_a_filter_that_names_a_player_chooses_among_everyone(matching):
    assert matching(f"player = {quote(ODD_NAME)} and three_bet") == "3"


def test_a_garbled_filter_runs_or_gets_a_caret(matching):
    rng, texts, ran = Random(1), [text for _, text in ROWS], 0
    for _ in range(400):
        with suppress(FilterError):
            matching(mutated(rng, texts))
            ran += 1
    assert 10 < ran < 390


def test_a_short_stack_is_priced_only_on_the_pot_that_they_can_win(tmp_path):
    short = stored(tmp_path, [hand("BTN r100 BB c", "BB", 1, NOON, BB=12)])
    with short.reading() as con:
        (call,) = con.rows("select to_call, pot_odds, bet_faced from decisions where is_hero")
    assert (call["to_call"], call["pot_odds"], call["bet_faced"]) == (10, 10 / 25, 10 / 5)
