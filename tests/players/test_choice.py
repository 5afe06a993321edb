import pytest

from courtclerk_players import cannot_play
from tests.bench.tournament import CONTESTS, scores
from tests.players.arena import computer


@pytest.mark.parametrize(
    ("game", "options", "cause"),
    [
        ("witch-trial", {"cards": "app"}, "played on the table"),
        ("jaccuse", {"cards": "box"}, "app's cards"),
        ("doolittle-waite", {"cards": "box"}, "app's cards"),
        ("blind-justice", {"cards": "box", "board": "app"}, "app's cards"),
        ("blind-justice", {"cards": "app", "board": "box", "trials_each": None}, "app's board, or play a short game"),
    ],
)
def test_a_table_that_it_cannot_play_at_is_told_why(game, options, cause):
    assert cause in str(cannot_play(game, options))


@pytest.mark.parametrize(("name", "games"), [("doolittle-waite", 24), ("short-game", 24)])
def test_sharp_wins_more_than_its_share_against_easy(name, games):
    (wins,) = scores(CONTESTS[name], [computer("sharp")], range(games))
    assert sum(wins) > games / 2
