"""With app cards, everyone chooses in secret and in any order. The last card in turns them all face up."""

from courtclerk_rules.game import Actor, Context
from courtclerk_rules.games.jaccuse import entries, rounds
from courtclerk_rules.games.jaccuse.cards import INVESTIGATION_CARDS, Side, carried
from courtclerk_rules.games.jaccuse.commands import ChooseAcross, Investigate, Vote
from courtclerk_rules.games.jaccuse.state import Ballot, Jaccuse, Reveal
from courtclerk_rules.messages import say
from courtclerk_rules.refusal import Broken, Refusal

SIDES: tuple[Side, ...] = ("left", "right")


def _box_cards() -> Refusal:
    return Refusal("box-cards", "This table plays the cards in its box. Reveal them, then record the round.")


def _choosing(game: Jaccuse) -> Refusal | None:
    if game.cards == "box":
        return _box_cards()
    if game.phase == "across":
        return Refusal("cards-revealed", "The cards are face up, and {who} is picking a side.", who=game.inspector)
    return None


def may_investigate(game: Jaccuse, actor: Actor) -> Refusal | None:
    if refusal := _choosing(game):
        return refusal
    if actor.seat != game.inspector:
        return Refusal("not-inspector", "Only the Inspector, {who}, plays an investigation card.", who=game.inspector)
    if game.hidden.investigation is not None:
        return Refusal("already-chosen", "The Inspector's card is already under the stand.")
    return None


def may_vote(game: Jaccuse, actor: Actor) -> Refusal | None:
    if refusal := _choosing(game):
        return refusal
    if actor.seat == game.inspector:
        return Refusal("inspector-cannot-vote", "{who} is the Inspector, and doesn't vote.", who=actor.seat)
    if game.hidden.hands[actor.seat].vote is not None:
        return Refusal("already-chosen", "{who} has already voted in this round.", who=actor.seat)
    return None


def may_choose_across(game: Jaccuse, actor: Actor) -> Refusal | None:
    if game.cards == "box":
        return _box_cards()
    if game.phase != "across":
        return Refusal(
            "no-side-to-choose", "A side is picked only after a vote for Across among three or five players."
        )
    if actor.seat != game.inspector:
        return Refusal("not-inspector", "The Inspector, {who}, picks the side.", who=game.inspector)
    return None


def investigate(game: Jaccuse, play: Investigate, court: Context) -> None:
    hand = game.hidden.hands[court.seat].investigations
    if play.card >= len(hand):
        raise Refusal(
            "no-such-card",
            say("There is no card {card}: the hand runs from 0 to {last}.", card=play.card, last=len(hand) - 1),
        )
    game.hidden.investigation = hand[play.card]
    court.record(entries.InvestigationChosen(seat=court.seat, at_random=False))
    _reveal_if_all_are_in(game, [], court)


def vote(game: Jaccuse, play: Vote, court: Context) -> None:
    hand = game.hidden.hands[court.seat]
    if play.card not in hand.suspicion:
        raise Refusal("card-spent", "That card is spent. It comes back when three of the four have been played.")
    hand.vote = play.card
    court.record(entries.VoteCast(seat=court.seat, at_random=False))
    _reveal_if_all_are_in(game, [], court)


def choose_across(game: Jaccuse, choice: ChooseAcross, court: Context) -> None:
    _send_across(game, choice.side, court, at_random=False)


def time_is_up(game: Jaccuse, court: Context) -> None:
    if game.phase == "across":
        _send_across(game, court.chance.pick(SIDES), court, at_random=True)
        return
    missing = game.yet_to_choose()
    for seat in missing:
        hand = game.hidden.hands[seat]
        if seat == game.inspector:
            game.hidden.investigation = court.chance.pick(hand.investigations)
            court.record(entries.InvestigationChosen(seat=seat, at_random=True))
        else:
            hand.vote = court.chance.pick(hand.suspicion)
            court.record(entries.VoteCast(seat=seat, at_random=True))
    _reveal_if_all_are_in(game, missing, court)


def _reveal_if_all_are_in(game: Jaccuse, at_random: list[int], court: Context) -> None:
    secrets, investigation = game.hidden, game.hidden.investigation
    if investigation is None or game.yet_to_choose():
        return
    secrets.hands[game.inspector].investigations.remove(investigation)
    secrets.discards.append(investigation)
    secrets.investigation = None
    votes = [_spend_vote(game, seat, seat in at_random) for seat in game.voters()]
    winner = carried([ballot.card for ballot in votes], game.majority)
    reveal = Reveal(
        round=game.round,
        inspector=game.inspector,
        votes=votes,
        outcome=winner or "jaccuse",
        no_majority=winner is None,
        types=list(INVESTIGATION_CARDS[investigation]),
        at_random=at_random,
    )
    rounds.turn_face_up(game, reveal, court)
    if game.needs_side(reveal):
        game.phase = "across"
        rounds.start_clock(game, court)
    else:
        cleared = [card.type for seat, card in game.suspected() if game.suspects[seat].is_exonerated_from(card)]
        rounds.settle(game, reveal, cleared, court)


def _spend_vote(game: Jaccuse, seat: int, at_random: bool) -> Ballot:
    hand = game.hidden.hands[seat]
    card, hand.vote = hand.vote, None
    if card is None:
        raise Broken("votes are revealed only when all are in")
    hand.suspicion.remove(card)
    game.suspects[seat].record.accusing_votes += card == "jaccuse" and not at_random
    return Ballot(seat, card)


def _send_across(game: Jaccuse, side: Side, court: Context, at_random: bool) -> None:
    if game.last_round is None:
        raise Broken("a side is picked only after a reveal")
    game.last_round.across = side
    court.record(entries.AcrossChosen(seat=game.inspector, side=side, at_random=at_random))
    rounds.settle(game, game.last_round, [], court)
