"""Which games are played, and the way in to each game's player."""

from collections.abc import Callable, Sequence

from courtclerk_players.blind_justice import player as blind_justice
from courtclerk_players.doolittle_waite import player as doolittle_waite
from courtclerk_players.jaccuse import player as jaccuse
from courtclerk_players.moves import Json, Level, Move, Turn
from courtclerk_rules.messages import Message, say

_PLAYERS: dict[str, Callable[[Turn], Move | None]] = {
    "blind-justice": blind_justice.move,
    "doolittle-waite": doolittle_waite.move,
    "jaccuse": jaccuse.move,
}


def cannot_play(game: str, options: Json) -> Message | None:
    """Why a computer can't sit at a table with these options, in a sentence for the Clerk."""
    if game == "witch-trial":
        return say("A computer can't play Witch Trial, because its cards are played on the table.")
    if game not in _PLAYERS:
        return say("A computer can't play this game.")
    if options.get("cards") != "app":
        return say("A computer can't hold the cards from your box. Use the app's cards.")
    if game == "blind-justice" and options.get("board") != "app" and not options.get("trials_each"):
        return say("A computer can't move a pawn on your board. Use the app's board, or play a short game.")
    return None


def has_move(view: Json) -> bool:
    """Whether it is worth asking this view's seat. A juror may change its tender as long as the jury is out."""
    return view["you"]["seat"] in view["waiting"] or "tender" in view["actions"]


def reads_journal(game: str, level: Level) -> bool:
    """If not, `choose` makes the same move with an empty journal."""
    return game == "blind-justice" or (game, level) == ("jaccuse", "sharp")


def choose(view: Json, journal: Sequence[Json], level: Level, seed: bytes) -> Move | None:
    """The move of the view's seat, or None if it has none to make. The same arguments give the same move.

    `view` and `journal` are what the API gives a player who isn't the Clerk. `seed` is any secret that stays the
    same through the game, but not the one that shuffles the cards.
    """
    if not has_move(view) or cannot_play(view["game"], view["options"]):
        return None
    remembered = [entry for entry in journal if not entry["undone"]] if reads_journal(view["game"], level) else []
    return _PLAYERS[view["game"]](Turn(view, remembered, level, seed))
