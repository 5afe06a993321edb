"""Who loses, and on what grounds. Nobody wins."""

from courtclerk_rules.game import Context, Result
from courtclerk_rules.games.jaccuse import entries
from courtclerk_rules.games.jaccuse.cards import HARD_CARDS_TO_ARREST, TYPES
from courtclerk_rules.games.jaccuse.entries import Grounds
from courtclerk_rules.games.jaccuse.state import Jaccuse, Suspect


def grounds_against(suspect: Suspect) -> Grounds:
    if len(suspect.hard_types()) == len(TYPES):
        return "all-three-types"
    return "five-cards" if len(suspect.hard) >= HARD_CARDS_TO_ARREST else "closest"


def make_arrests(game: Jaccuse, court: Context) -> None:
    if losers := [seat for seat in game.present() if game.suspects[seat].cards_from_arrest() == 0]:
        _arrest(game, losers, "arrest", court)


def finish(game: Jaccuse, court: Context) -> None:
    """Whoever is closest to arrest loses, and among those, whoever has the most hard evidence."""
    danger = {
        seat: (-suspect.cards_from_arrest(), len(suspect.hard))
        for seat in game.present()
        if (suspect := game.suspects[seat]).hard
    }
    _arrest(game, [seat for seat in danger if danger[seat] == max(danger.values())], "ended-early", court)


def _arrest(game: Jaccuse, losers: list[int], reason: str, court: Context) -> None:
    for seat in losers:
        suspect = game.suspects[seat]
        cards = [entries.HardCard(card.type, card.name) for card in suspect.hard]
        court.record(entries.SuspectArrested(seat=seat, grounds=grounds_against(suspect), evidence=cards))
    game.result = Result(winners=[], losers=losers, reason=reason)
