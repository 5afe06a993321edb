"""How long a game with the starter book takes: `python -m tests.bench.blind_justice_pace [games [app]]`.

The rules and cards are the real ones. The box's board, the juries and the minutes are the assumptions below.
With `app`, it plays on the app's own board.
"""

import random
import statistics
import sys

from courtclerk_rules import play
from courtclerk_rules.authority import Sender
from courtclerk_rules.chance import Chance
from courtclerk_rules.game import Context
from courtclerk_rules.games.blind_justice import GAME
from courtclerk_rules.games.blind_justice import commands as c
from courtclerk_rules.games.blind_justice.board import on_an_arrow
from courtclerk_rules.games.blind_justice.starter import SECOND_EDITION, STARTER

# Jury, Settlement, Chance and Recess. A capital has an entrance arrow: four and two, as the rulebook says.
BOARD = {"district": "rjsJcjsjcJsjcjsJcjsjcJsc", "superior": "jsJcjsjcjsJcjsjc"}
SETTLEMENTS = {"district": (2_000, 4_000, 6_000), "superior": (10_000, 20_000, 30_000)}
# A jury's mean award, as a share of the claim. It finds for the defense a quarter of the time besides.
JURIES = {"stingy": 0.2, "middling": 0.5, "generous": 0.8}
APPEAL_BELOW = 0.45
MINUTES = {
    "case-opened": 2.5,
    "appealed": 0.5,
    "settlement": 0.5,
    "chance-drawn": 0.5,
    "recess": 0.2,
    "re-entered": 0.2,
}
# The app's board is timed with the edition that a new table in the app is given.
BOOKS = {"box": STARTER, "app": SECOND_EDITION}
RULES = {type(rule.example): rule for rule in GAME.rules}


class TimedGame:
    def __init__(self, seats, generosity, seed, **options):
        self.rng, self.generosity, self.minutes = random.Random(seed), generosity, 0.0
        self.court = Context(0, Chance(self.rng.randbytes(16)), BOOKS[options.get("board", "box")])
        self.game = play.start(GAME, c.Options(cards="app", **options), seats, None, self.court)

    def send(self, command):
        self.court.entries.clear()
        play.command(GAME, self.game, RULES[type(command)], command, Sender(None, True), None, self.court)
        self.minutes += sum(MINUTES.get(entry.kind, 0) for entry in self.court.entries)

    def try_the_case(self):
        game, trial = self.game, self.game.trial
        share = 0 if self.rng.random() < 0.25 else self.generosity * self.rng.uniform(0.5, 1.5)
        self.send(c.RecordAward(int(round(trial.claim * share, -3))))
        spare = game.bank.cash[game.turn] - (300_000 if game.firms[game.turn].level == "superior" else 0)
        self.send(c.Appeal() if share < APPEAL_BELOW and trial.appeal_cost <= spare else c.AcceptVerdict())

    def sue_the_richest(self, amount=None):
        rivals = [rival for rival in self.game.jurors() if self.game.can_be_sued(rival)]
        self.send(c.Settle(max(rivals, key=self.game.bank.cash.__getitem__), amount) if rivals else c.EndTurn())


def minutes_to_win(seats, generosity, seed):
    timed = TimedGame(seats, generosity, seed)
    game, rng, send, pawns = timed.game, timed.rng, timed.send, [0] * seats
    while True:
        seat, firm = game.turn, game.firms[game.turn]
        if firm.bankrupt:
            send(c.ReEnter())
            continue
        if firm.on_recess:
            pawns[seat] = 0
        if BOARD[firm.level][pawns[seat]].isupper() and not game.needed_to_advance(seat):
            send(c.Advance())
            if game.result:
                return timed.minutes
            pawns[seat] = 0
        pawns[seat] = (pawns[seat] + rng.randint(1, 6)) % len(BOARD[firm.level])
        space = BOARD[firm.level][pawns[seat]].lower()
        if space == "j":
            send(c.OpenCase())
            timed.try_the_case()
        elif space == "s":
            timed.sue_the_richest(rng.choice(SETTLEMENTS[firm.level]))
        else:
            send(c.DrawChance() if space == "c" else c.Recess())


def minutes_on_the_apps_board(seats, generosity, seed):
    timed = TimedGame(seats, generosity, seed, board="app")
    game = timed.game
    while not game.result:
        if game.trial:
            timed.try_the_case()
        elif game.open_space:
            timed.sue_the_richest()
        elif game.firms[game.turn].bankrupt:
            timed.send(c.ReEnter())
        elif on_an_arrow(game, game.turn) and not game.needed_to_advance(game.turn) and not game.advanced:
            timed.send(c.Advance())
        else:
            timed.send(c.RollDie())
    return timed.minutes


if __name__ == "__main__":
    games = int(sys.argv[1]) if len(sys.argv) > 1 else 200
    minutes = minutes_on_the_apps_board if sys.argv[2:] == ["app"] else minutes_to_win
    print("| Firms | Juries | Median | 9 games in 10 | Within 3 hours |\n| --- | --- | --- | --- | --- |")
    for seats in GAME.seats:
        for jury, generosity in JURIES.items():
            times = [minutes(seats, generosity, seed) for seed in range(games)]
            median, slow = statistics.median(times), statistics.quantiles(times, n=10)[-1]
            share = sum(time <= 180 for time in times) / games
            print(f"| {seats} | {jury} | {median:.0f} min | {slow:.0f} min | {share:.0%} |")
