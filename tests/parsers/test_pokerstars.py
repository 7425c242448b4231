from dataclasses import astuple

import pytest
from sampled import edited, sample, utc
from support import hero, nets, played, refused

from engine import events as ev
from engine.games import OMAHA5, SHORT_DECK
from engine.hand import Tournament
from parsers.formats import Placing
from parsers.reading import read

ZOOM, KNOCKOUT, SPANISH, SUMMARY = sample("pokerstars")
ZOOM_NETS = {"quietwren": 2.42, "Marsh_Tit": -0.1, "oldplover": -2.55}
BOUNTY_LINE = "quietwren wins $1.25 for eliminating Dunlin77 and their own bounty increases by $1.25 to $3.75"
FINISH_LINE = "Dunlin77 finished the tournament in 3rd place and received $2.88."

ALL_IN = """\
PokerStars Hand #900000000110:  Hold'em No Limit ($1/$2 USD) - 2025/02/01 9:00:00 ET
Table 'Skua' 2-max Seat #1 is the button
Seat 1: Ida ($50 in chips)
Seat 2: Jon ($80 in chips)
Ida: posts small blind $1
Jon: posts big blind $2
*** HOLE CARDS ***
Dealt to Ida [Ah Ad]
Ida: raises $48 to $50 and is all-in
Jon: calls $48
*** FLOP *** [7c 8d Js]
*** TURN *** [7c 8d Js] [6s]
*** RIVER *** [7c 8d Js 6s] [Qh]
*** SHOW DOWN ***
Jon: shows [Kh Kd] (a pair of Kings)
Ida: shows [Ah Ad] (a pair of Aces)
Ida collected $99 from pot
*** SUMMARY ***
Total pot $100 | Rake $1
Board [7c 8d Js 6s Qh]
"""


def news(result):
    return [(event.kind, result.hand.names[event.player], event.amount, event.place) for event in result.news]


def summary(*changes):
    (outcome,) = read(edited(SUMMARY, *changes))
    return outcome


def own(outcome):
    (placing,) = (placing for placing in outcome.placings if placing.is_hero)
    return placing


@pytest.mark.parametrize("onlookers", [12, 13, 14, 40])
def test_a_seat_list_is_read_whole_or_refused(onlookers):
    extra = "".join(f"Seat {seat}: Idler_{seat} ($9 in chips) is sitting out\n" for seat in range(3, 3 + onlookers))
    text = edited(ALL_IN, "Ida: posts", extra + "Ida: posts")
    if onlookers <= 12:
        assert nets(played(text)) == {"Ida": 49, "Jon": -50}
    else:
        assert "too many players" in refused(text).message


def test_zoom():
    result = played(ZOOM)
    hand = result.hand
    assert (nets(result), hero(result)) == (ZOOM_NETS, "quietwren")
    assert (hand.site, hand.hand_id, hand.fast_fold, hand.max_seats) == ("PokerStars", "900000000101", True, 6)
    assert hand.played_at == utc(2025, 7, 4, 18, 15, 7)  # from ET, since "CET" is summer time here


def test_spanish():
    result = played(SPANISH)
    assert nets(result) == {"quietwren": 0.27, "garza_real": -0.05, "ElCuervo": -0.25}
    assert (result.hand.stakes.currency, result.hand.fast_fold) == ("EUR", True)
    assert result.hand.played_at == utc(2025, 3, 6, 17, 2, 44)


PORTUGUESE = """\
Mão PokerStars #900000000120: Torneio #900000777, $ 2.20+$ 2.20+$ 0.60 USD Hold'em No Limit - Nível VI (50/100) - \
2025/04/09 20:15:30 BRT [2025/04/09 19:15:30 ET]
Mesa '900000777 3' 6-max Lugar #1 é o botão
Lugar 1: sabiá (4000 em fichas, Bounty de $ 2.20)
Lugar 2: Tucano 9 (900 em fichas, Bounty de $ 2.20)
Lugar 4: arara (2500 em fichas, Bounty de $ 2.20) está sit out
sabiá: coloca ante 10
Tucano 9: coloca ante 10
arara: coloca ante 10
Tucano 9: paga o small blind 50
arara: paga o big blind 100
*** CARTAS DA MÃO ***
sabiá recebe [Ac Qc]
sabiá: aumenta 150 para 250
Tucano 9: iguala 200
arara disse, "aposta 500"
arara: desiste
*** FLOP *** [Qd 8s 3h]
Tucano 9: passa
sabiá: aposta 1000
Tucano 9: iguala 640 e está all-in
Aposta não-igualada (360) voltou para sabiá
*** TURN *** [Qd 8s 3h] [2c]
*** RIVER *** [Qd 8s 3h 2c] [6d]
*** SHOW DOWN ***
Tucano 9: mostra [9h 8h] (par de Oitos)
sabiá: mostra [Ac Qc] (par de Damas)
sabiá recebeu 1910 do pote
sabiá ganha $ 1.10 por eliminar Tucano 9 e seu próprio 'bounty' aumenta de $ 1.10 para $ 3.30
Tucano 9 Acabou o torneio em 3º lugar e recebeu $ 6.45.
*** SUMÁRIO ***
Total pote 1910 | comissão 0
Mesa [Qd 8s 3h 2c 6d]
Lugar 1: sabiá (Botão) mostrou [Ac Qc] e ganhou (1910) com par de Damas
Lugar 2: Tucano 9 (small blind) mostrou [9h 8h] e perdeu com par de Oitos
Lugar 4: arara (big blind) desistiu antes Flop
"""


