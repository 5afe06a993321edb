"""Input at the limits."""

import json
import random

from courtclerk_clubs import phones, records
from courtclerk_clubs.clubs import Access, Clubs
from courtclerk_photos.intake import MAX_PHOTO_BYTES
from courtclerk_tables.books.contents import MAX_CASES
from courtclerk_tables.saves import KIND, MAX_RECORD_BYTES, MAX_SAVE_BYTES, checksum
from tests.photos.pages import small_photo
from tests.support.clubs import add_results, new_club


def book_file(cases=MAX_CASES, words_each=24):
    rng = random.Random(1)
    vocabulary = ["".join(rng.choices("abcdefghijklmnopqrstuvwxyz", k=7)) for _ in range(30_000)]

    def text(words):
        return " ".join(rng.choices(vocabulary, k=words))

    rows = (f"{number},{number * 1000},2000,Walrus {text(1)},{text(words_each)}" for number in range(1, cases + 1))
    return "\n".join(["case,award,appeal_cost,title,facts", *rows]).encode()


def empty_lists(as_a_save=False):
    """What takes the most memory for its size."""
    lists = b"[" + b"[]," * (MAX_SAVE_BYTES // 3 - 100) + b"[]]"
    return b'{"kind":"%s","format":1,"book":%s}' % (KIND.encode(), lists) if as_a_save else lists


def resealed(document, **changes):
    changed = {**document, **changes}
    return compact({**changed, "checksum": checksum(changed)})


def with_huge_entries(save, count=20):
    """Its last step gains entries that are as large, and as slow to read, as a file's may be."""
    entry, journal = save["journal"][-1], save["journal"]
    data = {**entry["data"], "lists": [[]] * (MAX_RECORD_BYTES // 3 - 200)}
    return resealed(
        save, journal=journal + [{**entry, "id": len(journal) + at + 1, "data": data} for at in range(count)]
    )


def decks_for_counsel():
    """Those with the most different hands."""
    rng = random.Random(1)

    def rows(kind, values, copies):
        return [{"kind": kind, "value": value, "copies": copies} for value in values]

    damages = rows("damages", rng.sample(range(-400_000, 400_000), 32), 2)
    return {
        "defendant": rows("fact", range(-2, 6), 9) + rows("law", (1, 2), 9) + rows("jury", [None], 9),
        "plaintiff": damages + rows("fact", range(-5, 3), 3) + rows("law", (-3, -2), 3),
    }


def long_game(save, size=MAX_SAVE_BYTES - 100_000):
    """That exported table, with its last journal entry repeated until the file has that size."""
    entry, journal = save["journal"][-1], save["journal"]
    count = (size - len(compact(save))) // len(compact([{**entry, "id": 1_000_000}]))
    return resealed(save, journal=journal + [{**entry, "id": len(journal) + at + 1} for at in range(count)])


def photo():
    return padded_with_zeros(small_photo("run-in")[1], MAX_PHOTO_BYTES)


def padded_with_zeros(file, size):
    """JPEG and gzip both allow that."""
    return file.ljust(size, b"\0")


def full_club(server):
    """Returns its keeper. It has room for a few more results, and one more phone."""
    keeper, store = new_club(server), server.store()
    add_results(store, keeper.id, records.MAX_RESULTS - 10, people=records.MAX_REGULARS)
    books = [keeper.add_book(name=f"Book {number}")["id"] for number in range(records.MAX_BOOKS)]
    for number in range(records.MAX_SETS):
        deck = [{"merit": 3, "damages": 100_000 + number}] * (records.MAX_SET_BYTES // 34)
        keeper.add_set(f"Set {number}", "doolittle-waite", unfinished=True, decks={"cases": deck})

    def fill(visit):
        for number in range(records.MAX_PHONES - 2):
            phones.admit(visit, f"club.{number}", "reader", f"Phone {number}")
        for number in range(records.MAX_QUESTIONS):
            visit.club.questions[records.new_id()] = records.StoredQuestion(
                result=records.new_id(),
                book=books[number % len(books)],
                case=str(number),
                level="district",
                learned=records.Figures(1, 1),
                at_ms=visit.now_ms,
            )

    Clubs(store).change(Access(keeper.id), fill)
    return keeper


def compact(document):
    return json.dumps(document, separators=(",", ":")).encode()
