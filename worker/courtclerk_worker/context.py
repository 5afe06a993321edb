"""What every job in this process shares."""

from functools import cache

from courtclerk_clubs.clubs import Clubs
from courtclerk_tables.settings import Settings, inherited
from courtclerk_tables.store import connect
from courtclerk_tables.submit import Tables


@cache
def settings() -> Settings:
    return inherited()


@cache
def tables() -> Tables:
    running = Tables(connect(settings().redis_url))
    running.on_ending = Clubs(running.store.redis).settle
    return running