def test_run_it_once_guesses_no_hero_from_the_last_line():
    text = edited(ALL_IN, "PokerStars", "Run It Once", "Dealt to Ida", "Dealt to Jon [Kh Kd]\nDealt to Ida")
    assert played(text.rstrip() + "\nSeat 2: Jon (big blind) mucked").hero == -1


def test_portuguese():
    result = played(PORTUGUESE)
    entry = result.hand.tournament
    assert nets(result) == {"sabiá": 1010, "Tucano 9": -900, "arara": -110}
    assert (entry.id, entry.currency, entry.buy_in, entry.bounty, entry.fee) == ("900000777", "USD", 220, 220, 60)
    assert [(each.kind, each.amount, each.place) for each in result.news] == [("bounty", 110, 0), ("finish", 645, 3)]
    assert (result.table.names[result.hero], result.hand.played_at) == ("sabiá", utc(2025, 4, 9, 23, 15, 30))


def test_a_home_game_may_have_any_club_name():
    result = played(edited(ZOOM, "Zoom Hand #900000000101: ", "Home Game Hand #9: {Zoom Stud (1/2) Club}"))
    assert (nets(result), result.hand.fast_fold, result.hand.stakes.big_blind) == (ZOOM_NETS, False, 25)


def test_play_money_has_no_currency():
    assert played(edited(ALL_IN, "$", "", " USD", "")).hand.stakes.currency == "play"


NAMES = ["5", "0", "2", "1.50", "$1", "folds", "calls", "Seat", "Ah", "Q", "a", "to", "pot", "Board", "FLOP", "Rake"]
NAMES += ["x: bets $9", "Seat 1: y", "(button)", "z [Ah Kd]", "quietwren2", "quiet", "***", 'a said, "b', "Hand cancel"]


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize("player", ["oldplover", "Marsh_Tit"])
def test_a_name_is_never_taken_for_anything_else(player, name):
    result = played(ZOOM.replace(player, name))
    assert nets(result) == {name if each == player else each: net for each, net in ZOOM_NETS.items()}


@pytest.mark.parametrize(
    "talk",
    [
        'oldplover said, "quietwren: raises $5 to $9"',
        'railfan99 [observer] said, "PokerStars Hand #1: was better"',
        'oldplover said, "Hand cancelled?"',
        "newbie 12 joins the table at seat #4",
        "oldplover has timed out while disconnected",
        "someone was removed from the table for failing to post",
    ],
)
def test_table_talk_changes_nothing(talk):
    assert nets(played(edited(ZOOM, "*** TURN", f"{talk}\n*** TURN"))) == ZOOM_NETS


def test_an_unknown_line_with_a_figure_rejects_the_hand():
    problem = refused(edited(ZOOM, "*** TURN", "oldplover: tips $1\n*** TURN"))
    assert (problem.kind, problem.line) == ("rejected", 17)


def test_a_listed_player_may_be_out_of_the_hand():
    waiting = "Seat 5: late ($9 in chips) out of hand (moved from another table into small blind)\n"
    assert nets(played(edited(ZOOM, "Marsh_Tit: posts", f"{waiting}Marsh_Tit: posts"))) == ZOOM_NETS


def test_a_cancelled_hand_is_incomplete():
    problem = refused(ZOOM.partition("*** HOLE")[0] + "Hand cancelled\n*** SUMMARY ***\n")
    assert (problem.kind, problem.message) == ("incomplete", "the room cancelled the hand")


@pytest.mark.parametrize(("title", "game"), [("7 Card Stud Limit", "7 Card Stud"), ("HORSE (Razz Limit,", "Razz")])
def test_other_games_are_unsupported_by_name(title, game):
    problem = refused(edited(ZOOM, "Hold'em No Limit", title))
    assert (problem.kind, problem.message) == ("unsupported", f"{game} is not a supported game")


def test_the_summary_supplies_a_turn_card_that_was_printed_empty():
    result = played(edited(ZOOM, "3c] [5h]", "3c] []", "3c 5h] [2d]", "3c] [2d]"))
    assert result.deal.boards == [("Qs", "8d", "3c", "5h", "2d")]


