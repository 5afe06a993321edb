import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from courtclerk_rules.casebook import Case
from courtclerk_rules.games.blind_justice.state import Lesson
from courtclerk_rules.refusal import BadField, Forbidden, Missing, Unidentified
from courtclerk_tables.books.library import CaseChanged, Library, version_of

FILE = "case,award,appeal cost,title,outcome\n7,85000,500,The Café Goose,Zebra\n41,0,,Lost Hat,\n".encode()


@pytest.fixture
def library(redis):
    return Library(redis)


@pytest.fixture
def book(library):
    return library.create_from_file(FILE)


def test_editing_needs_the_token_which_is_not_stored(library, book, redis):
    with pytest.raises(Unidentified):
        library.put_case(book.id, None, Case("8", 1))
    with pytest.raises(Forbidden):
        library.delete_case(book.id, library.create().token, "7")
    with pytest.raises(Forbidden):
        library.put_case("starter", book.token, Case("8", 1))
    library.put_case(book.id, book.token, Case("#08", 1))
    library.delete_case(book.id, book.token, "007")
    assert [case.case for case in library.contents(book.id).cases] == ["8", "41"]
    assert book.token not in str(redis.hgetall(f"cc:book:{book.id}"))


def test_of_several_edits_of_one_version_only_one_is_made(library, book):
    seen = version_of(library.case(book.id, "7"))
    with ThreadPoolExecutor(6) as pool:
        edits = [
            pool.submit(library.put_case, book.id, book.token, Case("7", award), seen.__eq__) for award in range(6)
        ]
    assert [edit.result() for edit in edits if not isinstance(edit.exception(), CaseChanged)] == [
        library.case(book.id, "7")
    ]


@pytest.mark.parametrize("stored_with_count", [True, False])
def test_the_cover_says_whether_the_app_can_deal_from_it(library, book, redis, stored_with_count):
    if not stored_with_count:
        redis.hdel(f"cc:book:{book.id}", "dealable", "unpriced")
    library.put_case(book.id, book.token, Case("8", 1, 5, title="Kite"))
    assert library.about(book.id).dealable
    library.put_case(book.id, book.token, Case("7", 1))
    assert (library.about(book.id).dealable, library.about(book.id).unpriced) == (True, 1)
    library.put_case(book.id, book.token, Case("8", 1, title="Kite"))
    assert (library.about(book.id).dealable, library.about(book.id).unpriced) == (False, 2)


def test_an_edition_outlives_edits_and_deletion(library, book):
    before = library.pin(book.id)
    library.put_case(book.id, book.token, Case("7", 1))
    after = library.pin(book.id)
    library.delete(book.id, book.token)
    assert [library.open(edition).find("7").award for edition in (before, after)] == [85_000, 1]
    assert library.open(before).deck_size("superior") == 1
    assert library.open(before).deck_case("superior", 0).case == "7"
    with pytest.raises(Missing):
        library.require(book.id)


def test_editions_travel_as_json(library, book):
    for edition in (library.pin(book.id), library.pin("starter")):
        assert library.import_edition(json.loads(json.dumps(library.export_edition(edition)))) == edition


@pytest.mark.parametrize(
    "cases", [None, [{"case": "1"}], [{"case": "1", "award": -1}], [{"case": "1", "award": 1}] * 2]
)
def test_a_damaged_edition_is_refused(library, cases):
    with pytest.raises(BadField):
        library.import_edition({"cases": cases})


def test_the_next_games_book_has_what_the_table_learned(library, book):
    lessons = [Lesson("41", 0, 900, "district"), Lesson("9", 5, 1, "superior")]
    taught = library.create_from_table(library.pin(book.id), lessons)
    assert (taught.count, library.case(taught.id, "41")) == (3, Case("41", 0, 900, title="Lost Hat"))


@pytest.mark.parametrize(("query", "found"), [("cafe", ["7"]), ("gosoe", ["7"]), ("#041", ["41"]), ("zebra", [])])
def test_search_forgives_typos_and_keeps_outcomes_covered(library, book, query, found):
    assert [case.case for case in library.search(book.id, query)] == found


def test_search_follows_edits(library, book):
    assert library.search(book.id, "walrus") == []
    case = library.put_case(book.id, book.token, Case("9", 1, facts="A walrus."))
    assert library.search(book.id, "walrus") == [case]
