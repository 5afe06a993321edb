"""Which language a phone gets, and what changes with it."""

from playwright.sync_api import expect

from tests.browser.pseudo import PSEUDO, READ_EVERYTHING, unaccented_words


def test_a_loose_word_is_noticed():
    assert unaccented_words(["Ana ƥàŷś the ćōũŕţ", "⟦Nöt by Bob⟧", "K7MXA3"], "Ana") == {"the in “Ana ƥàŷś the ćōũŕţ”"}


def test_the_screens_without_a_table_have_no_loose_words(phones):
    phone = phones(locale=PSEUDO)
    games = ("blind-justice", "doolittle-waite", "jaccuse", "witch-trial")
    for path in ("/", *(f"/new/{game}" for game in games), "/books", "/books/starter", "/trial", "/club", "/shelf"):
        phone.open(path)
        expect(phone.page.locator(".stage")).to_be_visible()
        phone.page.wait_for_load_state("networkidle")
        assert not unaccented_words(phone.page.evaluate(READ_EVERYTHING)), path
