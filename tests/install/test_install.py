"""Installed as a host would, away from the checkout."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import requests

from tests.faults.load import jury_in_progress, wait_for_one_verdict
from tests.support.server import Server

ROOT = Path(__file__).parents[2]


def run(*command, **how):
    done = subprocess.run(list(map(str, command)), capture_output=True, text=True, **how)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture
def source(tmp_path):
    """The working tree as a repository of its own, with nothing built."""
    copy = tmp_path / "source"
    for name in run("git", "ls-files", "--cached", "--others", "--exclude-standard", "-z", cwd=ROOT).split("\0"):
        if (ROOT / name).is_file():
            (copy / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, copy / name)
    run("git", "init", "--quiet", cwd=copy)
    run("git", "add", "--all", cwd=copy)
    run("git", "-c", "user.name=Test", "-c", "user.email=test@example.test", "commit", "--quiet", "-m", "All", cwd=copy)
    return copy


def install(requirement, folder):
    """As the README has it, but with our pins and this Python."""
    places = {"UV_TOOL_DIR": str(folder / "tools"), "UV_TOOL_BIN_DIR": str(folder / "bin")}
    how = ["--python", sys.executable, "--constraints", ROOT / "constraints.txt"]
    run(sys.executable, "-m", "uv", "tool", "install", *how, requirement, env={**os.environ, **places})
    return [folder / "bin/courtclerk"]


def play(server, phones):
    phone = phones(at=server).open("/new/blind-justice")
    for name in ("Ana", "Ben"):
        phone.fill("Player’s name", name)
        phone.tap("Add")
    phone.tap("Open the table", "Start the game")
    phone.sees("$50,000")
    phone.tap("Menu", "End the game now")
    phone.tap(phone.front.locator(".primary"))
    phone.sees("Ana and Ben share the win")
    wait_for_one_verdict(jury_in_progress(server, 1))
    for path in ("/sw.js", "/api/docs", "/reference/swagger-ui-bundle.js", "/api/v1/verdict-books/starter/export"):
        assert requests.get(server.url + path).ok, path
    pseudo = {"Accept-Language": "en-XA"}
    assert requests.get(f"{server.url}/api/v1/nowhere", headers=pseudo).json()["detail"].startswith("⟦")
    assert requests.get(f"{server.url}/api/v1/games/jaccuse/texts", headers=pseudo).json()["mystery"]


@pytest.mark.long
def test_a_built_wheel_runs_with_no_redis_and_no_node_on_the_path(source, tmp_path, phones):
    run(sys.executable, "-m", "build", "--wheel", "--no-isolation", "--outdir", tmp_path / "dist", source)
    command = install(next((tmp_path / "dist").glob("*.whl")), tmp_path)
    shutil.rmtree(source)
    bare = {"PATH": str(tmp_path / "nothing"), "XDG_CACHE_HOME": str(tmp_path / "cache")}
    with Server(tmp_path, command=command, environment=bare) as server:
        assert "Fetching valkey-server" in server.output()
        play(server, phones)


def test_an_install_from_a_git_url_runs(source, tmp_path, phones):
    command = install(f"git+{source.as_uri()}", tmp_path)
    shutil.rmtree(source)
    with Server(tmp_path, command=command) as server:
        play(server, phones)
