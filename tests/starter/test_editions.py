from collections import Counter
from dataclasses import replace
from hashlib import sha256

import pytest

from courtclerk_rules.casebook import LEVELS
from courtclerk_rules.games.blind_justice.starter import SECOND_EDITION, STARTER


def test_the_first_edition_is_as_it_was_released():
    digest = sha256(repr((STARTER.cases, STARTER.chance)).encode()).hexdigest()
    assert digest == "3415e058dab0525c21bd241c25636762793a6adbc6572b6acfad81a4deddc972"


def test_the_second_edition_has_the_same_cards_and_explains_every_new_award():
    for first, second in zip(STARTER.cases, SECOND_EDITION.cases, strict=True):
        assert replace(second, award=first.award, outcome=first.outcome) == first
        assert (second.award == first.award) == (second.outcome == first.outcome)
        assert not (second.award and not first.award and second.outcome.startswith(("For ", "Dismissed")))


@pytest.mark.parametrize("level", LEVELS)
def test_the_second_editions_awards_are_spread_over_each_courts_claims(level):
    shares = [case.award / case.claim for case in SECOND_EDITION.cases if case.level == level]
    quarters = Counter(-(-share * 4 // 1) for share in shares)
    assert sum(0.25 <= share <= 0.75 for share in shares) >= 0.4 * len(shares)
    assert all(0.05 <= quarters[quarter] / len(shares) <= 0.3 for quarter in range(6))
