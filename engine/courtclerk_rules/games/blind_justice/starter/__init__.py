"""The built-in Verdict Book. It is model-written fiction: no case, person or company in it is real."""

from dataclasses import replace

from courtclerk_rules.casebook import STARTER_ID, Case, Level, MemoryBook
from courtclerk_rules.games.blind_justice.starter import district, second_edition, superior
from courtclerk_rules.games.blind_justice.starter.chance import CHANCE_CARDS

STARTER_NAME = "Starter book (model-written fiction)"
SECOND_EDITION_ID = "starter-2"


def _cases(level: Level, text: str, first_number: int) -> list[Case]:
    """A case is three lines: `title | claim | appeal cost | award` in thousands, its facts, and its outcome."""
    cases = []
    for number, paragraph in enumerate(text.strip().split("\n\n"), first_number):
        heading, facts, outcome = paragraph.split("\n")
        title, *figures = heading.split(" | ")
        claim, appeal_cost, award = (int(thousands) * 1000 for thousands in figures)
        cases.append(Case(str(number), award, appeal_cost, claim, level, title, facts, outcome))
    return cases


def _revised(cases: tuple[Case, ...], text: str) -> list[Case]:
    """A revision is two lines: `title | award` in thousands, and a new outcome or, after `+`, more of the old one."""
    by_title = {case.title: case for case in cases}
    for paragraph in text.strip().split("\n\n"):
        heading, outcome = paragraph.split("\n")
        title, thousands = heading.split(" | ")
        if outcome.startswith("+"):
            outcome = f"{by_title[title].outcome}{outcome[1:]}"
        by_title[title] = replace(by_title[title], award=int(thousands) * 1000, outcome=outcome)
    return list(by_title.values())


_DISTRICT = _cases("district", district.CASES, 1)
STARTER = MemoryBook([*_DISTRICT, *_cases("superior", superior.CASES, len(_DISTRICT) + 1)], CHANCE_CARDS)
SECOND_EDITION = MemoryBook(_revised(STARTER.cases, second_edition.REVISIONS), CHANCE_CARDS)

BUILT_IN = {STARTER_ID: STARTER, SECOND_EDITION_ID: SECOND_EDITION}
"""Every book that comes with Court Clerk, by its id."""
BUILT_IN_NAMES = {STARTER_ID: STARTER_NAME, SECOND_EDITION_ID: "Starter book, second edition (model-written fiction)"}
