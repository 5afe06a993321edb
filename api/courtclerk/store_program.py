"""Finds a Redis or Valkey server on this machine, or fetches one."""

import fcntl
import shutil
import subprocess
import sys
from pathlib import Path

import click
import platformdirs

INSTALL_HINT = "Install one (`sudo apt install redis-server`, or `brew install valkey`), or give --redis-url."


def find() -> str:
    try:
        return shutil.which("valkey-server") or shutil.which("redis-server") or str(fetched())
    except OSError as error:
        raise click.ClickException(
            f"No Redis server was found, and fetching one failed ({error}). {INSTALL_HINT}"
        ) from error


def fetched(name: str = "valkey-server", package: str = "valkey-server >=8", cached_as: str = "") -> Path:
    """conda-forge's build of a program, in the user's cache."""
    prefix = platformdirs.user_cache_path("courtclerk", ensure_exists=True) / (cached_as or name)
    program, complete = prefix / "bin" / name, prefix / "complete"
    with prefix.with_suffix(".lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not (complete.exists() and program.exists()):
            click.echo(f"Fetching {name} from conda-forge, once…", err=True)
            shutil.rmtree(prefix, ignore_errors=True)
            # In a process of its own, so that the solver's memory isn't held all evening.
            command = [sys.executable, "-P", "-m", __name__, package, str(prefix)]
            fetch = subprocess.run(command, capture_output=True, text=True)
            if not (complete.exists() and program.exists()):
                raise OSError((fetch.stderr.strip().splitlines() or ["no build for this machine"])[-1][:200])
    return program


async def _fetch(package: str, prefix: Path) -> None:
    from rattler import Gateway, VirtualPackage, install, solve

    cache = prefix.with_name("packages")
    gateway = Gateway(cache / "index")
    records = await solve(["conda-forge"], [package], gateway, virtual_packages=VirtualPackage.detect())
    await install(records, target_prefix=prefix, cache_dir=cache, show_progress=False)
    (prefix / "complete").touch()


if __name__ == "__main__":
    import asyncio

    asyncio.run(_fetch(sys.argv[1], Path(sys.argv[2])))
