"""Blind Justice: law firms plead cases to one another, and race to the Supreme Court with $3,000,000."""

from dataclasses import replace

from courtclerk_rules.game import Game, Teams
from courtclerk_rules.games.blind_justice import entries, reversals, rules, teams, trials, turns, ways
from courtclerk_rules.games.blind_justice.commands import Options
from courtclerk_rules.games.blind_justice.state import BlindJustice
from courtclerk_rules.games.blind_justice.view import View, view
from courtclerk_rules.journal import happenings_in

GAME: Game[BlindJustice, Options] = Game(
    id="blind-justice",
    title="Blind Justice",
    seats=range(2, 5),
    options_type=Options,
    state_type=BlindJustice,
    view_type=View,
    rules=rules.RULES,
    happenings=happenings_in(entries),
    start=rules.start,
    question=rules.question,
    view=view,
    sees_more=lambda game, seat: game.trial is not None and seat == game.turn,
    check=rules.check,
    finish=rules.finish,
    retire=rules.retire,
    on_clock=trials.end_jury_time,
    on_period=turns.end_period,
    check_options=ways.check_options,
    public_options=lambda options: replace(options, verdict_book=None),
    book_id=rules.book_id,
    book_fee=lambda options: options.default_appeal_cost if options.cards == "app" else None,
    reversal=reversals.REVERSAL,
    teams=Teams(
        wanted=lambda options: options.teams,
        known=lambda game: game.teams,
        regroup=teams.regroup,
        stop_waiting=trials.close_if_unanimous,
        sits_out=teams.sits_out,
    ),
)
