"""Cards and tables for the API and browser tests of Doolittle & Waite."""

from tests.support.client import open_table

GAME = "doolittle-waite"
NAMES = ("Ana", "Ben", "Cy", "Dee")
FIFTEEN = (*NAMES, "Eve", "Flo", "Gus", "Hal", "Ivy", "Jo", "Kit", "Lou", "Maximiliana", "Ned", "Oz")


def card(kind, value=None):
    return {"kind": kind, "value": value}


# The rulebook's trial: the Defendant's cards, then three Plaintiffs'.
EXAMPLE_HANDS = [
    [card("fact", 2), card("fact", 2), card("law", 1)],
    [card("fact", 1), card("law", -2), card("law", -3)],
    [card("fact", -2), card("fact", 2), card("damages", 400_000)],
    [card("fact", -1), card("law", -2), card("fact", -4)],
]


def uniform_decks(defendant, plaintiff):
    """Decks of one card each, so that every shuffle deals the same: Merit 9 and $800,000."""
    return {
        "cases": [{"merit": 9, "damages": 800_000}],
        "defendant": [{**defendant, "copies": 27}],
        "plaintiff": [{**plaintiff, "copies": 42}],
    }


def seated(server, players=NAMES, phones=(), **options):
    """The Clerk of a game in which seat 0 defends first, then a caller for each name in `phones`."""
    clerk = open_table(server, GAME, players, **options)
    callers = [clerk.join(name) for name in phones]
    clerk.post("start", first=0)
    return clerk, *callers


def cash(caller):
    return [lawyer["cash"] for lawyer in caller.state()["lawyers"]]
