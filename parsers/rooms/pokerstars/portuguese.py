"""The lines of a PokerStars hand in Portuguese."""

import pyparsing as pp

from engine import events as ev
from parsers import phrases
from parsers.grammar import AMOUNT, CARDS, INTEGER, MONEY, PLAYER, REST, Rule, flag, ignore, rule, words
from parsers.phrases import ACTOR, BOARD_CARDS, STREET

ASIDES = r' (?:(?<=\] )(?:\(|e (?:ganhou|perdeu))|(?<= disse, )").*'
POSTS = {"coloca ante": ev.ANTE, "paga o small blind": ev.SMALL_BLIND, "paga o big blind": ev.BIG_BLIND}


def rules() -> list[Rule]:
    all_in = pp.Opt(flag("e está all-in")("all_in"))
    seat = words(r"lugar \x02:") + PLAYER + words(r"(?: ?\([a-zã ]+\))*")
    return [
        rule(ACTOR + "desiste" + CARDS("cards"), phrases.fold_face_up),
        rule(ACTOR + "desiste", ev.FOLD),
        rule(ACTOR + "passa", ev.CHECK),
        rule(ACTOR + "iguala" + AMOUNT + all_in, ev.CALL),
        rule(ACTOR + "aposta" + AMOUNT + all_in, ev.BET),
        rule(ACTOR + "aumenta" + MONEY("by") + "para" + AMOUNT + all_in, ev.RAISE_TO),
        *phrases.posts(POSTS, all_in),
        rule("aposta não-igualada (" + AMOUNT + ") voltou para" + PLAYER, ev.RETURN),
        rule(PLAYER + "recebeu" + AMOUNT + words(r"do pote[a-zá ]*(?:-? ?\x02)?"), ev.COLLECT),
        rule("total pote" + MONEY("pot") + words(r".*?\| comissão") + MONEY("rake"), phrases.totals),
        rule(PLAYER + "recebe" + CARDS("cards"), ev.DEALT),
        rule("***" + STREET + "***" + BOARD_CARDS, ev.BOARD),
        rule(ACTOR + "mostra" + CARDS("cards"), ev.SHOW),
        rule(ACTOR + "esconde a mão", ev.MUCK),
        rule("mesa" + BOARD_CARDS, ev.FINAL_BOARD),
        rule((seat | ACTOR) + words("mostrou|escondeu as cartas") + CARDS("cards") + REST, ev.SHOW),
        ignore(seat + pp.Opt(words(r"(?:desistiu|recebeu|ganhou|escondeu|está)\b.*"))),
        *_tournament_news(),
        phrases.CANCELLED,
        ignore(ACTOR + "não mostra a mão" | words(r"\*\*\* [a-zãá ]+ \*\*\*|.+? disse,")),
        ignore(words(r".+? (?:está (?:sit out|sem ligação|ligado)|voltou|gastou o tempo[^\x02]*)$")),
        ignore(words(r".+? mesa no lugar #\x02")),  # someone sits down
    ]


def _tournament_news() -> list[Rule]:
    prize = pp.Opt("e recebeu" + AMOUNT) + words(r"[^\x02]*")
    place = words("(?:terminou|acabou) o torneio em") + INTEGER("place") + words("[º°] lugar")
    return [
        rule(PLAYER + place + prize, ev.FINISH),
        rule(PLAYER + "ganhou o torneio" + prize, ev.FINISH, place=1),
        rule(PLAYER + "ganha" + AMOUNT + words(r"por [a-z ]*elimin.*"), ev.BOUNTY),
    ]
