"""The called witness: Influence, swaying, and then execution or claim."""

from courtclerk_rules.game import Context
from courtclerk_rules.games.witch_trial import entries
from courtclerk_rules.games.witch_trial.commands import (
    MAX_INFLUENCE,
    AdjustInfluence,
    EndExamination,
    MoveBias,
    RecordWitness,
    ResolveWitness,
    SetInfluence,
    Sway,
)
from courtclerk_rules.games.witch_trial.endings import end_if_decided
from courtclerk_rules.games.witch_trial.row import leave_row_to_table, pass_favor, pay_to_skip, put_on_stand
from courtclerk_rules.games.witch_trial.state import Execution, KeyWitness, WitchTrial
from courtclerk_rules.messages import say
from courtclerk_rules.refusal import BadField, Refusal

MOB = None


def set_influence(game: WitchTrial, dial: SetInfluence, court: Context) -> None:
    game.dials[court.seat] = dial.amount
    court.record(entries.InfluenceSet(seat=court.seat, amount=dial.amount))


def end_examination(game: WitchTrial, outcome: EndExamination, court: Context) -> None:
    winner = game.require_seat(outcome.winner)
    game.winner, game.phase = winner, "sway"
    game.influence = game.lead(winner) if outcome.influence is None else outcome.influence
    tally = game.tallies[winner]
    tally.biggest_win = max(tally.biggest_win, game.influence)
    court.record(
        entries.ExaminationEnded(
            winner=winner, influence=game.influence, witness=entries.mention_if_any(game.called_witness())
        )
    )


def adjust_influence(game: WitchTrial, effect: AdjustInfluence, court: Context) -> None:
    left = game.influence + effect.change
    if left < 0:
        raise Refusal(
            "insufficient-influence",
            say("{winner} has only {influence} Influence.", influence=game.influence),
            winner=court.seat,
        )
    if left > MAX_INFLUENCE:
        raise Refusal("too-much-influence", say("Influence can't go above {most}.", most=MAX_INFLUENCE))
    game.influence = left
    court.record(entries.InfluenceAdjusted(seat=court.seat, change=effect.change, influence=left))


def sway(game: WitchTrial, move: Sway, court: Context) -> None:
    cost = game.key_witness(move.target).card.status
    moved = _move_token(game, move.bias, move.source, move.target)
    if cost > game.influence:
        raise Refusal(
            "insufficient-influence",
            say(
                "Swaying onto that witness costs {cost} Influence, and {winner} has {influence}.",
                cost=cost,
                influence=game.influence,
            ),
            winner=court.seat,
        )
    game.influence -= cost
    tally = game.tallies[court.seat]
    tally.tokens_swayed += 1
    tally.influence_spent += cost
    court.record(entries.BiasSwayed(seat=court.seat, cost=cost, influence=game.influence, **vars(moved)))


def move_bias(game: WitchTrial, move: MoveBias, court: Context) -> None:
    court.record(_move_token(game, move.bias, move.source, move.target))


def resolve_witness(game: WitchTrial, resolution: ResolveWitness, court: Context) -> None:
    witness = game.key_witness(game.called)
    game.narrow_escapes += witness.one_token_from_death
    _resolve(game, court.seat, witness.condemned, resolution.favor, court)


def record_witness(game: WitchTrial, record: RecordWitness, court: Context) -> None:
    """The table is the authority here: its tokens may have moved without the app."""
    winner = game.require_seat(record.winner)
    caller = game.favor if record.caller is None else game.require_seat(record.caller)
    if game.phase == "call":
        put_on_stand(game, caller, record.skip, court)
    elif game.between_witnesses:
        if game.row:
            # A witness that the app never saw has joined the row, so its copy is out of date.
            leave_row_to_table(game, court)
        if record.skip:
            pay_to_skip(game, record.skip, caller)
            court.record(entries.WitnessCalled(seat=caller, witness=None, skip=record.skip))
    elif record.skip:
        raise Refusal("already-called", "This witness has already been called, so there is nobody to skip.")
    _resolve(game, winner, record.executed, record.favor, court)


def _resolve(game: WitchTrial, winner: int, executed: bool, next_favor: int | None, court: Context) -> None:
    witness = game.called_witness()
    game.resolved += 1
    game.tallies[winner].witnesses_won += 1
    if game.winner is not None:
        game.tallies[game.winner].influence_lost += game.influence
    if executed:
        game.executions.append(Execution(game.resolved, witness.card.name if witness else None))
    else:
        game.claimed[winner] += 1
    fate = entries.WitnessExecuted if executed else entries.WitnessClaimed
    court.record(
        fate(
            winner=winner, witness=entries.mention_if_any(witness), number=game.resolved, executed=len(game.executions)
        )
    )
    if witness:
        game.row.remove(witness)
        game.mob = sorted(game.mob + witness.bias)
    # Before the next draw opens, so that only the new holder sees it.
    pass_favor(game, next_favor, court)
    game.earlier_favor = None
    game.phase, game.called, game.winner, game.influence, game.dials = "draw", None, None, 0, [0, 0]
    end_if_decided(game)


def _move_token(game: WitchTrial, bias: int, source_id: int | None, target_id: int | None) -> entries.BiasMoved:
    """Returns what the journal needs to tell of the move."""
    if source_id == target_id:
        raise BadField("same-place", "A token has to move from one place to another.")
    source, target = (MOB if place is MOB else game.key_witness(place) for place in (source_id, target_id))
    leaving, joining = _tokens(game, source), _tokens(game, target)
    if bias not in leaving:
        if source is MOB:
            raise Refusal("no-such-token", "The Mob has no Bias token of that kind.")
        raise Refusal("no-such-token", "That witness has no Bias token of that kind.")
    leaving.remove(bias)
    joining.append(bias)
    joining.sort()
    return entries.BiasMoved(
        bias, game.bias_names[bias], entries.mention_if_any(source), entries.mention_if_any(target)
    )


def _tokens(game: WitchTrial, holder: KeyWitness | None) -> list[int]:
    return game.mob if holder is None else holder.bias
