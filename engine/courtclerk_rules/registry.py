"""The games that a table can play."""

from courtclerk_rules.game import AnyGame
from courtclerk_rules.games import blind_justice, doolittle_waite, jaccuse, witch_trial

GAMES: dict[str, AnyGame] = {
    game.id: game for game in (blind_justice.GAME, doolittle_waite.GAME, jaccuse.GAME, witch_trial.GAME)
}