def test_a_tracker_export_has_no_return_line():
    export = edited(
        SPANISH, "La apuesta no igualada (0.20 €) ha sido devuelta a quietwren\n", "", "0.15 € a", "0.25 € a"
    )
    assert nets(played(export))["quietwren"] == 0.27


def test_run_twice():
    second = "*** SECOND RIVER *** [7c 8d Js 6s] [Ks]\n*** FIRST SHOW DOWN"
    awards = "Ida collected $49.50 from pot\n*** SECOND SHOW DOWN ***\nJon collected $49.50"
    boards = "Hand was run twice\nSECOND Board [7c 8d Js 6s Ks]\nFIRST Board"
    text = edited(ALL_IN, "RIVER", "FIRST RIVER", "*** SHOW DOWN", second, "Ida collected $99", awards, "Board", boards)
    assert nets(played(text)) == {"Ida": -0.5, "Jon": -0.5}


def test_both_players_cash_out():
    lines = "Ida cashed out the hand for $80.19 | Cash Out Fee $0.81\nJon cashed out the hand for $17.82"
    assert nets(played(edited(ALL_IN, "Ida collected $99 from pot", lines))) == {"Ida": 30.19, "Jon": -32.18}


def test_reaching_the_cap_is_all_in():
    text = edited(ALL_IN, "$2 USD", "$2 - $50 Cap -  USD", "($50 in", "($70 in", "is all-in", "has reached the $50 cap")
    assert played(text).ev_net


def test_six_plus_has_a_button_blind_and_its_own_straights():
    posts = "Ida: posts the ante $1\nJon: posts the ante $1\nIda: posts button blind $1\n"
    text = edited(
        ALL_IN,
        *("Hold'em No Limit ($1/$2", "6+ Hold'em No Limit (Button Blind $1 - Ante $1 "),
        *("Ida: posts small blind $1\nJon: posts big blind $2\n", posts),
        *("Ida: raises $48 to $50", "Jon: calls $1\nIda: raises $48 to $49"),
        *("Qh", "9h", "Kh Kd", "Jh Jd"),
    )
    result = played(text)  # A-6-7-8-9 beats three jacks
    assert (result.hand.stakes.game, nets(result)["Ida"]) == (SHORT_DECK, 49)


def test_omaha_has_as_many_cards_as_are_dealt():
    text = edited(ALL_IN, "Hold'em", "Omaha", "Ah Ad", "Ah Ad 2c 2d 3h", "Kh Kd", "Kh Kd 3c 3d 2h")
    assert played(text).hand.stakes.game is OMAHA5


def test_a_bomb_pot():
    start, end = ALL_IN.index("Ida: posts"), ALL_IN.index("*** TURN")
    play = "Ida: posts the ante $10\nJon: posts the ante $10\n*** HOLE CARDS ***\n*** FLOP *** [7c 8d Js]\n"
    result = played(f"{ALL_IN[:start]}{play}Jon: bets $40\nIda: calls $40 and is all-in\n{ALL_IN[end:]}")
    assert nets(result) == {"Ida": 49, "Jon": -50}


def test_a_progressive_knockout():
    result = played(KNOCKOUT)
    assert nets(result) == {"quietwren": 3550, "Dunlin77": -3100, "grey heron": -450}
    assert result.hand.tournament == Tournament("9000000011", None, "USD", 240, 60, 250)
    assert news(result) == [(ev.BOUNTY, "quietwren", 125, 0), (ev.FINISH, "Dunlin77", 288, 3)]


