import io
import json
import secrets

import openpyxl
import pytest
import requests

from tests.support.client import checked, open_table, problem, started
from tests.support.server import Server

FILE = "Case No.;Verdict;Appeal cost;Title\n#041;85.000,00 $;5k;The Café Goose\n7;none;;Lost Hat\n".encode()


@pytest.fixture
def books(server):
    def call(method, path="", token=None, key=None, headers=None, **more):
        sent = {"Authorization": token and f"Bearer {token}", "Idempotency-Key": key, **(headers or {})}
        return requests.request(method, f"{server.url}/api/v1/verdict-books{path}", headers=sent, timeout=30, **more)

    return call


@pytest.fixture
def book(books):
    return checked(books("POST", "?name=Ours", data=FILE))


def awards(books, book_id):
    return {case["case"]: case["award"] for case in checked(books("GET", f"/{book_id}/contents"))["cases"]}


def workbook():
    book, file = openpyxl.Workbook(), io.BytesIO()
    for row in (("Case", "Award"), (41, 85_000), (7, 0)):
        book.active.append(row)
    book.save(file)
    return file.getvalue()


@pytest.mark.parametrize(
    "upload",
    [
        {"data": FILE},
        {"data": FILE, "headers": {"Content-Type": "application/x-www-form-urlencoded"}},
        {"data": FILE, "headers": {"Content-Type": "application/json"}},
        {"files": {"file": ("book.csv", FILE)}},
        {"files": {"file": (None, FILE.decode())}},
        {"files": {"upload": ("book.csv", workbook())}, "data": {"note": "mislabelled"}},
    ],
)
def test_a_file_is_the_body_or_a_part(books, upload):
    response = books("POST", **upload)
    assert (response.status_code, response.json()["count"], response.json()["warnings"]) == (201, 2, [])
    assert awards(books, response.json()["id"]) == {"7": 0, "41": 85_000}


@pytest.mark.parametrize(
    ("upload", "status", "words"),
    [
        ({"data": b""}, 422, "empty"),
        ({"data": b"case,award\n7,1\n007,2\n"}, 422, "Row 3, column B (award)"),
        ({"data": b"x" * (5 * 1024 * 1024 + 1)}, 413, "5 MB"),
        ({"data": "case,award\n" + "".join(f"{n},1\n" for n in range(20_001))}, 413, "20,000"),
        ({"files": [("file", ("a.csv", FILE)), ("file", ("b.csv", FILE))]}, 422, "one file"),
        ({"data": FILE, "headers": {"Content-Type": "multipart/form-data"}}, 400, "multipart"),
        ({"data": FILE, "headers": {"Content-Type": "multipart/form-data; boundary=x"}}, 400, "multipart"),
    ],
    ids=range(7),
)
def test_a_bad_file_is_refused_and_leaves_nothing(server, books, upload, status, words):
    before = set(server.store().keys("cc:book:*"))
    assert words in problem(books("POST", **upload), status)
    assert set(server.store().keys("cc:book:*")) == before


def test_a_preview_keeps_nothing_and_the_template_imports(server, books):
    before = set(server.store().keys("cc:book:*"))
    preview = checked(books("POST", "/preview", data=books("GET", "/template").content))
    assert (preview["count"], preview["columns"]["award"]) == (2, "B (award)")
    assert set(server.store().keys("cc:book:*")) == before


def test_looking_up_and_searching(books, book):
    for label in ("41", "041", "%2341"):
        case = checked(books("GET", f"/{book['id']}/cases/{label}"))
        assert (case["case"], case["award"], case["appeal_cost"]) == ("41", 85_000, 5_000)
    assert [case["case"] for case in checked(books("GET", f"/{book['id']}/cases?q=cafe+gosoe"))["cases"]] == ["41"]
    assert checked(books("GET", "/starter"))["count"] == 120
    problem(books("GET", f"/{book['id']}/cases/8"), 404, "no-such-case")
    problem(books("GET", f"/{book['id']}/cases?q={'a' * 201}"), 422)
    for path in ("", "/contents", "/cases", "/cases/7", "/export"):
        problem(books("GET", f"/{'0' * 20}{path}"), 404, "no-such-book")


