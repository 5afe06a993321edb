"""What must hold of every state that is stored."""

from collections import Counter

from courtclerk_rules.games.jaccuse.cards import INVESTIGATION_CARDS, PLAYERS, SUSPICION_CARDS, TYPES
from courtclerk_rules.games.jaccuse.state import Jaccuse, Secrets
from courtclerk_rules.refusal import ensure


def check(game: Jaccuse) -> None:
    present = game.present()
    ensure(len(game.suspects) == game.seats and len(present) in PLAYERS, "three to six suspects are seated")
    ensure(game.inspector in present, "the Inspector is at the table")
    ensure((game.secrets is not None) == (game.cards == "app"), "the app holds the cards only when it deals")
    ensure(game.phase == "choose" or game.last_round is not None, "a side is picked only after a reveal")
    ensure(not any(game.suspects[seat].suspected for seat in game.retired), "no evidence is passed to an empty seat")

    suspected = Counter(card.type for _, card in game.suspected())
    hard = Counter(card.type for suspect in game.suspects for card in suspect.hard)
    for kind in TYPES:
        pile = game.piles.get(kind, -1)
        ensure(pile >= 0, "every type has its pile")
        ensure(pile + suspected[kind] + hard[kind] == len(game.mystery.pile(kind)), "evidence is conserved")
        ensure(
            suspected[kind] == 1 or suspected[kind] == pile == 0, "one card of a type is suspected while any is left"
        )
    if not game.result:
        ensure(all(suspect.cards_from_arrest() for suspect in game.suspects), "an arrest ends the game")
        ensure(game.phase == "across" or game.suspects[game.inspector].hand_size > 0, "the Inspector has a card")
    if game.secrets:
        _check_secrets(game, game.secrets)


def _check_secrets(game: Jaccuse, secrets: Secrets) -> None:
    on_table = [card for suspect in game.suspects for card in suspect.suspected + suspect.hard]
    for kind in TYPES:
        names = [*secrets.piles.get(kind, ()), *(card.name for card in on_table if card.type == kind)]
        ensure(len(set(names)) == len(names) == len(game.mystery.pile(kind)), "each piece of evidence is in one place")

    held = [card for hand in secrets.hands for card in hand.investigations]
    everywhere = sorted(held + secrets.undealt + secrets.discards)
    ensure(everywhere == list(range(len(INVESTIGATION_CARDS))), "investigation cards are conserved")
    ensure(len(secrets.undealt) == game.undealt, "the undealt cards are as many as the table is told")
    ensure(len(secrets.hands) == game.seats, "every seat has a hand")
    for hand, suspect in zip(secrets.hands, game.suspects, strict=True):
        ensure(len(hand.investigations) == suspect.hand_size, "a hand is as large as the table is told")
        ensure(len(set(hand.suspicion)) + suspect.spent == len(SUSPICION_CARDS), "suspicion cards are conserved")
        ensure(hand.vote is None or hand.vote in hand.suspicion, "a vote is one of the voter's cards")
    inspector = secrets.hands[game.inspector]
    ensure(inspector.vote is None, "the Inspector doesn't vote")
    ensure(secrets.investigation in (None, *inspector.investigations), "the card under the stand is the Inspector's")