@pytest.mark.parametrize(
    ("price", "expected"),
    [
        ("$0.92+$0.08 USD", ("USD", 92, 8, 0)),
        ("€4.65+€0.35 EUR", ("EUR", 465, 35, 0)),
        ("8,500+1,500", ("play", 850_000, 150_000, 0)),
        ("30FPP", ("FPP", 3000, 0, 0)),
        ("Freeroll ", (None, 0, 0, 0)),
        ("", (None, None, None, None)),
    ],
)
def test_buy_ins(price, expected):
    assert astuple(played(edited(KNOCKOUT, "$2.40+$2.50+$0.60 USD", price)).hand.tournament)[2:] == expected


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("wins the tournament and receives $2.00 - congratulations!", [(ev.FINISH, 200, 1)]),
        ("finished the tournament in 21st place", [(ev.FINISH, 0, 21)]),
        ("finished the tournament in 2nd place and received ₹2400 .75.", [(ev.FINISH, 240_075, 2)]),
        ("wins the $2.50 bounty for eliminating Dunlin77", [(ev.BOUNTY, 250, 0)]),
        ("wins the $140 mystery bounty for eliminating Dunlin77", [(ev.BOUNTY, 14_000, 0)]),
        ("wins a 'Step 2 $11' ticket", [(ev.TICKET, 1100, 0)]),
        ("wins a 'Sunday $11' ticket", [(ev.TICKET, 1100, 0)]),
        ("wins a 'Sunday $1M Gtd' ticket", [(ev.TICKET, 0, 0)]),
        ("wins an entry to tournament #9000000012", [(ev.TICKET, 0, 0)]),
        ("wins the tournament and receives a $22 ticket - congratulations!", [(ev.FINISH, 0, 1), (ev.TICKET, 2200, 0)]),
        ("re-buys and receives 3000 chips for $5.00", [(ev.REBUY, 500, 0)]),
        ("re-buys and receives 3000 chips for 10 StarsCoin", [(ev.REBUY, 0, 0)]),
        ("terminó el torneo en 2.º lugar y recibió 4.32 €.", [(ev.FINISH, 432, 2)]),
        ("gana el torneo y recibe 7.20 €. ¡Enhorabuena!", [(ev.FINISH, 720, 1)]),
        ("gana 1.25 € por eliminar a Dunlin77 y su recompensa sube 1.25 € a 3.75 €", [(ev.BOUNTY, 125, 0)]),
    ],
)
def test_tournament_news(line, expected):
    result = played(edited(KNOCKOUT, f"{BOUNTY_LINE}\n{FINISH_LINE}", f"quietwren {line}"))
    assert news(result) == [(kind, "quietwren", amount, place) for kind, amount, place in expected]


def test_a_split_bounty():
    result = played(
        edited(KNOCKOUT, BOUNTY_LINE, "quietwren, grey heron split the $2.51 bounty for eliminating Dunlin77")
    )
    assert news(result)[:2] == [(ev.BOUNTY, "quietwren", 126, 0), (ev.BOUNTY, "grey heron", 125, 0)]


def test_a_summary():
    outcome = summary()
    assert outcome.tournament == played(KNOCKOUT).hand.tournament
    assert (outcome.started_at, outcome.entrants, outcome.prize_pool) == (utc(2025, 1, 12, 21, 2), 6, 1440)
    assert own(outcome) == Placing("quietwren", True, 2, 432, 0, 125)
    assert outcome.placings[-1] == Placing("ElCuervo", False, 6, 0, 0)


def test_reentries_and_rebuys_are_kept_apart():
    again = summary("2: quietwren", "2: quietwren [2]", "6: ElCuervo", "6: quietwren")
    assert (own(again).place, own(again).prize, own(again).reentries, len(again.placings)) == (2, 432, 1, 5)
    rebuys = summary("You collected 1 bounties", "You made 2 rebuys and 1 addons", "USD 1.25", "USD 1,250.50")
    assert (own(rebuys).rebuys, own(rebuys).reentries, own(rebuys).bounties) == (125_050, 0, None)


@pytest.mark.parametrize(
    ("result", "target", "expected"),
    [
        (" (qualified for the target tournament)", "Buy-In: $10.00/1.00 USD", (0, 1100)),
        (" (qualified for the target tournament)", "", (None, None)),
        ("Sunday Special ticket", "", (None, None)),
        ("5,000 FPP", "", (None, 0)),
    ],
)
def test_a_prize_of_unknown_worth_is_not_zero(result, target, expected):
    placing = own(
        summary("$4.32 (30%)", result, "Tournament started", f"Target Tournament #9 {target}\nTournament started")
    )
    assert (placing.prize, placing.ticket) == expected


def test_a_player_who_is_still_in_has_no_result():
    assert summary("$7.20 (50%)", "still playing").placings[0] == Placing("grey heron")


def test_an_emailed_summary_names_its_reader():
    letter = "Dear quietwren,\n\nYou finished the tournament in 2nd place. A USD 4.32 award has been credited to you.\n"
    (outcome,) = read(SUMMARY.partition("  1:")[0] + letter)
    assert outcome.placings == (Placing("quietwren", True, 2, 432),)


def test_the_pool_shows_a_bounty_that_the_buy_in_does_not():
    outcome = summary("$2.40/$2.50", "$4.90", "6 players", "90 players", "$14.40", "$216.00")
    assert astuple(outcome.tournament)[3:] == (240, 60, 250)
    spin = summary("$2.40/$2.50", "$2.79", "6 players", "3 players", "$14.40", "$6.00")
    assert astuple(spin.tournament)[3:] == (279, 60, 0)


def test_a_cancelled_hand_is_incomplete_even_with_a_total():
    problem = refused(ZOOM.replace("*** SUMMARY", "Hand cancelled\n*** SUMMARY"))
    assert (problem.kind, problem.message) == ("incomplete", "the room cancelled the hand")


def test_money_after_the_summarys_seat_lines_is_not_passed_over():
    assert "may move money" in refused(ZOOM.rstrip() + "\nThe house hands over $5\n").message
