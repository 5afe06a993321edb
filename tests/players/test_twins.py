"""Whole games at odd tables, each beside a twin whose secrets the simulator has scrambled."""

import copy
import random
import re
from collections import Counter
from dataclasses import replace
from pathlib import Path
from typing import get_args

import pytest

from courtclerk_players import LEVELS, Move, choose
from courtclerk_players.remarks import LineKind, ReasonKind
from tests.players.arena import Arena, as_json, computer
from tests.simulation.simulator import players_of

WORDS = Path(__file__).parents[2] / "pwa/src/strings/computer-remarks.ts"


def jaccuse(rng):
    seats = rng.randint(3, 6)
    return "jaccuse", seats, vars(players_of("jaccuse").setup(rng, seats, "app")[0])


def doolittle_waite(rng):
    seats = rng.randint(2, 4)
    return "doolittle-waite", seats, vars(players_of("doolittle-waite").setup(rng, seats, "app")[0]) | {"cases_each": 1}


def board(rng):
    return "blind-justice", rng.randint(2, 4), {"board": "app"}


def short_game(rng):
    return "blind-justice", rng.randint(2, 4), {"trials_each": 3}


def turns(setup, games):
    """Each move of some games between both levels, from which somebody may go home. The rules must accept them all."""
    for seed in range(games):
        rng = random.Random(seed)
        game, seats, options = setup(rng)
        arena, levels = Arena(game, seats, seed, **options), [LEVELS[(seat + seed) % 2] for seat in range(seats)]
        leaves_at = rng.randrange(60)
        players = [computer(level) for level in levels]
        for seat, move in arena.turns(players, until=leaves_at):
            yield arena, seat, levels[seat], move
        if not arena.state.result:
            arena.retire(rng.randrange(seats))
        for seat, move in arena.turns(players):
            yield arena, seat, levels[seat], move


def twin_of(arena, knower):
    """The same game, but for all that `knower` can't see. With None, that is every seat's secrets."""
    twin = copy.copy(arena)
    twin.state = copy.deepcopy(arena.state)
    players_of(arena.game.id).scramble(random.Random(arena.moves), twin.state, knower)
    return twin


def honestly(arena, seat, level):
    return arena.ask(computer(level), seat)


def changed_minds(setup, games, think):
    """How many moves differ in the twin, and in how many twins some secret did."""
    changed = scrambled = 0
    for arena, seat, level, move in turns(setup, games):
        twin = twin_of(arena, seat)
        changed += think(twin, seat, level) != (move if think is honestly else think(arena, seat, level))
        scrambled += twin.state != arena.state
    return changed, scrambled


TABLES = [(jaccuse, 6), (doolittle_waite, 5), (board, 2), (short_game, 3)]


@pytest.mark.parametrize(("setup", "games"), TABLES)
def test_no_choice_line_or_reason_depends_on_anyone_elses_secrets(setup, games):
    changed, scrambled = changed_minds(setup, games, honestly)
    assert changed == 0
    assert scrambled > 50


def test_a_player_who_peeks_at_the_inspectors_hand_is_caught():
    def peeking(arena, seat, level):
        hands = arena.state.secrets.hands
        return Move("vote", {"card": "left" if sum(hands[arena.state.inspector].investigations) % 2 else "right"})

    assert changed_minds(jaccuse, 1, peeking)[0] > 0


@pytest.mark.parametrize(("setup", "games"), TABLES)
def test_what_is_said_tells_nothing_of_the_speakers_own_secrets(setup, games):
    """With other cards in its own hand, the same public move comes with the same line and the same figures."""
    compared = 0
    for arena, seat, level, move in turns(setup, games):
        twin = twin_of(arena, None)
        other = honestly(twin, seat, level)
        face_down = move.command in ("vote", "investigate")
        if (
            twin.state != arena.state
            and other
            and (face_down or replace(other, line=move.line, reason=move.reason) == move)
        ):
            assert other.line == move.line
            if not face_down:
                assert (other.reason and other.reason.data) == (move.reason and move.reason.data)
            compared += 1
        assert move.line is None or move.line.kind in get_args(LineKind)
        assert move.reason is None or move.reason.kind in get_args(ReasonKind)
    assert compared > 30


def test_the_app_has_words_for_every_remark_and_no_others():
    catalogues = re.findall(r"Record<string, Words> = \{\n(.*?)\n\};", WORDS.read_text(), re.DOTALL)
    worded = [Counter(re.findall(r'^  "?([a-z-]+)"?:', catalogue, re.MULTILINE)) for catalogue in catalogues]
    assert worded == [Counter(get_args(LineKind)), Counter(get_args(ReasonKind))]


@pytest.mark.parametrize("setup", [jaccuse, doolittle_waite, short_game])
def test_choosing_changes_nothing_that_it_was_given_and_ignores_what_was_undone(setup):
    for arena, seat, level, move in turns(setup, 1):
        view, journal = arena.view(seat), arena.journals[seat]
        with_undone = journal + [entry | {"undone": True} for entry in journal[-40:]]
        before = as_json([view, with_undone])
        assert choose(view, with_undone, level, arena.players_seed) == move
        assert [view, with_undone] == before
