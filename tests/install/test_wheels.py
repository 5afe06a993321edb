"""A Mac or a Raspberry Pi needs no compiler: everything that is installed there comes as a wheel."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.long

ROOT = Path(__file__).parents[2]
PURE_PYTHON = "http-ece"


@pytest.mark.parametrize("python", ["3.11", "3.14"])
@pytest.mark.parametrize("platform", ["x86_64-apple-darwin", "aarch64-apple-darwin", "aarch64-manylinux_2_31"])
def test_the_pins_have_wheels(platform, python):
    command = [sys.executable, "-m", "uv", "pip", "compile", "pyproject.toml", "--constraints", "constraints.txt"]
    command += ["--python-platform", platform, "--python-version", python, "--python", sys.executable]
    command += ["--only-binary", ":all:", "--no-binary", PURE_PYTHON]
    environment = {**os.environ, "MACOSX_DEPLOYMENT_TARGET": "11.0"}
    found = subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, text=True)
    assert found.returncode == 0, found.stderr
    assert "gevent==" in found.stdout
