"""The lines of a PokerStars hand in Spanish."""

import pyparsing as pp

from engine import events as ev
from parsers import phrases
from parsers.grammar import AMOUNT, ANY_NUMBER, CARDS, INTEGER, MONEY, PLAYER, REST, Rule, flag, ignore, rule, words
from parsers.phrases import ACTOR, BOARD_CARDS, STREET

ASIDES = r' (?i:(?<=[\])] )(?:y (?:ganó|perdió)|con) |(?<= dijo, )"|(?<= dice, )").*'
POSTS = {
    "pone (?:el|la) (?:ante|apuesta inicial)": ev.ANTE,
    "pone la ciega pequeña": ev.SMALL_BLIND,
    "pone la ciega grande": ev.BIG_BLIND,
    "pone la ciega del? botón": ev.BUTTON_BLIND,
    "pone las? ciegas? (?:pequeña y (?:la )?(?:ciega )?grande|grande y (?:la )?(?:ciega )?pequeña)": ev.BOTH_BLINDS,
    "pone (?:el |un )?straddle": ev.STRADDLE,
}


def rules() -> list[Rule]:
    all_in = pp.Opt(flag(words(r"y (?:está|va) all-in|y ha alcanzado el .*"))("all_in"))
    return [
        rule(ACTOR + "se retira" + CARDS("cards"), phrases.fold_face_up),
        rule(ACTOR + "se retira", ev.FOLD),
        rule(ACTOR + "pasa", ev.CHECK),
        rule(ACTOR + words("iguala|ve") + AMOUNT + all_in, ev.CALL),
        rule(ACTOR + "apuesta" + AMOUNT + all_in, ev.BET),
        rule(ACTOR + "sube" + MONEY("by") + words("a|hasta") + AMOUNT + all_in, ev.RAISE_TO),
        *phrases.posts(POSTS, all_in),
        rule("la apuesta no igualada (" + AMOUNT + words(r"\) (?:ha sido|es) devuelta a") + PLAYER, ev.RETURN),
        rule(PLAYER + words("se lleva|recaudó") + AMOUNT + "del bote" + words(r"[a-z ]*(?:-? ?\x02)?"), ev.COLLECT),
        rule(PLAYER + words(r"[a-zó ]*(?:cobr|retir|cash out)[a-zó ]*") + AMOUNT + "|" + REST, ev.CASH_OUT),
        rule("bote total" + MONEY("pot") + words(r".*?\| comisión") + MONEY("rake"), phrases.totals),
        *_cards(),
        *_tournament_news(),
        ignore(words(r".+? (?:dijo|dice),|\*{5,} ?n\.?º? ?\x02 ?\*{5,}")),
        ignore(words(r".+? (?:se une a|se sienta en|se ha unido a|entra en) la mesa.*")),
        ignore(words(r".+? (?:ha agotado su tiempo|ha vuelto|tiene conexión|podrá jugar)[^\x02]*$")),
        ignore(words(r".+? (?:no tiene conexión|(?:deja|abandona|ha dejado|ha abandonado) la mesa|está ausente)$")),
    ]


def _cards() -> list[Rule]:
    ordinals = ("primer[oa]?", "segund[oa]", "tercer[oa]?")
    run = pp.Opt(pp.MatchFirst(flag(words(word), run) for run, word in enumerate(ordinals))("run"))
    seat = words(r"asiento \x02:") + PLAYER + words(r"(?: ?\([a-zñó ]+\))*")
    return [
        rule(words("repartidas a|cartas repartidas a") + PLAYER + CARDS("cards"), ev.DEALT),
        rule("***" + run + STREET + "***" + BOARD_CARDS, ev.BOARD),
        rule(ACTOR + "muestra" + CARDS("cards"), ev.SHOW),
        rule(ACTOR + "descarta su mano sin mostrar", ev.MUCK),
        rule(words(r"[a-z ]*comunitarias[a-z ]*") + BOARD_CARDS, ev.FINAL_BOARD),
        rule(seat + words("muestra|mostró|descartó sin mostrar") + CARDS("cards") + REST, ev.SHOW),
        ignore(seat + words(r"(?:se retiró|recaudó|descartó|ganó|\(|está ausente).*")),
        ignore(ACTOR + "no muestra su mano"),
        ignore(words(r"\*\*\* [a-zó ]+ \*\*\*")),
    ]


def _tournament_news() -> list[Rule]:
    prize = pp.Opt(words(r"y (?:recibe|recibió|ha recibido)") + AMOUNT) + words(r"[^\x02]*")
    place = pp.Opt(words(r"en (?:el |la )?(?:puesto |posición )?") + INTEGER("place") + words(r"[.º°ªer ]*[a-zó]*"))
    return [
        rule(PLAYER + words("(?:ha finalizado|finalizó|terminó|ha terminado) el torneo") + place + prize, ev.FINISH),
        rule(PLAYER + words("(?:gana|ha ganado) el torneo") + prize, ev.FINISH, place=1),
        rule(PLAYER + words("gana(?: la recompensa de)?") + AMOUNT + words(r"[a-z ]*por (?:elim|comp).*"), ev.BOUNTY),
        rule(PLAYER + words(r"gana una? .*(?:ticket|entrada).*"), ev.TICKET),
        rule(PLAYER + words(r"[a-z -]*(?:recompra|add-on) y recibe") + ANY_NUMBER + "fichas por" + AMOUNT, ev.REBUY),
    ]
