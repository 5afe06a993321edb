"""Fetches the programs that the tests need and this machine lacks. `make test` runs it, with `.tools` on PATH."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from courtclerk.store_program import fetched

TOOLS = Path(__file__).parents[2] / ".tools"

PACKAGES = {"redis-server": "redis-server 7.*"} | {name: name for name in ("nginx", "geckodriver", "curl", "jq")}

for program, package in PACKAGES.items():
    if not shutil.which(program):
        TOOLS.mkdir(exist_ok=True)
        (TOOLS / program).unlink(missing_ok=True)
        (TOOLS / program).symlink_to(fetched(program, package))

if not (os.environ.get("CHROMIUM") or shutil.which("chromium") or shutil.which("chromium-browser")):
    download = subprocess.run([sys.executable, "-m", "playwright", "install", "--no-shell", "chromium"])
    if download.returncode and os.geteuid() == 0 and shutil.which("apt-get"):
        subprocess.run("apt-get update -qq && apt-get install -y -qq chromium", shell=True, check=True)
    elif download.returncode:
        sys.exit("Chromium couldn't be fetched. Install it, or name it in the CHROMIUM variable.")
