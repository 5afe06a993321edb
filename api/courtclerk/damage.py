"""A store's log that is damaged: what is wrong with it, what each remedy would lose, and the remedies."""

import re
import shutil
import subprocess
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from click import ClickException

LOG_FOLDER = "appendonlydir"
_CHECKED = re.compile(r"filename=(?P<name>[^,]+), size=\d+, ok_up_to=(?P<good>\d+)")
_TIME = re.compile(rb'"updated_ms":(\d{13})')
_TABLE = re.compile(rb"cc:table:([0-9A-Z]{6})\r")
_MOST_NAMED = 8
_CHUNK_BYTES = 8 * 1024 * 1024


class Damaged(ClickException):
    def __init__(self, folder: Path) -> None:
        super().__init__(
            f"The file that holds the games in {folder} is damaged. `courtclerk repair` says what can be done, and "
            "`courtclerk restore FILE --replace` goes back to a backup."
        )


@dataclass
class Repair:
    """Cutting the log where the damage begins, which takes everything back to that moment."""

    file: Path
    good_bytes: int
    good_until: datetime | None
    last_change: datetime | None
    tables: list[str]
    """Those that were played at after that."""

    def loses(self) -> str:
        since = f"after {when(self.good_until)}" if self.good_until else "since the damaged place"
        until = f", up to {when(self.last_change)}" if self.last_change else ""
        named = ", ".join(self.tables[:_MOST_NAMED]) + (" and more" if len(self.tables) > _MOST_NAMED else "")
        return f"Loses everything that was done {since}{until}." + (f" Tables that go back: {named}." if named else "")

    def carry_out(self, folder: Path) -> Path:
        """Returns where the damaged files are kept."""
        kept = _place_to_keep(folder)
        shutil.copytree(folder / LOG_FOLDER, kept / LOG_FOLDER)
        for later in _appended(folder)[_appended(folder).index(self.file) + 1 :]:
            later.write_bytes(b"")
        with self.file.open("r+b") as log:
            log.truncate(self.good_bytes)
        return kept


def when(moment: datetime) -> str:
    return f"{moment:%A} {moment.day} {moment:%B %Y at %H:%M}"


def possible_repair(folder: Path, program: str) -> Repair | None:
    """None if the damage is in the log's base, which is in no order of time, or can't be found."""
    appended = _appended(folder)
    for file in [*folder.glob(f"{LOG_FOLDER}/*.base.aof"), *appended]:
        # The server's program is also its own checker, when it is called by that name.
        check = subprocess.run(["redis-check-aof", file], executable=program, capture_output=True)
        if check.returncode and (found := _CHECKED.search(check.stdout.decode(errors="replace"))):
            if file not in appended:
                return None
            good = int(found["good"])
            times, _ = _traces(file, 0, good)
            later = [_traces(each, good if each == file else 0, None) for each in appended[appended.index(file) :]]
            last = max((time for each, _ in later for time in each), default=None)
            tables = sorted({code for _, each in later for code in each})
            return Repair(file, good, max(times, default=None), last, tables)
    return None


def set_aside(folder: Path) -> Path:
    """Leaves the folder with no games. Returns where the damaged files are kept."""
    kept = _place_to_keep(folder)
    (folder / LOG_FOLDER).rename(kept / LOG_FOLDER)
    return kept


def _place_to_keep(folder: Path) -> Path:
    kept = folder / f"damaged-{datetime.now():%Y-%m-%d-%H%M%S-%f}"
    kept.mkdir(mode=0o700)
    return kept


def _appended(folder: Path) -> list[Path]:
    return sorted(folder.glob(f"{LOG_FOLDER}/*.incr.aof"), key=lambda log: int(re.findall(r"\d+", log.name)[-1]))


def _traces(file: Path, start: int, end: int | None) -> tuple[list[datetime], set[str]]:
    """The latest time of play in each chunk of that stretch, and the tables that it names."""
    times, tables = [], set()
    end = file.stat().st_size if end is None else end
    with file.open("rb") as log:
        log.seek(start)
        while chunk := log.read(min(_CHUNK_BYTES, end - log.tell())):
            if found := _TIME.findall(chunk):
                times.append(datetime.fromtimestamp(int(found[-1]) // 1000))
            tables |= {code.decode() for code in _TABLE.findall(chunk)}
    return times, tables
