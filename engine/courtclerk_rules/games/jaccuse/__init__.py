"""J'Accuse!: pass the evidence round the table until it sticks to somebody else."""

from dataclasses import replace

from courtclerk_rules.game import Game
from courtclerk_rules.games.jaccuse import app_cards, ending, entries, invariants, rules, seating, view
from courtclerk_rules.games.jaccuse.cards import PLAYERS
from courtclerk_rules.games.jaccuse.commands import Options
from courtclerk_rules.games.jaccuse.state import Jaccuse
from courtclerk_rules.journal import happenings_in

GAME: Game[Jaccuse, Options] = Game(
    id="jaccuse",
    title="J'Accuse!",
    seats=PLAYERS,
    options_type=Options,
    state_type=Jaccuse,
    view_type=view.View,
    rules=rules.RULES,
    happenings=happenings_in(entries),
    start=seating.start,
    question=rules.question,
    view=view.view,
    check=invariants.check,
    finish=ending.finish,
    retire=seating.retire,
    on_clock=app_cards.time_is_up,
    check_options=seating.check_options,
    # Up to 60 cards with their stories would otherwise ride in every view.
    public_options=lambda options: replace(options, mystery=None),
)
