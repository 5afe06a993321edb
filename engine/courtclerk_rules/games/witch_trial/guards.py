"""When each command may be sent, and by whom."""

from courtclerk_rules.game import Actor
from courtclerk_rules.games.witch_trial.state import PROSECUTION, Phase, WitchTrial
from courtclerk_rules.messages import Message, say
from courtclerk_rules.refusal import Forbidden, Refusal

_NEXT_STEP: dict[Phase, Message] = {
    "draw": say("{favor} must first draw two witnesses and keep one."),
    "call": say("{favor} must first call a witness."),
    "examine": say("The witness is being examined. First say who won."),
    "sway": say("The examination is over. Sway any Bias, then resolve the witness."),
}


def with_box_cards(game: WitchTrial, actor: Actor) -> Refusal | None:
    if game.cards == "app":
        return Refusal("box-only", "The app deals the witnesses at this table, so it keeps the row too.")
    return None


def with_a_row(game: WitchTrial, actor: Actor) -> Refusal | None:
    if not game.row:
        return Refusal("no-row", "The app doesn't have the witness row. Enter it, or record each witness whole.")
    return None


def setting_row(game: WitchTrial, actor: Actor) -> Refusal | None:
    if game.row:
        return with_box_cards(game, actor) or Refusal("row-set", "The witness row has already been entered.")
    return None


def adding_witness(game: WitchTrial, actor: Actor) -> Refusal | None:
    return with_box_cards(game, actor) or _during("draw", game, actor) or _favored(game, actor)


def keeping_witness(game: WitchTrial, actor: Actor) -> Refusal | None:
    if game.cards == "box":
        return Refusal("app-only", "This table uses the real witness cards. Enter the one that you kept.")
    return _during("draw", game, actor) or _favored(game, actor)


def calling(game: WitchTrial, actor: Actor) -> Refusal | None:
    return _during("call", game, actor) or _favored(game, actor)


def examining(game: WitchTrial, actor: Actor) -> Refusal | None:
    return _during("examine", game, actor)


def dialling(game: WitchTrial, actor: Actor) -> Refusal | None:
    """A pair who keep the row on the table may use the dials whenever they like."""
    return examining(game, actor) if game.row else None


def as_winner(game: WitchTrial, actor: Actor) -> Refusal | None:
    if game.winner not in (None, actor.seat):
        return Refusal("not-your-turn", "{winner} won this witness, and sways and resolves.", winner=1 - actor.seat)
    return _during("sway", game, actor)


def swaying(game: WitchTrial, actor: Actor) -> Refusal | None:
    if refusal := as_winner(game, actor):
        return refusal
    if not any(game.can_sway_onto(witness) for witness in game.row):
        return Refusal(
            "insufficient-influence",
            say("{winner} has {influence} Influence, which doesn't pay for any sway.", influence=game.influence),
            winner=actor.seat,
        )
    return None


def giving_favor(game: WitchTrial, actor: Actor) -> Refusal | None:
    """Taking the favor during a secret draw would be a way to spoil it."""
    if game.choosing_in_secret and not actor.clerk and actor.seat != game.favor:
        return Refusal(
            "favor-in-use",
            "{favor} has drawn two witnesses. Only they or the Clerk can pass the favor now.",
            favor=game.favor,
        )
    return None


def as_prosecution(game: WitchTrial, actor: Actor) -> Refusal | None:
    if not actor.clerk and actor.seat != PROSECUTION:
        return Forbidden("not-your-deck", "Only {owner} or the Clerk counts the Prosecution's deck.", owner=PROSECUTION)
    return None


def _during(phase: Phase, game: WitchTrial, actor: Actor) -> Refusal | None:
    if game.row and game.phase != phase:
        return Refusal("wrong-phase", _NEXT_STEP[game.phase], favor=game.favor)
    return with_a_row(game, actor)


def _favored(game: WitchTrial, actor: Actor) -> Refusal | None:
    if actor.seat != game.favor:
        return Refusal("not-your-turn", "{favor} holds the Judge's favor.", favor=game.favor)
    return None
