"""Ways to reach a position in Witch Trial by playing to it."""

from courtclerk_rules.games.witch_trial import GAME
from courtclerk_rules.games.witch_trial.commands import (
    AddWitness,
    CallWitness,
    EndExamination,
    KeepWitness,
    MoveBias,
    ResolveWitness,
    SetRow,
)
from courtclerk_rules.games.witch_trial.witnesses import Witness
from tests.rules.tabletop import Tabletop

PROSECUTION, DEFENSE = 0, 1
TWELVE_TOKENS = [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5]
ROW = (Witness("suspect", 3), Witness("suspect", 4), Witness("accuser", 2), Witness("accuser", 5))


def trial(**options):
    return Tabletop(GAME, 2, **options)


def with_row(row=ROW, **options):
    """The witnesses' ids are 1 to 4, from the front."""
    table = trial(**options)
    table.send(SetRow(row))
    return table


def draw(table):
    table.send(KeepWitness(0) if table.state.cards == "app" else AddWitness("accuser", 1))


def examining(table, skip=0):
    draw(table)
    table.send(CallWitness(skip))
    return table


def swaying(table, winner=PROSECUTION, influence=6):
    examining(table).send(EndExamination(winner, influence))
    return table


def heap_bias(table, target, count):
    """Tops a witness up to `count` tokens, by free moves."""
    while len(table.state.key_witness(target).bias) < count:
        source = None if table.state.mob else next(w for w in table.state.row if w.bias and w.id != target)
        bias = (source.bias if source else table.state.mob)[0]
        table.send(MoveBias(bias, source and source.id, target))


def hear(table, winner=DEFENSE, bias=0):
    """One whole witness."""
    swaying(table, winner, 0)
    heap_bias(table, table.state.called, bias)
    table.send(ResolveWitness())


def row_bias(table):
    return [witness["bias"] for witness in table.view()["row"]]


def row_ids(table):
    return [witness["id"] for witness in table.view()["row"]]


def outcome(table):
    result = table.state.result
    return result and (result.winners, result.losers, result.reason)