def test_editing_needs_the_books_own_token(books, book):
    other = checked(books("POST", "/blank", json={}))
    for method, path, body in (
        ("PUT", "/cases/7", {"award": 1}),
        ("DELETE", "/cases/7", None),
        ("PUT", "/name", {"name": "Mine"}),
        ("DELETE", "", None),
    ):
        problem(books(method, f"/{book['id']}{path}", json=body), 401)
        problem(books(method, f"/{book['id']}{path}", other["token"], json=body), 403)
        problem(books(method, f"/starter{path}", book["token"], json=body), 403)
    problem(books("PUT", f"/{book['id']}/cases/7", book["token"], json={"award": -1}), 422)
    assert awards(books, book["id"]) == {"7": 0, "41": 85_000}
    assert checked(books("GET", f"/{book['id']}"))["name"] == "Ours"


def test_edits_survive_export_and_import(books, book):
    path, token = f"/{book['id']}", book["token"]
    checked(books("PUT", f"{path}/cases/24/B", token, json={"award": 3, "title": "=1+1"}))
    checked(books("PUT", f"{path}/cases/Total", token, json={"award": 4}))
    checked(books("DELETE", f"{path}/cases/7", token))
    exported = books("GET", f"{path}/export").content
    for copy in (checked(books("POST", data=exported)), checked(books("POST", f"{path}/copy"))):
        assert awards(books, copy["id"]) == {"24/B": 3, "41": 85_000, "Total": 4}
        assert books("GET", f"/{copy['id']}/export").content == exported


def test_a_workbook_export_imports_again(books, book):
    exported = books("GET", f"/{book['id']}/export?format=xlsx")
    assert exported.headers["Content-Disposition"].endswith('.xlsx"')
    assert openpyxl.load_workbook(io.BytesIO(exported.content)).active["B3"].value == 85_000
    again = checked(books("POST", data=exported.content))
    assert books("GET", f"/{again['id']}/export").content == books("GET", f"/{book['id']}/export").content
    problem(books("GET", f"/{book['id']}/export?format=pdf"), 422)
    problem(books("GET", f"/{'0' * 20}/export?format=xlsx"), 404, "no-such-book")


def test_an_export_may_be_larger_than_other_files(books):
    header = books("GET", "/template").text.splitlines()[0]
    rows = "".join(f"{number},5,,,,,{'word ' * 700}.,\n" for number in range(1600))
    assert checked(books("POST", data=f"{header}\n{rows}"))["count"] == 1600
    assert "5 MB" in problem(books("POST", data=f"case,award,,,,,facts,\n{rows}"), 413)


def test_an_unclear_file_is_settled_by_its_query(books):
    data = "Дело;Иск;Сумма;Название\n1;90;30;Козёл\n".encode("cp1251")
    problem(books("POST", "/preview", data=data), 422, "missing-column")
    asked = checked(books("POST", "/preview?ask=true&encoding=cp1251", data=data))
    assert (asked["question"]["about"], asked["file_columns"][1]["heading"]) == ("columns", "Иск")
    query = "?columns=case,-,award,title&encoding=cp1251&unit=thousands"
    previewed = checked(books("POST", f"/preview{query}", data=data))["cases"]
    assert [(case["award"], case["title"]) for case in previewed] == [(30_000, "Козёл")]
    assert checked(books("GET", f"/{checked(books('POST', query, data=data))['id']}/contents"))["cases"] == previewed
    problem(books("POST", "?columns=case,prize", data=data), 422, "bad-columns")
    problem(books("POST", "?encoding=klingon", data=data), 422, "unknown-encoding")


def test_a_conditional_edit_never_overwrites_an_unseen_version(books, book):
    def send(method, label, award=None, **conditions):
        headers = {name.replace("_", "-"): value for name, value in conditions.items()}
        return books(method, f"/{book['id']}/cases/{label}", book["token"], headers=headers, json={"award": award})

    seen = books("GET", f"/{book['id']}/cases/7").headers["ETag"]
    checked(send("PUT", "8", 1, If_None_Match="*"))
    first = send("PUT", "007", 2, If_Match=seen)
    assert first.headers["ETag"] == books("GET", f"/{book['id']}/cases/7").headers["ETag"] != seen
    for stale in (
        send("PUT", "7", 3, If_Match=seen),
        send("PUT", "7", 3, If_Match=""),
        send("PUT", "007", 3, If_None_Match="*"),
        send("PUT", "9", 3, If_Match="*"),
        send("DELETE", "7", If_Match=seen),
    ):
        problem(stale, 412, "precondition-failed")
    assert awards(books, book["id"]) == {"7": 2, "8": 1, "41": 85_000}
    checked(send("DELETE", "7", If_Match=f"W/{first.headers['ETag']}"))
    problem(send("PUT", "7", 4, If_Match=first.headers["ETag"]), 412)
    assert awards(books, book["id"]) == {"8": 1, "41": 85_000}


