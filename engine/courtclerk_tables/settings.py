"""What the command line hands to the processes that it starts."""

import os

import msgspec

VARIABLE = "COURTCLERK_SETTINGS"
TIMER_QUEUE = "courtclerk-timers"
PUSH_QUEUE = "courtclerk-push"
COMPUTER_QUEUE = "courtclerk-computers"
UNATTENDED_QUEUE = "courtclerk-computers-unattended"
UPKEEP_QUEUE = "courtclerk-upkeep"
UPKEEP_SECONDS = 3600
BACKUPS_KEPT = 14
MAX_STREAMS = 4000
"""For each API process."""


class Settings(msgspec.Struct, kw_only=True, frozen=True):
    redis_url: str
    rate_limit: bool = True
    address: str | None = None
    """Where phones reach this server, for a page that was opened at `localhost`."""
    public_url: str | None = None
    certificate: str | None = None
    private_key: str | None = None
    authority: str | None = None
    """The certificate of the local authority that phones are asked to trust."""
    push_hosts: tuple[str, ...] = ()
    push_contact: str | None = None
    expire_days: int | None = None
    log_requests: bool = False
    app_dir: str | None = None
    backup_dir: str | None = None
    backups_kept: int = BACKUPS_KEPT
    passphrase: str | None = None
    store_warnings: tuple[tuple[str, dict[str, str]], ...] = ()
    """Each is a message's text and its values."""
    data_dir: str | None = None
    """This and the rest are only given by `courtclerk serve`."""
    host_key: str | None = None
    listens_on: str | None = None
    """`0.0.0.0` or `::`, if the server can be reached at each of the machine's addresses."""

    def environment(self) -> dict[str, str]:
        # Not arguments: other users can read those, and the Redis URL may hold a password.
        return {**os.environ, VARIABLE: msgspec.json.encode(self).decode()}


def inherited() -> Settings:
    return msgspec.json.decode(os.environ[VARIABLE], type=Settings)
