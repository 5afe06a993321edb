"""The original suspects and evidence, and owners' own."""

from dataclasses import replace

import pytest

from courtclerk_rules.games.jaccuse.cards import TYPES
from courtclerk_rules.games.jaccuse.mystery import EvidenceCard, Mystery, SuspectSheet, check_mystery
from courtclerk_rules.games.jaccuse.original import ORIGINAL
from courtclerk_rules.refusal import BadField
from tests.rules.jaccuse.positions import MOTIVE, OPPORTUNITY, WEAPON, app, box, hard, own, play, suspect_with

EVIDENCE = [EvidenceCard(kind, f"Aunt’s {kind} {n}") for kind in TYPES for n in range(7 if kind == WEAPON else 5)]
SUSPECTS = [SuspectSheet(f"Guest {n}", *(f" aunt's  {kind.upper()} {n}" for kind in TYPES)) for n in range(5)]
OWN = Mystery(SUSPECTS, EVIDENCE)


def test_the_original_set_has_six_suspects_and_25_cards_each_with_its_own_story():
    check_mystery(ORIGINAL, 6)
    assert len(ORIGINAL.suspects) == 6
    assert len({card.story for card in ORIGINAL.evidence if card.story}) == len(ORIGINAL.evidence) == 25
    assert len({sheet.exonerated_from(kind) for sheet in ORIGINAL.suspects for kind in TYPES}) == 18


def test_players_pick_their_characters_and_the_rest_draw_lots():
    thirds = set()
    for seed in range(30):
        table = app(6, characters=["pip valcourt", "Madame Zenobia"], seed=bytes([seed]))
        names = [suspect["character"]["name"] for suspect in table.view()["suspects"]]
        assert (names[:2], len(set(names))) == (["Pip Valcourt", "Madame Zenobia"], 6)
        thirds.add(names[2])
    assert len(thirds) == 4


def test_an_owners_exonerations_work_whatever_their_case_spacing_and_apostrophes():
    table = app(mystery=OWN, characters=["Guest 3", "Guest 4"])
    suspect_with(table, MOTIVE, "Aunt’s motive 4")
    assert own(table, 1)["character"]["motive"] == "Aunt’s motive 4"
    assert table.view()["prospects"][0]["exonerated"] is True
    play(table, ["jaccuse"] * 3, MOTIVE)
    assert (hard(table, 1), len(table.recorded("suspect-exonerated"))) == ([], 1)


def test_with_box_cards_an_owners_set_gives_the_characters_and_the_sizes_of_the_piles():
    table = box(mystery=OWN, characters=["Guest 2"])
    assert table.view()["piles"] == {MOTIVE: 4, OPPORTUNITY: 4, WEAPON: 6}
    assert own(table, 0)["character"]["weapon"] == "Aunt’s weapon 2"
    assert table.view()["prospects"][0]["exonerated"] is None


def with_suspect(**fields):
    return replace(OWN, suspects=[*SUSPECTS[:4], replace(SUSPECTS[4], **fields)])


@pytest.mark.parametrize(
    ("seats", "options", "code", "named"),
    [
        (3, {"mystery": with_suspect(name="guest 0")}, "repeated-name", "guest 0"),
        (3, {"mystery": with_suspect(name="  ")}, "blank-name", "suspects"),
        (3, {"mystery": with_suspect(weapon="Aunt’s motive 4")}, "unknown-evidence", "weapon cards"),
        (3, {"mystery": replace(OWN, evidence=[*EVIDENCE, EVIDENCE[0]])}, "repeated-name", "motive 0"),
        (3, {"mystery": replace(OWN, evidence=EVIDENCE[5:])}, "unknown-evidence", "motive cards"),
        (
            3,
            {"mystery": replace(OWN, suspects=[replace(SUSPECTS[0], name=name) for name in "ABC"])},
            "too-many-exonerated",
            "motive 0",
        ),
        (6, {"mystery": OWN}, "too-few-suspects", "has 5"),
        (4, {"mystery": replace(OWN, evidence=EVIDENCE[:-1])}, "too-little-evidence", "at least 17"),
        (3, {"characters": ["Nobody"]}, "unknown-suspect", "Odile Larkspur"),
        (3, {"characters": ["Pip Valcourt", "PIP VALCOURT"]}, "repeated-name", "PIP"),
    ],
)
def test_a_set_that_cannot_be_played_is_refused_with_its_cause(seats, options, code, named):
    with pytest.raises(BadField, match=named) as refusal:
        app(seats, **options)
    assert refusal.value.code == code


@pytest.mark.parametrize(
    ("options", "code"),
    [({"vote_seconds": 30}, "clock-needs-app-cards"), ({"characters": ["Pip Valcourt"]}, "no-suspects")],
)
def test_options_that_need_the_apps_cards_are_refused_with_the_box(options, code):
    with pytest.raises(BadField) as refusal:
        box(**options)
    assert refusal.value.code == code
