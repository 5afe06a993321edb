"""The catalogues against the source, and that each of those checks can fail."""

import pytest

from tests.languages import catalogues, sources

SOURCE = """
raise Refusal("out", "It is {mover}'s turn.", mover=1)
raise Refusal("few", say_count("{count} card is left.", "{count} cards are left.", left))
"""
TURN, CARDS = "It is {mover}'s turn.", "{count} card is left."


@pytest.fixture(scope="module")
def reading():
    return sources.read(sources.product_sources())


@pytest.fixture(scope="module")
def templates(reading):
    return catalogues.extract(reading)


def test_no_refusal_is_outside_the_catalogue(reading):
    assert reading.faults == []


def test_the_templates_are_up_to_date(templates):
    assert list(catalogues.stale(templates)) == [], "Run `python -m tests.languages`."


@pytest.mark.parametrize("language", sorted({"es", "fr", "de", *catalogues.languages()}))
def test_every_message_is_translated(templates, language):
    assert list(catalogues.faults_of(language, templates)) == [], f"Run `python -m tests.languages {language}`."


@pytest.mark.parametrize(
    ("line", "fault"),
    [
        ('Refusal("a", f"Seat {seat} is out.")', "use `say`"),
        ('Refusal("a", "Seat " + name)', "use `say`"),
        ('Refusal("a", why)', "use `say`"),
        ('class Own(Refusal): ...\nOwn("a", "Seat %s" % name)', "use `say`"),
        ('say(f"Seat {seat} is out.")', "must be a literal"),
        ('say("One." if one else "Two.")', "must be a literal"),
        ('say("That file {what}.", what="is empty")', "English words"),
        ('as_is("It is empty.")', "English words"),
        ('say("Seat is out.", seat=1)', "no placeholder for ['seat']"),
        ('Refusal("a", say("Seat {seat} is out."))', "nothing fills ['seat']"),
    ],
)
def test_a_sentence_that_would_escape_is_found(line, fault):
    (found,) = sources.read({"rules.py": line}).faults
    assert found.startswith("rules.py:")
    assert fault in found


def small_templates(source=SOURCE):
    return catalogues.extract(sources.read({"rules.py": source})) | {"content": catalogues.empty()}


def translate(locales, translations):
    path = locales / "de/messages.po"
    catalogue = catalogues.load(path)
    for english, german in translations.items():
        catalogue[english].string = german
    catalogues.save(catalogue, path)


@pytest.fixture
def locales(tmp_path):
    catalogues.update(small_templates(), ["de"], tmp_path)
    translate(tmp_path, {TURN: "{mover} ist am Zug.", CARDS: ("Noch eine Karte.", "Noch {count} Karten.")})
    assert list(catalogues.faults_of("de", small_templates(), tmp_path)) == []
    return tmp_path


@pytest.mark.parametrize(
    ("english", "german", "fault"),
    [
        (TURN, "", "not translated"),
        (TURN, "{spieler} ist am Zug.", "needs just the placeholders ['mover']"),
        (TURN, "Jemand ist am Zug.", "needs just the placeholders"),
        (TURN, "{mover} ist am {Zug.", "needs just the placeholders"),
        (CARDS, ("Noch eine Karte.", ""), "not translated"),
        (CARDS, ("Noch eine Karte.", "Noch Karten."), "never shows {count}"),
    ],
)
def test_a_wrong_translation_is_found(locales, english, german, fault):
    translate(locales, {english: german})
    (found,) = catalogues.faults_of("de", small_templates(), locales)
    assert fault in found
    assert found.endswith(english)


def test_a_reworded_message_is_stale_and_then_needs_its_translation_looked_at(locales):
    reworded = small_templates(SOURCE.replace("turn.", "turn now."))
    assert list(catalogues.stale(reworded, locales)) == [
        "messages.pot: lacks: It is {mover}'s turn now.",
        f"messages.pot: no longer used: {TURN}",
    ]
    catalogues.update(reworded, [], locales)
    assert list(catalogues.stale(reworded, locales)) == []
    assert list(catalogues.faults_of("de", reworded, locales)) == [
        "de/messages.po: marked fuzzy: It is {mover}'s turn now."
    ]
