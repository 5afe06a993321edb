"""How long a game with the starter book takes: `python -m tests.bench.blind_justice_pace [games]`.

The rules and cards are the real ones. The board, the juries and the minutes are the assumptions below.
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
from courtclerk_rules.games.blind_justice.starter import STARTER

# Jury, Settlement, Chance and Recess. A capital has an entrance arrow: four and two, as the rulebook says.
BOARD = {"district": "rjsJcjsjcJsjcjsJcjsjcJsc", "superior": "jsJcjsjcjsJcjsjc"}
SETTLEMENTS = {"district": (2_000, 4_000, 6_000), "superior": (10_000, 20_000, 30_000)}
# A jury's mean award, as a share of the claim. It finds for the defense a quarter of the time besides.
JURIES = {"stingy": 0.2, "middling": 0.5, "generous": 0.8}
APPEAL_BELOW = 0.45
MINUTES = {"open-case": 2.5, "appeal": 0.5, "settle": 0.5, "chance": 0.5, "recess": 0.2, "re-enter": 0.2}
RULES = {type(rule.example): rule for rule in GAME.rules}


def minutes_to_win(seats, generosity, seed):
    rng = random.Random(seed)
    court = Context(0, Chance(rng.randbytes(16)), STARTER)
    game = play.start(GAME, c.Options(cards="app"), seats, None, court)
    pawns, minutes = [0] * seats, 0.0

    def send(command):
        nonlocal minutes
        rule = RULES[type(command)]
        play.command(GAME, game, rule, command, Sender(None, True), None, court)
        minutes += MINUTES.get(rule.name, 0)

    while True:
        seat, firm, cash = game.turn, game.firms[game.turn], game.bank.cash
        if firm.bankrupt:
            send(c.ReEnter())
            continue
        if firm.on_recess:
            pawns[seat] = 0
        if BOARD[firm.level][pawns[seat]].isupper() and not game.needed_to_advance(seat):
            send(c.Advance())
            if game.result:
                return minutes
            pawns[seat] = 0
        pawns[seat] = (pawns[seat] + rng.randint(1, 6)) % len(BOARD[firm.level])
        space = BOARD[firm.level][pawns[seat]].lower()
        if space == "j":
            send(c.OpenCase())
            trial = game.trial
            share = 0 if rng.random() < 0.25 else generosity * rng.uniform(0.5, 1.5)
            send(c.RecordAward(int(round(trial.claim * share, -3))))
            spare = cash[seat] - (300_000 if firm.level == "superior" else 0)
            send(c.Appeal() if share < APPEAL_BELOW and trial.appeal_cost <= spare else c.AcceptVerdict())
        elif space == "s":
            rivals = [rival for rival in game.jurors() if game.can_be_sued(rival)]
            amount = rng.choice(SETTLEMENTS[firm.level])
            send(c.Settle(max(rivals, key=cash.__getitem__), amount) if rivals else c.EndTurn())
        else:
            send(c.DrawChance() if space == "c" else c.Recess())


if __name__ == "__main__":
    games = int(sys.argv[1]) if len(sys.argv) > 1 else 200
    print("| Firms | Juries | Median | 9 games in 10 | Within 3 hours |\n| --- | --- | --- | --- | --- |")
    for seats in GAME.seats:
        for jury, generosity in JURIES.items():
            times = [minutes_to_win(seats, generosity, seed) for seed in range(games)]
            median, slow = statistics.median(times), statistics.quantiles(times, n=10)[-1]
            share = sum(time <= 180 for time in times) / games
            print(f"| {seats} | {jury} | {median:.0f} min | {slow:.0f} min | {share:.0%} |")
