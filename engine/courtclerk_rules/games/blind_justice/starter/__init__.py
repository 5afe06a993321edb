"""The built-in Verdict Book. It is model-written fiction: no case, person or company in it is real."""

from courtclerk_rules.casebook import Case, Level, MemoryBook
from courtclerk_rules.games.blind_justice.starter import district, superior
from courtclerk_rules.games.blind_justice.starter.chance import CHANCE_CARDS

STARTER_NAME = "Starter book (model-written fiction)"


def _cases(level: Level, text: str, first_number: int) -> list[Case]:
    """A case is three lines: `title | claim | appeal cost | award` in thousands, its facts, and its outcome."""
    cases = []
    for number, paragraph in enumerate(text.strip().split("\n\n"), first_number):
        heading, facts, outcome = paragraph.split("\n")
        title, *figures = heading.split(" | ")
        claim, appeal_cost, award = (int(thousands) * 1000 for thousands in figures)
        cases.append(Case(str(number), award, appeal_cost, claim, level, title, facts, outcome))
    return cases


_DISTRICT = _cases("district", district.CASES, 1)
STARTER = MemoryBook([*_DISTRICT, *_cases("superior", superior.CASES, len(_DISTRICT) + 1)], CHANCE_CARDS)
