"""Takes a seat in the lobby of a short game of Blind Justice with app cards, and plays it to the end.

python3 player.py http://localhost:8765/api/v1/tables/CODE NAME
"""

import json
import sys
import time
import uuid
from typing import Any
from urllib.error import HTTPError
from urllib.request import Request, urlopen

FAIR_AWARD = 30_000


def post(address: str, body: dict[str, Any], headers: dict[str, str]) -> Any:
    """Every try has the same key, so the change is made once even if a reply is lost."""
    request = Request(address, json.dumps(body).encode(), {**headers, "Idempotency-Key": str(uuid.uuid4())})
    for _ in range(10):
        try:
            return json.load(urlopen(request, timeout=30))
        except OSError as failure:
            if isinstance(failure, HTTPError) and failure.code != 503:
                raise
            time.sleep(1)
    sys.exit("The server can't be reached.")


def choose(view: dict[str, Any]) -> tuple[str, dict[str, Any]] | None:
    """`actions` lists what the rules allow just now, so a player needs only preferences."""
    actions, trial = view["actions"], view["state"]["trial"]
    if "tender" in actions:
        mine = next(juror["tender"] for juror in trial["jurors"] if juror["seat"] == view["you"]["seat"])
        # The lowest figure stands when time runs out, so agreeing to it only saves the wait.
        amount = FAIR_AWARD if trial["lowest_tender"] is None else min(FAIR_AWARD, trial["lowest_tender"])
        return None if amount == mine else ("tender", {"amount": amount})
    if "appeal" in actions and trial["award"] < (trial["claim"] or 0) / 4:
        return "appeal", {}
    wanted = ("open-case", "start-jury", "accept-verdict", "re-enter")
    return next(((name, {}) for name in wanted if name in actions), None)


def play(table: str, name: str) -> None:
    headers = {"Authorization": f"Bearer {post(f'{table}/seats', {'name': name}, {})['token']}"}
    for line in urlopen(Request(f"{table}/stream", headers=headers), timeout=30):
        view = json.loads(line[5:]) if line.startswith(b"data:") else None
        if view is None or view["state"] is None:
            continue
        if not view["options"].get("trials_each") or view["options"]["cards"] != "app":
            sys.exit("This player knows only the short game of Blind Justice, with app cards.")
        if view["status"] == "finished":
            print(name, "wins" if view["you"]["seat"] in view["winners"] else "loses")
            return
        if move := choose(view):
            command, fields = move
            try:
                post(f"{table}/blind-justice/{command}", {**fields, "prompt": view["prompt"]}, headers)
            except HTTPError as problem:
                # The table moved on first, and the view that says how is on its way.
                if (refusal := json.load(problem))["code"] != "stale-prompt":
                    sys.exit(refusal["detail"])
    sys.exit("The stream ended before the game did.")


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    try:
        play(sys.argv[1], sys.argv[2])
    except HTTPError as problem:
        sys.exit(json.load(problem)["detail"])