def test_many_awards_are_set_at_once_but_never_over_unseen_ones(books, book):
    def send(*typed, token=book["token"]):
        rows = [dict(zip(("case", "award", "was"), row, strict=False)) for row in typed]
        return books("POST", f"/{book['id']}/awards", token, json={"awards": rows})

    before = checked(books("GET", f"/{book['id']}/cases/41"))
    typed = [("041", 9_000, 85_000), ("8", 0), ("7", 123), ("50", 5, 6)]
    for _ in range(2):
        disputed = checked(send(*typed))["disputed"]
        assert disputed == [{"case": "7", "award": 0}, {"case": "50", "award": None}]
    assert checked(books("GET", f"/{book['id']}/cases/41")) == before | {"award": 9_000}
    checked(send(("7", None, 0)))
    problem(send(("9", 1), ("009", 2)), 422, "case-repeated")
    problem(send(("9", 1), ("9", 2)), 422, "case-repeated")
    problem(send(("9", 1), ("10", -1)), 422)
    problem(send(*[(str(number), 1) for number in range(501)]), 422)
    problem(send(("9", 1), token="wrong"), 403)
    problem(send(("9", 1), token=None), 401)
    assert awards(books, book["id"]) == {"8": 0, "41": 9_000}


def test_a_repeated_import_gives_the_same_book(books):
    key = secrets.token_hex(16)
    first = checked(books("POST", data=FILE, key=key))
    checked(books("DELETE", f"/{first['id']}/cases/7", first["token"]))
    assert checked(books("POST", data=FILE, key=key)) == first
    assert awards(books, first["id"]) == {"41": 85_000}
    problem(books("POST", data="case,award\n1,1", key=key), 422, "idempotency-key-reused")
    problem(books("POST", data=FILE, key="short"), 422, "bad-idempotency-key")


def test_a_table_keeps_its_edition_seals_the_open_case_and_hides_the_id(server, books, book):
    clerk = open_table(server, verdict_book=book["id"])
    ben = clerk.join("Ben")
    lobby = clerk.view()
    clerk.post("start", first=0)
    checked(books("DELETE", f"/{book['id']}", book["token"]))
    clerk.send("open-case", case="#41")
    problem(ben.attempt("look-up", case="041"), 409, "case-sealed")
    ben.send("look-up", case="7")
    clerk.send("record-award", amount=40_000)
    with ben.stream() as stream:
        seen = json.dumps([lobby, stream.until(), clerk.view(), clerk.display().view(), ben.journal()])
    assert book["id"] not in seen
    assert '"award": 85000' not in seen
    assert "looked-up" in clerk.kinds()
    assert clerk.send("appeal")["state"]["firms"][0]["cash"] == 135_000


def test_the_clerk_keeps_what_the_table_learned_unless_it_was_undone(server, books, book):
    clerk = started(server, verdict_book=book["id"])
    for label in ("8", "9"):
        clerk.send("open-case", case=label)
        clerk.send("record-award", amount=1_000)
        clerk.send("appeal", cost=500)
        clerk.send("record-book-award", amount=2_000)
    clerk.post("undo")
    problem(clerk.join("Ben").request("POST", "verdict-book"), 403, "clerk-only")
    kept = clerk.post("verdict-book", name="Next")
    assert awards(books, kept["id"]) == {"7": 0, "8": 2_000, "41": 85_000}
    assert awards(books, book["id"]) == {"7": 0, "41": 85_000}
    assert clerk.kinds()[-1] == "book-copied"
    assert kept["id"] not in json.dumps([clerk.view(), clerk.journal()])
    problem(started(server, "jaccuse").request("POST", "verdict-book"), 409, "wrong-game")
    problem(open_table(server).request("POST", "verdict-book"), 409, "not-started")


def test_wrong_ids_and_new_books_are_capped(tmp_path):
    with Server(tmp_path, rate_limit=True) as capped, requests.Session() as session:
        url = f"{capped.url}/api/v1/verdict-books"
        book = checked(session.post(url, data=FILE))
        # Twice each cap, since a minute's window may turn over on the way.
        assert any(session.get(f"{url}/{guess:020x}").status_code == 429 for guess in range(250))
        problem(session.get(f"{url}/{book['id']}/cases/7"), 429)
        assert session.get(f"{url}/starter/cases/7").ok
        assert any(session.post(f"{url}/blank").status_code == 429 for _ in range(130))
