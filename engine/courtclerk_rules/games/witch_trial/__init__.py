"""Lawyer Up: Witch Trial. The app keeps the witness row, the Mob and the executions; card play stays on the table."""

from courtclerk_rules.game import Game
from courtclerk_rules.games.witch_trial import entries
from courtclerk_rules.games.witch_trial.endings import finish
from courtclerk_rules.games.witch_trial.options import Options, check_options, public_options
from courtclerk_rules.games.witch_trial.row import start
from courtclerk_rules.games.witch_trial.rules import RULES
from courtclerk_rules.games.witch_trial.state import WitchTrial, check, question
from courtclerk_rules.games.witch_trial.view import View, view
from courtclerk_rules.journal import happenings_in

GAME = Game(
    id="witch-trial",
    title="Lawyer Up: Witch Trial",
    seats=range(2, 3),
    options_type=Options,
    state_type=WitchTrial,
    view_type=View,
    rules=RULES,
    happenings=happenings_in(entries),
    start=start,
    question=question,
    view=view,
    check=check,
    finish=finish,
    check_options=check_options,
    public_options=public_options,
)
