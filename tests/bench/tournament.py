"""Measures the computer players over seeded games in memory: `python -m tests.bench.tournament`.

`strength` seats one `sharp` among the field. `habits` seats one `sharp` and one habit there, in the same games.
Seats rotate through every order, and a shared win counts as a part of one. Intervals are 95%.
`cpu` times every move at the largest table, with nothing cached.
"""

import argparse
import statistics
import time
from dataclasses import dataclass, field
from itertools import permutations

from courtclerk_players.doolittle_waite import worth
from courtclerk_players.jaccuse import lookahead, position
from courtclerk_rules.registry import GAMES
from tests.players import habits
from tests.players.arena import Arena, computer

Z = statistics.NormalDist().inv_cdf(0.975)
TIMED_MOVES = 400


@dataclass(frozen=True)
class Contest:
    game: str
    seats: int
    field_player: object
    habits: dict
    options: dict = field(default_factory=dict)


CONTESTS = {
    "jaccuse": Contest("jaccuse", 4, habits.at_random, habits.JACCUSE),
    "doolittle-waite": Contest("doolittle-waite", 3, computer("easy"), habits.DOOLITTLE_WAITE),
    "board": Contest("blind-justice", 3, computer("easy"), habits.BLIND_JUSTICE, {"board": "app"}),
    "short-game": Contest("blind-justice", 3, computer("easy"), habits.BLIND_JUSTICE, {"trials_each": 5}),
}


class Stopwatch:
    """The CPU time of each of a player's moves, and how many of them it would own up to as bluffs."""

    def __init__(self, player):
        self.player, self.times_ms, self.bluffs = player, [], 0

    def __call__(self, *arguments):
        began = time.process_time()
        move = self.player(*arguments)
        self.times_ms.append((time.process_time() - began) * 1000)
        self.bluffs += bool(move and move.reason and move.reason.kind.startswith("bluffed"))
        return move


def scores(contest, entrants, seeds):
    """For each entrant and game: whether it lost J'Accuse!, or its part of the win in the other games."""
    orders, rows = list(permutations(range(contest.seats), len(entrants))), []
    for seed in seeds:
        order = orders[seed % len(orders)]
        seated = dict(zip(order, entrants, strict=True))
        arena = Arena(contest.game, contest.seats, seed, **contest.options)
        result = arena.play([seated.get(seat, contest.field_player) for seat in range(contest.seats)])
        if contest.game == "jaccuse":
            rows.append([seat in result.losers for seat in order])
        else:
            rows.append([(seat in result.winners) / len(result.winners) for seat in order])
    return [list(map(float, column)) for column in zip(*rows, strict=True)]


def time_the_largest_table(contest, player, seeds):
    def cold(*arguments):
        for cached in (worth._prices, lookahead._outcomes, lookahead._outcome, position._danger):
            cached.cache_clear()
        return player(*arguments)

    seats = GAMES[contest.game].seats[-1]
    for seed in seeds:
        for _ in Arena(contest.game, seats, seed, **contest.options).turns([cold] * seats, until=TIMED_MOVES):
            pass


def with_interval(values):
    mean, margin = statistics.fmean(values), Z * statistics.stdev(values) / len(values) ** 0.5
    return f"{mean:.1%} ({mean - margin:.1%} to {mean + margin:.1%})"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measure", choices=["strength", "habits", "cpu"])
    parser.add_argument("contests", nargs="+", choices=CONTESTS)
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--first-seed", type=int, default=1_000_000, help="The players were tuned on lower seeds.")
    parser.add_argument("--level", default="sharp", choices=["easy", "sharp"])
    parser.add_argument("--habit", action="append", help="Only this habit, as the results name it. May be repeated.")
    given = parser.parse_args()
    if unknown := set(given.habit or ()).difference(*(CONTESTS[name].habits for name in given.contests)):
        parser.error(f"no such habit in these contests: {', '.join(sorted(unknown))}")
    seeds = range(given.first_seed, given.first_seed + given.games)
    for name in given.contests:
        contest, player = CONTESTS[name], Stopwatch(computer(given.level))
        verb = "loses" if contest.game == "jaccuse" else "wins"
        if given.measure == "cpu":
            time_the_largest_table(contest, player, seeds)
            print(f"{name}, {len(player.times_ms)} moves:")
        if given.measure == "strength":
            (own,) = scores(contest, [player], seeds)
            print(f"{name}, {given.games} games: {given.level} {verb} {with_interval(own)}")
            if player.bluffs:
                print(f"  {player.bluffs / given.games:.1f} bluffs a game")
        for habit, rival in contest.habits.items() if given.measure == "habits" else ():
            if given.habit and habit not in given.habit:
                continue
            own, theirs = scores(contest, [player, rival], seeds)
            gap = with_interval([mine - other for mine, other in zip(own, theirs, strict=True)])
            shares = f"{given.level} {verb} {statistics.fmean(own):.1%}, the habit {statistics.fmean(theirs):.1%}"
            print(f"{name}, {given.games} games, {habit}: {shares}, a difference of {gap}", flush=True)
        mean, longest = statistics.fmean(player.times_ms), max(player.times_ms)
        print(f"  CPU for a move: mean {mean:.1f} ms, longest {longest:.0f} ms", flush=True)


if __name__ == "__main__":
    main()
