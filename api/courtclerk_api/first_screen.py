"""What the page for a table brings along, so that a guest waits for no request that could have been spared."""

from contextlib import suppress
from html import escape
from pathlib import Path

import msgspec
from jinja2.utils import htmlsafe_json_dumps
from redis import RedisError

from courtclerk_api import limits
from courtclerk_api.app_build import in_language
from courtclerk_api.lobbies import Lobby, lobby_of
from courtclerk_rules.refusal import Missing

FILE_LISTS = "files.json"
"""The build's list of the files of each game, and of the trust page."""


def extras_for(code: str, screen: str, folder: Path, language: str) -> str:
    """Tags for the page's head. Without them the app asks for the same things itself."""
    try:
        lobby = _look_up(code)
    except (limits.TooMany, RedisError):
        # A phone that has a seat still needs its page, and a right code must look like a wrong one.
        return ""
    data = htmlsafe_json_dumps({"code": code, "lobby": msgspec.to_builtins(lobby)})
    # From the trust page a phone may go on to HTTPS, where what was fetched here is of no use.
    part = screen if screen == "trust" else lobby.game if lobby else ""
    links = [_preload(name, language) for name in _files_of(part, folder)]
    return f'<script type="application/json" id="table">{data}</script>{"".join(links)}'


def _look_up(code: str) -> Lobby | None:
    try:
        return lobby_of(code)
    except Missing as miss:
        limits.count_miss(miss)
        return None


def _files_of(part: str, folder: Path) -> list[str]:
    with suppress(OSError, msgspec.DecodeError):
        return msgspec.json.decode((folder / FILE_LISTS).read_bytes(), type=dict[str, list[str]]).get(part, [])
    return []


def _preload(name: str, language: str) -> str:
    if name.endswith(".css"):
        kind = 'rel="preload" as="style"'
    else:
        kind, name = 'rel="modulepreload"', in_language(name, language)
    # `crossorigin`, as Vite asks for them later, or they would be fetched twice.
    return f'<link {kind} crossorigin fetchpriority="low" href="/{escape(name)}">'
