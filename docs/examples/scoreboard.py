"""Prints a game of Blind Justice's news and money, until it ends.

TOKEN=… python3 scoreboard.py http://localhost:8765/api/v1/tables/CODE
"""

import json
import os
import sys
from collections.abc import Iterator
from typing import Any
from urllib.error import HTTPError
from urllib.request import Request, urlopen


def get(address: str) -> Any:
    # The stream has a heartbeat every three seconds, so a long silence is a lost connection.
    return urlopen(Request(address, headers={"Authorization": f"Bearer {os.environ['TOKEN']}"}), timeout=30)


def entries_after(table: str, after: int | None) -> Iterator[dict[str, Any]]:
    while after is not None:
        page = json.load(get(f"{table}/journal?after={after}"))
        yield from page["entries"]
        after = page["next"]


def headline(entry: dict[str, Any], names: list[str]) -> str | None:
    match entry["kind"], entry["data"]:
        case "verdict", {"seat": seat, "award": award}:
            return f"The jury awards {names[seat]} ${award:,}"
        case "appeal-decided", {"seat": seat, "award": award, "won": won}:
            return f"{names[seat]} {'wins' if won else 'loses'} the appeal: the book gives ${award:,}"
        case "undo", _:
            return "The Clerk takes a step back"
    return None


def follow(table: str) -> None:
    seen, scores = 0, ""
    for line in get(f"{table}/stream"):
        view = json.loads(line[5:]) if line.startswith(b"data:") else None
        if view is None or view["state"] is None:
            continue
        if view["game"] != "blind-justice":
            sys.exit("This scoreboard knows only Blind Justice.")
        names = [seat["name"] for seat in view["seats"]]
        # A stream can skip versions, so the news comes from the journal and not from the view's `latest`.
        for entry in entries_after(table, seen):
            if entry["step"] > view["version"]:
                break
            seen = entry["id"]
            if not entry["undone"] and (news := headline(entry, names)):
                print(news, flush=True)
        now = " | ".join(f"{names[firm['seat']]} ${firm['cash']:,}" for firm in view["state"]["firms"])
        if now != scores:
            print(scores := now, flush=True)
        if view["status"] == "finished":
            print("Won by", " and ".join(names[seat] for seat in view["winners"]))
            return
    sys.exit("The stream ended before the game did.")


if __name__ == "__main__":
    if len(sys.argv) != 2 or "TOKEN" not in os.environ:
        sys.exit(__doc__)
    try:
        follow(sys.argv[1])
    except HTTPError as problem:
        sys.exit(json.load(problem)["detail"])
