"""With the box, the cards are played on the table and one phone records the round."""

from courtclerk_rules.game import Actor, Context
from courtclerk_rules.games.jaccuse import entries, rounds
from courtclerk_rules.games.jaccuse.cards import TYPE_NAMES, TYPES, EvidenceType, Suspicion, carried
from courtclerk_rules.games.jaccuse.commands import ResolveRound
from courtclerk_rules.games.jaccuse.state import Ballot, Jaccuse, Reveal
from courtclerk_rules.messages import say
from courtclerk_rules.refusal import BadField, Refusal


def may_resolve(game: Jaccuse, actor: Actor) -> Refusal | None:
    if game.cards == "app":
        return Refusal("app-cards", "The app deals at this table, and resolves the round once every card is in.")
    if not actor.clerk and actor.seat != game.inspector:
        return Refusal(
            "not-inspector", "The Clerk or the Inspector, {inspector}, records it.", inspector=game.inspector
        )
    return None


def resolve_round(game: Jaccuse, shown: ResolveRound, court: Context) -> None:
    winner = _winning_card(game, shown)
    reveal = Reveal(
        round=game.round,
        inspector=game.inspector,
        votes=[Ballot(None, card) for card in shown.votes or []],
        outcome=winner or "jaccuse",
        no_majority=winner is None,
        types=_in_order(shown.types, "types"),
    )
    exonerated = _in_order(shown.exonerated or [], "exonerated")
    _require_accused(game, reveal, exonerated)
    rounds.turn_face_up(game, reveal, court)
    if game.needs_side(reveal):
        if shown.across is None:
            raise Refusal(
                "side-needed",
                "Two seats are across at this table. Say whether {inspector} picks the left or the right one.",
                inspector=game.inspector,
            )
        reveal.across = shown.across
        court.record(entries.AcrossChosen(seat=game.inspector, side=shown.across, at_random=False))
    rounds.settle(game, reveal, exonerated, court)


def _winning_card(game: Jaccuse, shown: ResolveRound) -> Suspicion | None:
    if (shown.votes is None) == (shown.outcome is None):
        raise BadField("votes-or-outcome", "Give either the votes or their outcome.")
    if shown.votes is None:
        return shown.outcome
    if len(shown.votes) != len(game.voters()):
        raise BadField(
            "vote-count",
            say(
                "Everyone but the Inspector votes, which makes {voters} votes, not {votes}.",
                voters=len(game.voters()),
                votes=len(shown.votes),
            ),
        )
    return carried(shown.votes, game.majority)


def _in_order(types: list[EvidenceType], field: str) -> list[EvidenceType]:
    for kind in types:
        if types.count(kind) > 1:
            raise BadField(
                "repeated-type", say("“{field}” names {kind} more than once.", field=field, kind=TYPE_NAMES[kind])
            )
    return [kind for kind in TYPES if kind in types]


def _require_accused(game: Jaccuse, reveal: Reveal, exonerated: list[EvidenceType]) -> None:
    for kind in exonerated:
        if reveal.outcome != "jaccuse":
            raise BadField("not-accused", "This vote moves the evidence, so there is nothing to be exonerated from.")
        if kind not in reveal.types:
            raise BadField(
                "not-accused",
                say("The Inspector's card doesn't show {kind}, so that card isn't hardening.", kind=TYPE_NAMES[kind]),
            )
        if not game.affected([kind]):
            raise Refusal(
                "not-accused",
                say("The {kind} cards have run out, so nobody is accused with one.", kind=TYPE_NAMES[kind]),
            )
