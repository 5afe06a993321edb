"""Computer players. They are pure: a seat's view and journal go in, as its phone gets them, and a command comes out."""

from courtclerk_players.choice import cannot_play, choose, has_move, reads_journal
from courtclerk_players.moves import LEVELS, Json, Level, Move
from courtclerk_players.remarks import Remark

__all__ = ["LEVELS", "Json", "Level", "Move", "Remark", "cannot_play", "choose", "has_move", "reads_journal"]
