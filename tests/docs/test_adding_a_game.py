"""The worked example in docs/adding-a-game.md, followed to the letter in a copy of the rules."""

import re
import shutil
from pathlib import Path

import requests

from tests.support.server import Server

ROOT = Path(__file__).parents[2]


def test_the_worked_example_plays_on_a_real_server(tmp_path):
    page = (ROOT / "docs/adding-a-game.md").read_text()
    rules, listing, its_test = re.findall(r"^```python\n(.*?)^```", page, re.DOTALL | re.MULTILINE)
    package = shutil.copytree(ROOT / "engine/courtclerk_rules", tmp_path / "engine/courtclerk_rules")
    (package / "games/alibi").mkdir()
    (package / "games/alibi/__init__.py").write_text(rules)
    with (package / "registry.py").open("a") as registry:
        registry.write(listing)

    example = {}
    exec(its_test, example)
    with Server(tmp_path, environment={"PYTHONPATH": str(package.parent)}) as server:
        example["test_a_doubted_lie_loses"](server)
        described = requests.get(f"{server.url}/api/openapi.json", timeout=30).json()["components"]["schemas"]
    assert described["JournalEntry"]["discriminator"]["mapping"]["claimed"].endswith("/AlibiClaimedEntry")
    assert described["AlibiClaimedEntry"]["properties"]["data"]["required"] == ["hour"]
