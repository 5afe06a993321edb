"""The commands of docs/api.md and its two programs, as they are written, against a real server."""

import contextlib
import json
import os
import re
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from tests.docs.api_page import ROOT, blocks
from tests.support.client import open_table, started
from tests.support.waiting import until

*WALK, PROGRAMS = blocks("sh")


@contextlib.contextmanager
def running(command, output, **environment):
    """Gives the process, and a function for the whole lines that it has printed."""
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    environment = {**os.environ, "PATH": path, "no_proxy": "127.0.0.1", **environment}
    with output.open("w") as file:
        process = subprocess.Popen(command, cwd=ROOT, env=environment, stdout=file, stderr=file, start_new_session=True)
    try:
        yield process, lambda: output.read_text().split("\n")[:-1]
    finally:
        with contextlib.suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
        process.wait()


def shell(server, script, folder):
    script = script.replace("http://localhost:8765", server.url)
    assert "localhost" not in script
    return running(["bash", "-euo", "pipefail", "-c", script], folder / "shell")


def program(name, caller, folder, *arguments, **environment):
    table = f"{caller.url}/api/v1/tables/{caller.code}"
    return running([sys.executable, f"docs/examples/{name}.py", table, *arguments], folder / name, **environment)


def test_each_command_prints_what_the_page_says(server, tmp_path):
    script = "".join(WALK)
    promised = re.findall(r"\S +# (.*)", script)
    assert '{"won":true,"gain":35000}' in promised
    with shell(server, script, tmp_path) as (process, lines):
        until(lambda: len(lines()) > len(promised) or process.poll() is not None, seconds=60)
        assert lines()[: len(promised)] == promised
        event = lines()[len(promised)]
        assert event.startswith("data: ")
        assert json.loads(event[6:])["you"]["display"]
        assert process.poll() is None


def test_two_players_finish_a_game_that_the_scoreboard_reports(server, tmp_path):
    setting_up = "".join(re.findall(r"^(?:api=|send\(\)).*\n", WALK[0], re.MULTILINE))
    with shell(server, f"{setting_up}{PROGRAMS}wait", tmp_path) as (process, lines):
        assert process.wait(60) == 0, lines()
    assert sum(line.startswith("The jury awards") for line in lines()) == 4
    last_scores = [line for line in lines() if " | " in line][-1]
    cash = {name: int(figure.replace(",", "")) for name, figure in re.findall(r"(\w+) \$([\d,]+)", last_scores)}
    richest = [name for name in cash if cash[name] == max(cash.values())]
    assert f"Won by {' and '.join(richest)}" in lines()
    assert {f"{name} {'wins' if name in richest else 'loses'}" for name in ("Ada", "Bot")} <= set(lines())


def test_the_scoreboard_tells_of_an_appeal_and_of_its_undoing(server, tmp_path):
    clerk = started(server, players=["Ana", "Ben"], verdict_book="starter")
    clerk.send("open-case", case="1")
    clerk.send("record-award", amount=40_000)
    clerk.send("appeal")
    with program("scoreboard", clerk, tmp_path, TOKEN=clerk.display().token) as (process, lines):
        until(lambda: len(lines()) >= 3, seconds=60)
        clerk.post("undo")
        clerk.post("finish")
        assert process.wait(60) == 0
    assert lines() == [
        "The jury awards Ana $40,000",
        "Ana wins the appeal: the book gives $75,000",
        "Ana $125,000 | Ben $50,000",
        "The Clerk takes a step back",
        "Ana $50,000 | Ben $50,000",
        "Won by Ana and Ben",
    ]


def test_the_player_comes_down_to_another_jurors_figure(server, tmp_path):
    clerk = open_table(server, players=["Ana", "Ben"], cards="app", trials_each=1)
    with program("player", clerk, tmp_path, "Bot"):
        until(lambda: len(clerk.view()["seats"]) == 3, seconds=60)
        clerk.post("start", first=0)
        clerk.send("open-case")
        clerk.send("start-jury")
        until(lambda: clerk.state()["trial"]["lowest_tender"] == 30_000)
        clerk.send("tender", seat=1, amount=7_000)
        until(lambda: clerk.state()["phase"] == "verdict")
    assert [clerk.state()["trial"][field] for field in ("award", "decided_by")] == [7_000, "unanimous"]


@pytest.mark.parametrize(("name", "arguments", "cause"), [("player", ["Zed"], "started"), ("scoreboard", [], "table")])
def test_a_refused_program_says_why(server, tmp_path, name, arguments, cause):
    with program(name, started(server), tmp_path, *arguments, TOKEN="wrong") as (process, lines):
        assert process.wait(60) == 1
    [line] = lines()
    assert cause in line
