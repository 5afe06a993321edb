"""Every command in the order of play, with what it does and when it is allowed."""

from typing import Any

from courtclerk_rules.game import Rule
from courtclerk_rules.games.witch_trial import commands, endings, examination, guards, row
from courtclerk_rules.games.witch_trial.starter import STARTER_WITNESSES
from courtclerk_rules.games.witch_trial.state import DEFENSE, PROSECUTION, WitchTrial

RULES: tuple[Rule[WitchTrial, Any], ...] = (
    Rule("set-row", commands.SetRow(STARTER_WITNESSES[8:12]), row.set_row, guards.setting_row),
    Rule("add-witness", commands.AddWitness("suspect", 3), row.add_witness, guards.adding_witness),
    Rule("keep-witness", commands.KeepWitness(0), row.keep_witness, guards.keeping_witness, private=True),
    Rule("call-witness", commands.CallWitness(), row.call_witness, guards.calling),
    Rule("set-influence", commands.SetInfluence(7), examination.set_influence, guards.dialling, timing="together"),
    Rule("end-examination", commands.EndExamination(PROSECUTION, 6), examination.end_examination, guards.examining),
    Rule(
        "adjust-influence", commands.AdjustInfluence(2), examination.adjust_influence, guards.as_winner, timing="aside"
    ),
    Rule("sway", commands.Sway(bias=0, target=1), examination.sway, guards.swaying),
    Rule("move-bias", commands.MoveBias(bias=0, target=1), examination.move_bias, guards.with_a_row, timing="aside"),
    Rule("resolve-witness", commands.ResolveWitness(), examination.resolve_witness, guards.as_winner),
    Rule("record-witness", commands.RecordWitness(DEFENSE, False), examination.record_witness, guards.with_box_cards),
    Rule("give-favor", commands.GiveFavor(DEFENSE), row.give_favor, guards.giving_favor, timing="aside"),
    Rule("draw-cards", commands.DrawCards(5), endings.draw_cards, guards.as_prosecution, timing="aside"),
    Rule("recount-deck", commands.RecountDeck(30), endings.recount_deck, guards.as_prosecution, timing="aside"),
    Rule("cannot-draw", commands.CannotDraw(), endings.cannot_draw, guards.as_prosecution, timing="aside"),
)
