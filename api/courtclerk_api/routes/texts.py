"""The built-in cases, cards, suspects and witnesses, in the reader's language."""

from dataclasses import dataclass, field
from typing import Annotated

from flask import Response

from courtclerk_api import caller
from courtclerk_api.blueprints import blueprint, encoded
from courtclerk_api.language import name_language
from courtclerk_api.reference import NO_TOKEN
from courtclerk_api.schemas import reply_of
from courtclerk_api.services import services
from courtclerk_rules.casebook import LEVELS
from courtclerk_rules.games.blind_justice.starter import BUILT_IN
from courtclerk_rules.games.witch_trial.options import BIAS_NAMES
from courtclerk_rules.refusal import Missing
from courtclerk_rules.registry import GAMES
from courtclerk_speech.content import GROUPS, translations
from courtclerk_speech.languages import current_language
from courtclerk_tables.table import Table

routes = blueprint("Translations", "Views and journals hold the built-in texts in English. These translate them.")


@dataclass
class Texts:
    """Translations by their English text. What isn't here is shown as it is."""

    language: str
    cases: Annotated[dict[str, str], "Titles, facts and outcomes."] = field(default_factory=dict)
    chance: Annotated[dict[str, str], "Chance cards' titles and texts."] = field(default_factory=dict)
    mystery: Annotated[dict[str, str], "The scene, the suspects and the evidence."] = field(default_factory=dict)
    witnesses: Annotated[dict[str, str], "Their names and texts."] = field(default_factory=dict)
    bias: Annotated[dict[str, str], "The usual names of the kinds of Bias."] = field(default_factory=dict)


@routes.get("/games/<game>/texts")
@routes.response(200, reply_of(Texts))
@routes.doc(security=NO_TOKEN)
def read_game_texts(game: str) -> Response:
    """All of a game's built-in texts, in the language of `Accept-Language`."""
    if game not in GAMES:
        raise Missing("no-such-game", "There is no such game.")
    return name_language(encoded(_built_in(game)))


@routes.get("/tables/<code:code>/texts")
@routes.response(200, reply_of(Texts))
def read_table_texts(code: str) -> Response:
    """The built-in texts that this table plays with, in the language of `Accept-Language`.

    Where it plays the owners' own, the group is empty. The reply doesn't depend on what has been dealt.
    """
    table, _ = caller.identified(code)
    texts, options = _built_in(table.roster.game), table.options
    if getattr(options, "mystery", None):
        texts.mystery = {}
    if getattr(options, "witnesses", None) or options.cards == "box":
        texts.witnesses = {}
    if getattr(options, "bias_names", BIAS_NAMES) != BIAS_NAMES:
        texts.bias = {}
    if table.game.book_id(options) not in BUILT_IN:
        texts.cases = {}
    if texts.chance and not _deals_built_in_chance(table):
        texts.chance = {}
    return name_language(encoded(texts))


def _built_in(game: str) -> Texts:
    language = current_language()
    return Texts(language, **{group: translations(group, language) for group in GROUPS.get(game, ())})


def _deals_built_in_chance(table: Table) -> bool:
    """A book with no Chance cards for a court borrows the starter book's."""
    if table.options.cards == "box":
        return False
    book_id, library = table.game.book_id(table.options), services().tables.library
    if not book_id or book_id in BUILT_IN:
        return True
    if not table.roster.edition:
        # Phones fetch the texts in the lobby, and keep them for the game.
        return {card.level for card in library.own_chance(book_id)} != set(LEVELS)
    book = library.open(table.roster.edition)
    return not all(book.chance_cards(level) for level in LEVELS)
