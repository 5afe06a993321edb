"""A real server's replies, by `Accept-Language`. The pseudo-locale brackets whatever came from a catalogue."""

from concurrent.futures import ThreadPoolExecutor

import msgspec
import pytest
import requests

from courtclerk_rules.games.blind_justice.starter import STARTER
from courtclerk_rules.games.jaccuse.original import ORIGINAL
from courtclerk_speech.languages import PSEUDO
from courtclerk_tables.books.contents import Contents
from courtclerk_tables.books.editions import STARTER_CONTENTS
from courtclerk_tables.books.export import export_csv
from tests.support.client import checked, open_table, problem, started


def reading(language):
    return {"Accept-Language": language}


def is_catalogued(text):
    return text.startswith("⟦") and text.endswith("⟧")


def call(server, method, path, language, **more):
    return requests.request(method, f"{server.url}/api/v1{path}", headers=reading(language), timeout=60, **more)


@pytest.fixture(scope="module")
def clerk(server):
    return started(server)


def overdraw(clerk, language):
    order = {"payer": 0, "payee": 1, "amount": 1_250_000}
    return clerk.request("POST", "blind-justice/transfer", order, headers=reading(language))


@pytest.mark.parametrize("header", [None, "", "*", "en-GB, en-XA;q=0.5", "tlh", "en-XA;q=0", "../..;q=x"])
def test_english_is_spoken_unless_another_language_is_asked_for(clerk, header):
    reply = overdraw(clerk, header)
    assert problem(reply, 409, "insufficient-funds") == "Ana has only $50,000 and can't pay $1,250,000."
    assert reply.headers["Content-Language"] == "en"
    assert "Accept-Language" in reply.headers["Vary"]


def test_phones_at_one_table_are_each_answered_in_their_own_language(clerk):
    languages = ["en", PSEUDO] * 10
    with ThreadPoolExecutor(6) as pool:
        replies = list(pool.map(lambda language: overdraw(clerk, language), languages))
    assert [reply.headers["Content-Language"] for reply in replies] == languages
    assert {problem(reply, 409, "insufficient-funds") for reply in replies[1::2]} == {
        "⟦Ana hàs öñlý $50,000 àñd çàñ't pàý $1,250,000.⟧"
    }
    assert not any(is_catalogued(reply.json()["detail"]) for reply in replies[::2])


@pytest.mark.parametrize(
    ("method", "path", "sent"),
    [
        ("GET", "/nowhere", {}),
        ("DELETE", "/games", {}),
        ("GET", "/tables/AAAAAA", {}),
        ("GET", "/host", {}),
        ("GET", "/verdict-books/starter/cases/99999", {}),
        ("POST", "/tables", {"data": b"{"}),
        ("POST", "/tables", {"json": []}),
        ("POST", "/tables", {"json": {"game": "chess", "players": [1], "colour": None}}),
        ("POST", "/tables", {"json": {"game": "blind-justice", "options": {"jury_seconds": 0, "minutes": "x"}}}),
        ("POST", "/tables/import", {"json": {}}),
        ("POST", "/clubs/join", {"json": {"code": "A" * 12}}),
        ("POST", "/verdict-books", {"data": b"case,award\n1,much"}),
    ],
)
def test_only_the_detail_of_a_problem_changes(server, method, path, sent):
    english, pseudo = (call(server, method, path, language, **sent).json() for language in (None, PSEUDO))
    assert is_catalogued(pseudo["detail"]), pseudo
    assert "⟦" not in english["detail"]
    assert pseudo | {"detail": ""} == english | {"detail": ""}


def test_marshmallows_complaints_are_catalogued_too(server):
    detail = problem(call(server, "POST", "/tables", PSEUDO, json={"players": "Ana"}), 422, "bad-field")
    assert "⟦Mîssîñg dàtà för réqüîréd fîéld.⟧" in detail
    assert "⟦Ñöt à vàlîd lîst.⟧" in detail


def test_an_imports_warnings_and_questions_come_back_from_the_worker_in_the_language(server):
    file = b"Our book\ncase;award;title\n1;85.000;Unknown field.\nTotal;85.000;\n"
    preview = checked(call(server, "POST", "/verdict-books/preview", PSEUDO, data=file))
    assert len(preview["warnings"]) == 3
    assert all(map(is_catalogued, preview["warnings"]))
    assert "Unknown field." in str(preview)
    asked = checked(call(server, "POST", "/verdict-books/preview?ask=true", PSEUDO, data=b"one,two,three\n1,2,3"))
    assert is_catalogued(asked["question"]["detail"])


def texts(caller):
    return checked(caller.request("GET", "texts", headers=reading(PSEUDO)))


def groups(found):
    return {name for name, translations in found.items() if translations and name != "language"}


def test_a_dealt_case_is_found_among_texts_that_tell_nothing_of_the_deal(server):
    clerk = open_table(server, cards="app")
    ana, ben = clerk.join("Ana"), clerk.join("Ben")
    before = texts(ben)
    clerk.post("start", first=0)
    ana.send("open-case")
    trial = ana.state()["trial"]
    assert all(is_catalogued(texts(ana)["cases"][trial[part]]) for part in ("title", "facts"))
    assert texts(ana) == texts(ben) == before == checked(call(server, "GET", "/games/blind-justice/texts", PSEUDO))
    assert {case.outcome for case in STARTER.cases} <= before["cases"].keys()
    assert groups(checked(ben.request("GET", "texts"))) == set()
    problem(ben.with_token(None).request("GET", "texts"), 401)


def test_owners_own_text_is_not_translated_even_where_it_matches_ours(server):
    # A book with no Chance cards is played with ours.
    for contents, ours in ((STARTER_CONTENTS, set()), (Contents(list(STARTER.cases)), {"chance"})):
        book = checked(call(server, "POST", "/verdict-books", None, data=export_csv(contents)))["id"]
        clerk = open_table(server, cards="app", verdict_book=book)
        assert groups(texts(clerk)) == ours
        clerk.post("start")
        assert groups(texts(clerk)) == ours

    assert groups(texts(open_table(server, "jaccuse", cards="app"))) == {"mystery"}
    assert groups(texts(open_table(server, "jaccuse", cards="app", mystery=msgspec.to_builtins(ORIGINAL)))) == set()

    pair, own = ("Ana", "Ben"), [{"role": role, "status": 2} for role in ("accuser", "suspect") * 10]
    assert groups(texts(open_table(server, "witch-trial", pair, cards="app"))) == {"witnesses", "bias"}
    assert groups(texts(open_table(server, "witch-trial", pair, cards="app", witnesses=own))) == {"bias"}
    assert groups(texts(open_table(server, "witch-trial", pair, bias_names=["Moral", *"ABCDE"]))) == set()
