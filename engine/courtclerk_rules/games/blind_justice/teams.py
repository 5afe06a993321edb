"""Our own way to play with teams: who pleads, who sits a case out, and how members' tenders become their firm's."""

from dataclasses import dataclass

from courtclerk_rules.game import Actor, Context
from courtclerk_rules.games.blind_justice import entries
from courtclerk_rules.games.blind_justice.room import Ballot, Room
from courtclerk_rules.games.blind_justice.state import BlindJustice
from courtclerk_rules.refusal import Refusal, ensure


@dataclass(frozen=True)
class PassCase:
    """With teams: the next member of the firm pleads instead, say for one who is out of the room."""


def open_room(game: BlindJustice) -> Room | None:
    if game.teams is None:
        return None
    counsel = list(game.teams[game.turn])
    return Room(_call_attorney(game, counsel), counsel)


def _call_attorney(game: BlindJustice, members: list[int]) -> int | None:
    """Whoever has waited longest, so that nobody pleads twice before a teammate has pleaded once."""
    attorney = min(members, key=lambda each: game.pleaded.index(each) if each in game.pleaded else -1, default=None)
    if attorney is not None:
        game.pleaded = [*(each for each in game.pleaded if each != attorney), attorney]
    return attorney


def sits_out(game: BlindJustice, member: int, seat: int) -> bool:
    """A newcomer to the attorney's firm must not see its card, and one who has seen it must not judge the case."""
    room = game.trial.room if game.trial else None
    return room is not None and (seat == game.turn) != (member in room.counsel)


def taking_part(game: BlindJustice, seat: int) -> list[int]:
    return [member for member in game.teams[seat] if not sits_out(game, member, seat)] if game.teams else []


def has_answered(game: BlindJustice, juror: int) -> bool:
    """Whether the firm has a tender, and every one of its members has given theirs."""
    trial = game.open_trial()
    heard = {ballot.member for ballot in trial.room.ballots} if trial.room else set()
    return trial.tenders[juror] is not None and heard.issuperset(taking_part(game, juror))


def firms_tender(game: BlindJustice, amount: int, court: Context) -> int | None:
    """Counts a tender, and gives the firm's. The Clerk's figure for a firm stands until one of its members tenders."""
    room = game.open_trial().room
    if room is None or court.member is None:
        return amount
    others = [ballot for ballot in room.ballots if ballot.member != court.member]
    room.ballots = [*others, Ballot(court.member, court.seat, amount)]
    return room.median_of(court.seat)


def may_pass_case(game: BlindJustice, actor: Actor) -> Refusal | None:
    if game.teams is None:
        return Refusal("no-teams", "This table doesn't play in teams.")
    if game.phase != "pleading":
        return Refusal("not-pleading", "A case can be passed on only while it is being pleaded.")
    if actor.seat != game.turn:
        return Refusal("not-the-attorney", "That is for {attorney}, whose case this is.", attorney=game.turn)
    if len(taking_part(game, game.turn)) < 2:
        return Refusal("no-teammate", "{attorney} has nobody else to plead this case.", attorney=game.turn)
    return None


def pass_case(game: BlindJustice, _: PassCase, court: Context) -> None:
    if room := game.open_trial().room:
        room.attorney = _call_attorney(game, taking_part(game, game.turn))
        court.record(entries.CasePassed(seat=game.turn, attorney=room.attorney))


def regroup(game: BlindJustice, teams: list[list[int]]) -> None:
    """Whoever leaves a firm while the jury is out takes their tender with them. A verdict stays as it was given."""
    game.teams = teams
    game.pleaded = [member for member in game.pleaded if any(member in team for team in teams)]
    trial = game.trial
    if trial is None or (room := trial.room) is None:
        return
    if room.attorney not in (counsel := taking_part(game, game.turn)):
        room.attorney = _call_attorney(game, counsel)
    if game.phase == "deliberating":
        withdrawn = [ballot for ballot in room.ballots if ballot.member not in teams[ballot.seat]]
        room.ballots = [ballot for ballot in room.ballots if ballot not in withdrawn]
        for seat in {ballot.seat for ballot in withdrawn}:
            # A firm that has no phones left, as after an import, is the Clerk's to play, from where it stood.
            if teams[seat]:
                trial.tenders[seat] = room.median_of(seat)


def check(game: BlindJustice) -> None:
    ensure(game.teams is None or len(game.teams) == game.seats, "every firm has a team")
    ensure(game.trial is None or (game.trial.room is None) == (game.teams is None), "a room goes with teams")
    if game.trial and (room := game.trial.room):
        voters = {ballot.member for ballot in room.ballots}
        ensure(len(voters) == len(room.ballots) and voters.isdisjoint(room.counsel), "each juror tenders once")
        ensure(all(0 <= ballot.seat < game.seats for ballot in room.ballots), "a ballot is for a firm")
