"""A table that a seed decides: its game, options, names and phones, and the server's own dice and shuffles."""

import random
from dataclasses import dataclass

import msgspec

from courtclerk_tables import last_call
from courtclerk_tables.submit import Tables
from tests.support.client import open_table
from tests.support.waiting import until

SEATS = {"blind-justice": (2, 4), "doolittle-waite": (2, 6), "jaccuse": (3, 6), "witch-trial": (2, 2)}
CARDS = ("box", "app")
# A seed's game, and the options that it is sure to have. The rest are drawn.
MODES = [
    *((game, {"cards": cards}) for game in SEATS for cards in CARDS),
    ("blind-justice", {"teams": True}),
    ("blind-justice", {"board": "app", "trials_each": None}),
]

NAMES = (
    "Al",
    "Bea",
    "Cy <b>",
    "Maximiliana Featherstonehaugh-Montgomery",
    "Bartholomew Oyelaran",
    "Wolfeschlegelsteinhausenbergerdorff",
    "عبد الرحمن",
    "👩‍⚖️ Judge Zoë",
)
TV_SIZE = (1280, 720)
# No clock runs out by itself, since the moment couldn't be replayed. The monkey ends them.
LONG_CLOCK_SECONDS = 600


@dataclass
class Plan:
    game: str
    options: dict
    names: list
    clerk_seat: int | None
    guests: list
    """The seat of each other phone. With teams, several can share one."""
    tv: bool = False

    def __str__(self):
        phones = f"the Clerk in seat {self.clerk_seat}, phones in seats {self.guests}" + ", a TV" * self.tv
        return f"{self.game} {self.options}, {len(self.names)} players, {phones}"


def mode_of(seed):
    return MODES[seed % len(MODES)]


def plan_of(seed):
    rng, (game, sure) = random.Random(f"plan {seed}"), mode_of(seed)
    names = rng.sample(NAMES, rng.randint(*SEATS[game]))
    seats = rng.sample(range(len(names)), len(names))
    clerk_seat = seats.pop() if rng.random() < 0.75 else None
    guests = sorted(seats[: rng.choice([0, 1, 1, 2, 2])])
    cards = sure.get("cards") or rng.choice(CARDS)
    options = {"cards": cards, **_options(rng, game, cards), **sure}
    if options.get("teams"):
        guests = sorted(rng.choices(range(len(names)), k=rng.randint(2, 3)))
    return Plan(game, options, names, clerk_seat, guests, rng.random() < 0.5)


def _options(rng, game, cards):
    clock = rng.choice([None, LONG_CLOCK_SECONDS])
    match game:
        case "blind-justice":
            book = "starter" if cards == "app" else rng.choice([None, "starter"])
            way = rng.choice([{}, {}, {}, {"trials_each": 2}])
            return {"jury_seconds": LONG_CLOCK_SECONDS, "verdict_book": book, "minutes": rng.choice([None, 90]), **way}
        case "doolittle-waite":
            return {"answer_seconds": clock, "counsel": cards == "app" and rng.random() < 0.5}
        case "jaccuse":
            return {
                "vote_seconds": clock if cards == "app" else None,
                "majority": rng.choice(["over-half", "plurality"]),
            }
    return {"deck_size": rng.choice([46, 46, 8])}


@dataclass
class Truth:
    """The table at one moment, as the server has it."""

    table: object
    """From the store, with every secret."""
    view: dict
    """From the API, as an onlooker gets it."""

    def state_for(self, seat):
        return msgspec.to_builtins(self.table.game.view(self.table.state, seat))


class Evening:
    def __init__(self, server, plan, seed):
        self.plan, self._tables = plan, Tables(server.store())
        self.clerk = open_table(server, plan.game, plan.names, **plan.options)
        self.code = self.clerk.code
        people = iter(random.Random(f"people {seed}").sample(NAMES, len(NAMES)))

        def claim(caller, seat):
            who = {"name": next(people), "team": seat} if plan.options.get("teams") else {"name": plan.names[seat]}
            return caller.post("seats", **who)

        if plan.clerk_seat is not None:
            claim(self.clerk, plan.clerk_seat)
        stranger = self.clerk.with_token(None)
        self.guests = [stranger.with_token(claim(stranger, seat)["token"], seat) for seat in plan.guests]
        self._onlooker = self.clerk.display()

        def load_the_dice(change):
            change.table.roster.seed = random.Random(f"dice {seed}").randbytes(32)

        self._tables.submit(self.code, None, load_the_dice)
        self.clerk.post("start", first=0)

    def truth(self):
        def of_one_moment():
            truth = Truth(self._tables.store.load(self.code), self._onlooker.view())
            return truth.table.progress.version == truth.view["version"] and truth

        return until(of_one_moment)

    def run_out(self, which):
        """Brings the deadline of the `clock` or of the playing `period` forward to now, and has it acted on."""

        def shorten(change):
            state, snapshot = change.table.started(), change.table.progress.snapshot
            getattr(state, which).ends_at_ms = change.table.now_ms
            change.place(state, snapshot.draws, snapshot.step, new_question=False)

        self._tables.submit(self.code, None, shorten)
        # With teams, a deadline first waits for answers that are still in line.
        until(lambda: not last_call.remaining_ms(self._tables.store.load(self.code)))
        self._tables.fire(self.code)
