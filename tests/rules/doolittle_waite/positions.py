"""Cards and positions for the tests of Doolittle & Waite. Seat 0 defends first."""

from courtclerk_rules.games.doolittle_waite import GAME
from courtclerk_rules.games.doolittle_waite.cards import Card, CaseCard
from courtclerk_rules.games.doolittle_waite.commands import Deal, GoToTrial, Reveal
from tests.rules.tabletop import Tabletop

JURY = Card("jury")


def fact(value):
    return Card("fact", value)


def law(value):
    return Card("law", value)


def client(value):
    return Card("client", value)


def damages(value):
    return Card("damages", value)


def shown(*cards):
    """Cards as a view has them."""
    return [{"kind": card.kind, "value": card.value} for card in cards]


def box_case(seats=4, **options):
    """Merit 9 and $800,000, before the first offer."""
    table = Tabletop(GAME, seats, **options)
    table.send(Deal(merit=9, damages=800_000))
    return table


def box_trial(*hands):
    table = box_case(len(hands))
    table.send(GoToTrial())
    for seat, hand in enumerate(hands):
        table.send(Reveal(hand), seat=seat)
    return table


def app_case(*hands, **options):
    """The same Case with app cards, stacked so that each seat is dealt its three cards in the order given."""
    table = Tabletop(GAME, len(hands), cards="app", **options)
    game = table.send(Deal())
    game.case = CaseCard(9, 800_000)
    for seat, lawyer in enumerate(game.lawyers):
        game.deck_of(seat).extend(lawyer.hand)
    for seat, hand in enumerate(hands):
        game.lawyers[seat].hand = hand[:2]
        for card in hand:
            game.deck_of(seat).remove(card)
    for seat in reversed(range(len(hands))):
        game.deck_of(seat).append(hands[seat][2])
    return table


def column(table, field, viewer=None):
    return [lawyer[field] for lawyer in table.view(viewer)["lawyers"]]


def cash(table):
    return column(table, "cash")
