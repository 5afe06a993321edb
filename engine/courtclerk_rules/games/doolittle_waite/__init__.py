"""Doolittle & Waite: one Defendant haggles with every Plaintiff, and three dice decide what isn't settled."""

from courtclerk_rules.bounds import MAX_SEATS
from courtclerk_rules.game import Game
from courtclerk_rules.games.doolittle_waite import entries, negotiation, reversals, rules, state, view
from courtclerk_rules.games.doolittle_waite.commands import Options
from courtclerk_rules.journal import happenings_in

GAME = Game(
    id="doolittle-waite",
    title="Doolittle & Waite",
    seats=range(rules.FEWEST_PLAYERS, MAX_SEATS + 1),
    options_type=Options,
    state_type=state.DoolittleWaite,
    view_type=view.View,
    rules=rules.RULES,
    happenings=happenings_in(entries),
    start=rules.start,
    question=rules.question,
    view=view.view,
    check=state.check,
    finish=rules.finish,
    retire=rules.retire,
    on_clock=negotiation.remind,
    check_options=rules.check_options,
    reversal=reversals.REVERSAL,
)
