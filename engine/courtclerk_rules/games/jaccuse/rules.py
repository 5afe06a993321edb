"""The commands of J'Accuse!, and whom the table is waiting for."""

from typing import Any

from courtclerk_rules.clock_rules import CLOCK_RULES
from courtclerk_rules.game import Question, Rule
from courtclerk_rules.games.jaccuse import app_cards, box_cards
from courtclerk_rules.games.jaccuse.commands import ChooseAcross, Investigate, ResolveRound, Vote
from courtclerk_rules.games.jaccuse.state import Jaccuse

RULES: tuple[Rule[Jaccuse, Any], ...] = (
    Rule(
        "resolve-round",
        ResolveRound(outcome="left", types=["motive", "weapon"]),
        box_cards.resolve_round,
        box_cards.may_resolve,
    ),
    Rule("investigate", Investigate(0), app_cards.investigate, app_cards.may_investigate, private=True, timing="aside"),
    Rule("vote", Vote("left"), app_cards.vote, app_cards.may_vote, private=True, timing="together"),
    Rule("choose-across", ChooseAcross("left"), app_cards.choose_across, app_cards.may_choose_across),
    *CLOCK_RULES,
)


def question(game: Jaccuse) -> Question:
    # A player's leaving restarts the round, so a card chosen before it is stale.
    key = (game.round, game.phase, len(game.retired))
    if game.cards == "app" and game.phase == "choose":
        return Question(key, tuple(game.yet_to_choose()), "vote")
    return Question(key, (game.inspector,))
