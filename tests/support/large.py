"""Input at the limits."""

import json
import random

from courtclerk_tables.books.contents import MAX_CASES
from courtclerk_tables.saves import KIND, MAX_SAVE_BYTES, checksum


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


def long_game(save, size=MAX_SAVE_BYTES - 100_000):
    """That exported table, with its last journal entry repeated until the file has that size."""
    entry, journal = save["journal"][-1], save["journal"]
    count = (size - len(compact(save))) // len(compact([{**entry, "id": 1_000_000}]))
    longer = {**save, "journal": journal + [{**entry, "id": len(journal) + at + 1} for at in range(count)]}
    return compact({**longer, "checksum": checksum(longer)})


def compact(document):
    return json.dumps(document, separators=(",", ":")).encode()
