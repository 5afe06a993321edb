"""What can happen to a piece of evidence: it enters, moves, hardens or is thrown out."""

from courtclerk_rules.game import Context
from courtclerk_rules.games.jaccuse import entries
from courtclerk_rules.games.jaccuse.cards import EvidenceType
from courtclerk_rules.games.jaccuse.state import Change, Evidence, Jaccuse


def enter(game: Jaccuse, kind: EvidenceType, court: Context) -> Change:
    if not game.piles[kind]:
        court.record(entries.EvidenceRanOut(type=kind))
        return Change("ran-out", kind)
    game.piles[kind] -= 1
    game.entered += 1
    card = Evidence(game.entered, kind, game.secrets.piles[kind].pop(0) if game.secrets else None)
    seat = game.entry_seat(kind)
    game.suspects[seat].suspected.append(card)
    court.record(entries.EvidenceEntered(seat=seat, type=kind, name=card.name))
    return Change("entered", kind, card.id, card.name, seat)


def move(game: Jaccuse, card: Evidence, source: int, seat: int, court: Context) -> Change:
    game.suspects[source].suspected.remove(card)
    game.suspects[seat].suspected.append(card)
    court.record(entries.EvidenceMoved(source=source, seat=seat, type=card.type, name=card.name))
    return Change("moved", card.type, card.id, card.name, seat, source)


def harden(game: Jaccuse, card: Evidence, seat: int, court: Context) -> Change:
    suspect = game.suspects[seat]
    suspect.suspected.remove(card)
    suspect.hard.append(card)
    card.hardened_in = game.round
    if seat != game.inspector:
        game.suspects[game.inspector].record.pinned += 1
    court.record(entries.EvidenceHardened(seat=seat, type=card.type, name=card.name, hard=len(suspect.hard)))
    return Change("hardened", card.type, card.id, card.name, seat)


def exonerate(game: Jaccuse, card: Evidence, seat: int, court: Context) -> Change:
    suspect = game.suspects[seat]
    suspect.suspected.remove(card)
    suspect.record.exonerated += 1
    game.piles[card.type] += 1
    if game.secrets and card.name is not None:
        game.secrets.piles[card.type].append(card.name)
    court.record(entries.SuspectExonerated(seat=seat, type=card.type, name=card.name))
    return Change("exonerated", card.type, card.id, card.name, seat)
