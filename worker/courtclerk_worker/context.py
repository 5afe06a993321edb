"""What every job in this process shares."""

from functools import cache

from courtclerk_tables.settings import Settings, inherited
from courtclerk_tables.store import connect
from courtclerk_tables.submit import Tables


@cache
def settings() -> Settings:
    return inherited()


@cache
def tables() -> Tables:
    return Tables(connect(settings().redis_url))
