"""Which language a phone gets, and what changes with it."""

import json
import re
from functools import cache

import pytest
import requests
from babel.messages.pofile import read_po
from playwright.sync_api import expect

from courtclerk_speech.content import translations
from tests.browser.phone import Phone
from tests.browser.pseudo import CATALOGUES, PSEUDO, READ_EVERYTHING, unaccented_words
from tests.support.client import started
from tests.support.waiting import until

SCRIPTS = "performance.getEntries().map(({ name }) => name).filter((name) => name.endsWith('.js'))"


@cache
def catalogue(part, language):
    with (CATALOGUES / part / f"{language}.po").open("rb") as file:
        return read_po(file)


def worded(english, language="de", part="app"):
    return catalogue(part, language)[english].string


def is_in(phone, language):
    expect(phone.page.locator("html")).to_have_attribute("lang", language)


@pytest.mark.parametrize(
    ("accepted", "language"),
    [("", "en"), ("de-AT, en;q=0.5", "de"), ("ja, fr-CA;q=0.8", "fr"), ("es;q=0, ja", "en"), ("en-GB, de", "en")],
)
def test_the_page_is_in_the_first_language_that_the_app_has(server, accepted, language):
    page = requests.get(f"{server.url}/?language=../x", headers={"Accept-Language": accepted})
    assert f'<html lang="{language}">' in page.text
    assert not page.cookies
    assert ("This browser is too old" in page.text) == (language == "en")
    assert "Accept-Language" in page.headers["Vary"]


def test_phones_at_one_table_differ_and_each_loads_only_its_own(server, phones):
    clerk = started(server, cards="app", verdict_book="starter")
    german, english = phones(locale="de-AT").sit(clerk), phones().open(f"/t/{clerk.code}")
    english.tap("I’m Ben")
    german.tap(worded("Approve"))
    german.sees("$ 50.000")
    english.sees("$50,000")

    german.tap(german.button(re.compile(worded("Jury case", part="blind-justice"))))
    title = until(lambda: clerk.view()["state"]["trial"])["title"]
    english.sees(title)
    german.sees(translations("cases", "de")[title])
    assert {name.split(".")[-2] for name in german.page.evaluate(SCRIPTS)} == {"de"}
    assert not [name for name in english.page.evaluate(SCRIPTS) if re.search(r"\.(de|es|fr)\.js", name)]

    english.tap("Menu", "Language", "Français")
    is_in(english, "fr")
    english.sees(translations("cases", "fr")[title])
    assert english.page.url == f"{english.origin}/t/{clerk.code}"
    is_in(english.open("/"), "fr")


def test_the_pad_takes_a_decimal_comma_in_german(server, phones):
    phone = phones(locale="de").sit(started(server))
    phone.tap(phone.page.locator(".bj-firm.seat-1"))
    expect(phone.front.locator("output")).to_be_visible()
    phone.page.keyboard.type("2,5")
    expect(phone.front.locator("output")).to_have_text(re.compile(r"2\.500\s\$"))


def test_an_installed_app_changes_language_offline_copy_and_notices_too(server, playwright, launch_options, tmp_path):
    with playwright.chromium.launch_persistent_context(
        tmp_path, permissions=["notifications"], **launch_options
    ) as context:
        phone = Phone(context, f"http://localhost:{server.port}").open()
        worker = "navigator.serviceWorker.controller?.scriptURL ?? ''"
        until(lambda: phone.page.evaluate(worker).endswith("/sw.js"))
        phone.tap("Language", "Deutsch")
        is_in(phone, "de")
        until(lambda: phone.page.evaluate(worker).endswith("/sw.de.js"))

        tools, registrations = context.new_cdp_session(phone.page), []
        tools.on("ServiceWorker.workerRegistrationUpdated", lambda news: registrations.extend(news["registrations"]))
        tools.send("ServiceWorker.enable")
        until(lambda: phone.page.wait_for_timeout(20) or registrations)
        push = {"origin": phone.origin, "registrationId": registrations[0]["registrationId"]}
        titles = "async () => (await (await navigator.serviceWorker.ready).getNotifications()).map((it) => it.title)"

        def delivered():
            tools.send("ServiceWorker.deliverPushMessage", {**push, "data": json.dumps({"kind": "jury"})})
            phone.page.wait_for_timeout(300)
            return phone.page.evaluate(titles)

        assert until(delivered) == [worded("You’re on the jury")]
        context.set_offline(True)
        phone.open("/").sees(worded("Open a table"))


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
