"""After a game of Blind Justice: what the Verdict Book would have given for each verdict that was accepted."""

from dataclasses import dataclass
from typing import Annotated

from redis import Redis

from courtclerk_rules.casebook import Level
from courtclerk_rules.chance import Chance
from courtclerk_rules.game import Context
from courtclerk_rules.games.blind_justice import book
from courtclerk_rules.games.blind_justice.state import BlindJustice, Verdict
from courtclerk_rules.refusal import Refusal
from courtclerk_tables import journal
from courtclerk_tables.books.editions import open_edition
from courtclerk_tables.store import Store
from courtclerk_tables.table import Table


@dataclass
class AcceptedVerdict:
    seat: int
    case: Annotated[str | None, "Null if the table entered no number for it."]
    taken: Annotated[int, "The jury's award."]
    book: Annotated[Verdict | None, "Null if the table's book doesn't have the case."]
    claim: Annotated[int | None, "What the case's card asks for, if the book has that."] = None


@dataclass
class AcceptedVerdicts:
    verdicts: Annotated[list[AcceptedVerdict], "In the order of play."]


def finished_game(table: Table) -> BlindJustice:
    game = table.started()
    if not isinstance(game, BlindJustice):
        raise Refusal("wrong-game", "Only a game of Blind Justice has a Verdict Book.")
    if not game.result:
        raise Refusal("game-not-over", "The Verdict Book stays shut until the game is over.")
    if not (game.has_book or game.learned):
        raise Refusal("no-book", "This table has no Verdict Book in the app. Use the printed one.")
    return game


def look_up(redis: Redis, code: str) -> AcceptedVerdicts:
    """An errand, since it goes through the whole journal."""
    table = Store(redis).load(code)
    game, edition = finished_game(table), table.roster.edition
    court = Context(table.now_ms, Chance(table.roster.seed), open_edition(redis, edition) if edition else None)
    verdicts: list[AcceptedVerdict] = []
    level: Level = "district"
    for entry in journal.public_entries(redis, table):
        if entry.kind == "case-opened" and not entry.undone:
            level = entry.data["level"]
        elif entry.kind == "verdict-accepted" and not entry.undone:
            label = entry.data["case"]
            case = book.find_in(game, label, level, court) if label else None
            # The box's two decks may share a number, and the other court's case would be a wrong answer.
            is_namesake = case and game.cards == "box" and case.level not in (None, level)
            verdict, claim = (book.verdict_of(case), case.claim) if case and not is_namesake else (None, None)
            verdicts.append(AcceptedVerdict(entry.data["seat"], label, entry.data["award"] or 0, verdict, claim))
    return AcceptedVerdicts(verdicts)
