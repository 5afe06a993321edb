"""Chance spaces, and the cards that a firm holds for later."""

from courtclerk_rules.bank import COURT
from courtclerk_rules.casebook import ChanceCard
from courtclerk_rules.game import Actor, Context
from courtclerk_rules.games.blind_justice import book, entries, turns
from courtclerk_rules.games.blind_justice.commands import DrawChance, Payment, UseCard
from courtclerk_rules.games.blind_justice.money import pay_or_go_bankrupt, require_accounts, return_to_deck
from courtclerk_rules.games.blind_justice.state import MAX_HELD_CARDS, BlindJustice, Held
from courtclerk_rules.messages import say
from courtclerk_rules.refusal import BadField, Refusal


def draw_chance(game: BlindJustice, read_out: DrawChance, court: Context) -> None:
    seat = turns.move_pawn(game, court)
    orders = _deal(game, read_out, court) if game.cards == "app" else _hear(game, read_out, court)
    for payment in orders.payments:
        sides = require_accounts(game, payment.payer, payment.payee)
        if any(game.firms[side].bankrupt for side in sides):
            court.record(entries.PaymentDropped(payer=payment.payer, payee=payment.payee, amount=payment.amount))
        else:
            pay_or_go_bankrupt(game, payment.payer, payment.payee, payment.amount, "chance", court)
    if orders.again and not game.firms[seat].bankrupt:
        turns.grant_extra_turn(game, court)
    else:
        turns.pass_turn(game, court)


def _hear(game: BlindJustice, card: DrawChance, court: Context) -> DrawChance:
    firm = game.firms[game.turn]
    court.record(entries.ChanceDrawn(seat=game.turn, level=firm.deck_level, title=None, text=None))
    if card.keep is not None:
        if not card.keep.strip():
            raise BadField("blank-card-name", "Give the held card a name.")
        if sum(len(other.held) for other in game.firms) >= MAX_HELD_CARDS:
            raise Refusal(
                "too-many-cards", say("A table can hold {most} cards at most. Use one first.", most=MAX_HELD_CARDS)
            )
        _hold(game, Held(card.keep.strip()), court)
    return card


def _deal(game: BlindJustice, read_out: DrawChance, court: Context) -> DrawChance:
    if read_out.payments or read_out.keep is not None or read_out.again:
        raise BadField("app-deals", "This table plays with app cards, so the app draws the card and applies it.")
    level = game.firms[game.turn].deck_level
    deck = game.decks[level].chance
    if not deck.order:
        court.record(entries.ChanceDeckEmpty(seat=game.turn, level=level))
        return DrawChance()
    index = deck.draw()
    card = book.chance_cards(level, court)[index]
    game.new_reveal(game.turn).chance = card
    court.record(entries.ChanceDrawn(seat=game.turn, level=level, title=card.title, text=card.text))
    if card.effect.startswith("hold-"):
        _hold(game, Held(card.title, card, index), court)
        deck.put_under(None)
        return DrawChance()
    deck.put_under(index)
    return DrawChance(again=True) if card.effect == "roll-again" else DrawChance(_payments(game, card))


def _payments(game: BlindJustice, card: ChanceCard) -> tuple[Payment, ...]:
    seat, cash = game.turn, game.bank.cash
    clockwise = sorted(game.jurors(), key=lambda other: (other - seat) % game.seats)
    solvent = [other for other in clockwise if not game.firms[other].bankrupt]
    direction, _, whom = card.effect.partition("-")
    others: dict[str, list[int] | list[None]] = {
        "": [COURT],
        "each": clockwise,
        "left": clockwise[:1],
        "richest": sorted(solvent, key=lambda other: -cash[other])[:1],
        "poorest": sorted(solvent, key=lambda other: cash[other])[:1],
    }
    if direction == "pay":
        return tuple(Payment(payer=seat, payee=other, amount=card.amount) for other in others[whom])
    return tuple(Payment(payer=other, payee=seat, amount=card.amount) for other in others[whom])


def _hold(game: BlindJustice, held: Held, court: Context) -> None:
    game.firms[game.turn].held.append(held)
    court.record(entries.CardKept(seat=game.turn, card=held.name))


def is_playable(game: BlindJustice, seat: int, held: Held) -> bool:
    """A card from the box is the table's to judge. One of the app's is playable only when it would do something."""
    if held.card is None:
        return True
    if seat != game.turn:
        return False
    if held.card.effect == "hold-free-appeal":
        return game.phase == "verdict" and not game.open_trial().fee_waived
    if held.card.effect == "hold-extra-turn":
        return not game.turn_in_hand
    return not game.firms[seat].immune


def may_use_card(game: BlindJustice, actor: Actor) -> Refusal | None:
    hand = game.firms[actor.seat].held
    if not hand:
        return Refusal("no-card", "{firm} holds no Chance card.", firm=actor.seat)
    if not any(is_playable(game, actor.seat, held) for held in hand):
        return Refusal("card-not-playable", "{firm} holds no card that can be played now.", firm=actor.seat)
    return None


def use_card(game: BlindJustice, choice: UseCard, court: Context) -> None:
    firm = game.firms[court.seat]
    named = [held for held in firm.held if choice.card is None or held.name == choice.card.strip()]
    if not named:
        raise Refusal("no-card", "{firm} holds no card of that name.", firm=court.seat)
    held = next((held for held in named if is_playable(game, court.seat, held)), None)
    if held is None:
        raise Refusal("card-not-playable", "That card would do nothing now. Keep it for later.")
    firm.held.remove(held)
    return_to_deck(game, held)
    effect = held.card.effect if held.card else None
    court.record(entries.CardUsed(seat=court.seat, card=held.name, effect=effect))
    if effect == "hold-free-appeal":
        game.open_trial().fee_waived = True
    elif effect == "hold-extra-turn":
        game.turn_in_hand = True
    elif effect == "hold-immunity":
        firm.immune = True
