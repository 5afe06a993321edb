"""A round from the reveal to the passing of the stand. It is the same with box cards and app cards."""

from courtclerk_rules.clock import Clock
from courtclerk_rules.game import Context
from courtclerk_rules.games.jaccuse import ending, entries, evidence
from courtclerk_rules.games.jaccuse.cards import (
    HAND_SIZE,
    INVESTIGATION_CARDS,
    SPENT_BEFORE_RETURN,
    SUSPICION_CARDS,
    EvidenceType,
)
from courtclerk_rules.games.jaccuse.state import Jaccuse, Redeal, Reveal, Secrets


def open_round(game: Jaccuse, court: Context) -> None:
    game.phase = "choose"
    start_clock(game, court)
    court.record(entries.RoundOpened(round=game.round, inspector=game.inspector))


def start_clock(game: Jaccuse, court: Context) -> None:
    game.clock = Clock.started(court.now_ms, game.vote_seconds) if game.vote_seconds else None


def turn_face_up(game: Jaccuse, reveal: Reveal, court: Context) -> None:
    """The votes are shown together, and then the Inspector's card."""
    game.last_round = reveal
    game.suspects[game.inspector].hand_size -= 1
    for seat in game.voters():
        game.suspects[seat].spent += 1
    court.record(
        entries.VotesRevealed(
            round=reveal.round, votes=reveal.votes, outcome=reveal.outcome, no_majority=reveal.no_majority
        )
    )
    court.record(entries.InvestigationRevealed(seat=game.inspector, types=reveal.types))


def settle(game: Jaccuse, reveal: Reveal, exonerated: list[EvidenceType], court: Context) -> None:
    if reveal.outcome == "jaccuse":
        _accuse(game, reveal, exonerated, court)
    else:
        _pass_evidence(game, reveal, court)
    ending.make_arrests(game, court)
    if game.result:
        return
    reveal.take_back = _return_suspicion_cards(game, court)
    reveal.redeal = deal_if_hands_are_empty(game, court)
    game.inspector = game.left_of(game.inspector)
    game.round += 1
    open_round(game, court)


def _accuse(game: Jaccuse, reveal: Reveal, exonerated: list[EvidenceType], court: Context) -> None:
    game.accusations += 1
    game.deadlocks += reveal.no_majority
    accused = game.affected(reveal.types)
    for seat, card in accused:
        fate = evidence.exonerate if card.type in exonerated else evidence.harden
        reveal.changes.append(fate(game, card, seat, court))
    for _, card in accused:
        reveal.changes.append(evidence.enter(game, card.type, court))


def _pass_evidence(game: Jaccuse, reveal: Reveal, court: Context) -> None:
    for seat, card in game.affected(reveal.types):
        game.suspects[seat].record.dodged += 1
        destination = game.destination(seat, reveal.outcome, reveal.across)
        reveal.changes.append(evidence.move(game, card, seat, destination, court))


def _return_suspicion_cards(game: Jaccuse, court: Context) -> list[int]:
    seats = [seat for seat in game.present() if game.suspects[seat].spent == SPENT_BEFORE_RETURN]
    for seat in seats:
        game.suspects[seat].spent = 0
        if game.secrets:
            game.secrets.hands[seat].suspicion = list(SUSPICION_CARDS)
    if seats:
        court.record(entries.SuspicionReturned(seats=seats))
    return seats


def deal_if_hands_are_empty(game: Jaccuse, court: Context) -> Redeal | None:
    seats = game.present()
    if any(game.suspects[seat].hand_size for seat in seats):
        return None
    needed = HAND_SIZE * len(seats)
    runs_out = game.undealt < needed
    game.undealt = (len(INVESTIGATION_CARDS) if runs_out else game.undealt) - needed
    for seat in seats:
        game.suspects[seat].hand_size = HAND_SIZE
        if game.secrets:
            game.secrets.hands[seat].investigations = [_draw(game.secrets, court) for _ in range(HAND_SIZE)]
    court.record(entries.InvestigationsDealt(reshuffled=runs_out))
    return "with-discards" if runs_out else "from-pile"


def _draw(secrets: Secrets, court: Context) -> int:
    if not secrets.undealt:
        secrets.undealt, secrets.discards = court.chance.shuffled(secrets.discards), []
    return secrets.undealt.pop(0)
