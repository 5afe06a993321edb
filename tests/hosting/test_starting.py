import os
import plistlib
import subprocess
import sys

import pytest

from courtclerk import desktop
from courtclerk_tables.store import Store
from courtclerk_worker import staying_awake
from tests.support.client import started
from tests.support.server import COURTCLERK, Process
from tests.support.waiting import free_port, until

AWKWARD = 'game night’s "100%" $folder'


@pytest.fixture
def stand_ins(tmp_path, monkeypatch):
    """Programs of the desktop that only note how they were called, and an empty home folder."""
    calls = tmp_path / "calls"
    calls.touch()
    for name in ("browser", "systemctl", "loginctl", "launchctl", "caffeinate"):
        (tmp_path / name).write_text(f'#!/bin/sh\necho {name} "$@" >> {calls}\n[ "$2" != cat ] || exec cat\n')
        (tmp_path / name).chmod(0o755)
    monkeypatch.setenv("PATH", f"{tmp_path}:{os.environ['PATH']}")
    monkeypatch.setenv("BROWSER", str(tmp_path / "browser"))
    monkeypatch.setenv("HOME", str(tmp_path))
    for name in ("XDG_DATA_HOME", "XDG_CONFIG_HOME"):
        monkeypatch.delenv(name, raising=False)
    return lambda: calls.read_text().splitlines()


def courtclerk(*arguments, **how):
    return subprocess.run([*COURTCLERK, *arguments], capture_output=True, text=True, timeout=60, **how)


def test_the_command_alone_serves_and_opens_the_host_page_and_so_does_a_second(tmp_path, stand_ins):
    port = free_port()
    with Process(tmp_path, "--host", "127.0.0.1", "--port", port) as server:
        [call] = until(stand_ins, 120)
        assert call.startswith(f"browser http://127.0.0.1:{port}/host#")
        assert call.removeprefix("browser ") in server.output()
        assert "The first start" in server.output()
        second = courtclerk()
        assert (second.returncode, "already in session" in second.stdout) == (0, True)
        until(lambda: stand_ins() == [call, call])


def test_the_launcher_is_a_valid_entry_with_the_hosts_flags(tmp_path, stand_ins):
    assert "--port" in courtclerk("launcher", "--port", "no").stderr
    assert not desktop.launcher_path().exists()
    assert courtclerk("launcher", "--https", "--data-dir", AWKWARD, cwd=tmp_path).returncode == 0
    subprocess.run(["desktop-file-validate", desktop.launcher_path()], check=True)
    flags = f'"--data-dir={tmp_path}/game night’s \\\\"100%%\\\\" \\\\$folder" "--https"\n'
    assert flags in desktop.launcher_path().read_text()
    courtclerk("launcher", "--remove")
    assert not desktop.launcher_path().exists()


def test_the_service_is_a_valid_unit_that_is_enabled_for_boot(tmp_path, stand_ins):
    assert courtclerk("service", "--passphrase", AWKWARD).returncode == 0
    subprocess.run(["systemd-analyze", "verify", desktop.service_path()], check=True)
    assert '"serve" "--passphrase=game night’s \\"100%%\\" $$folder"\n' in desktop.service_path().read_text()
    assert desktop.service_path().stat().st_mode & 0o077 == 0
    assert {"systemctl --user enable courtclerk.service", "loginctl enable-linger"} <= set(stand_ins())
    courtclerk("service", "--remove")
    assert stand_ins()[-1] == "systemctl --user disable --now courtclerk.service"
    assert not desktop.service_path().exists()


def test_a_mac_gets_a_command_file_and_a_launch_agent(stand_ins, monkeypatch):
    monkeypatch.setattr(sys, "platform", "darwin")
    desktop.add_launcher(["--version"])
    assert "version 0." in subprocess.check_output([desktop.launcher_path()], text=True)
    desktop.add_service([f"--passphrase={AWKWARD}"])
    agent = plistlib.loads(desktop.service_path().read_bytes())
    assert agent["ProgramArguments"][-2:] == ["serve", f"--passphrase={AWKWARD}"]
    assert stand_ins()[-1].startswith("launchctl bootstrap gui/")


def test_the_host_is_kept_awake_while_a_game_is_played(server, stand_ins, monkeypatch):
    store = Store(server.store())
    with started(server).stream() as stream:
        stream.until()
        assert staying_awake.is_in_play(store)
        monkeypatch.setattr(staying_awake, "RECENT_MS", 0)
        assert not staying_awake.is_in_play(store)
    monkeypatch.setattr(staying_awake, "INHIBITORS", staying_awake.INHIBITORS[:1])
    wakefulness = staying_awake.Wakefulness()
    for awake in (True, True, False, False, True, False):
        wakefulness.set(awake)
    assert stand_ins() == ["caffeinate -i cat"] * 2
