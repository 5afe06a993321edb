"""Every Redis key, but for the books' (`cc:book…`), the clubs' (`club_keys`) and RQ's own."""

PREFIX = "cc:"
TABLE_PREFIX = "cc:table:"
DEADLINES = "cc:deadlines"
OUTBOX = "cc:outbox"
ATTENDED_TURNS = "cc:computer-turns"
UNATTENDED_TURNS = "cc:computer-turns-unattended"
"""Of tables at which only computers play."""
COMPUTER_TURNS = (ATTENDED_TURNS, UNATTENDED_TURNS)
PUSH_KEY = "cc:push-key"
TIMER_LATENESS = "cc:timer-lateness"
REPORTS_WAITING = "cc:reports-waiting"
"""The patrons whose lists of reports may not be empty."""
AWAKE = "cc:awake"
FORMAT = "cc:format"
"""The format of the newest server that has run on this store."""
BOOK_PREFIX = "cc:book:"
TABLE_PARTS = ("snapshot", "journal", "undone", "undo", "redo", "push", "packed")


def table(code: str) -> str:
    return TABLE_PREFIX + code


def part(code: str, name: str) -> str:
    return f"cc:table-{name}:{code}"


def everything_of(code: str) -> list[str]:
    return [table(code), *(part(code, name) for name in TABLE_PARTS)]


def online(code: str) -> str:
    return f"cc:online:{code}"


def once(digest: str) -> str:
    return f"cc:once:{digest}"


def reports(patron: str) -> str:
    return f"cc:reports:{patron}"


def met(patron: str) -> str:
    return f"cc:met:{patron}"
