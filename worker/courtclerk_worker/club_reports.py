"""Has clubs take the reports that a crash, or a table that is only being set up, left waiting."""

import time
from contextlib import suppress
from typing import NoReturn

from redis import Redis, RedisError

from courtclerk_clubs.clubs import Clubs

PAUSE_SECONDS = 1


def keep_settling(redis: Redis) -> NoReturn:
    clubs = Clubs(redis)
    while True:
        with suppress(RedisError):
            for club_id in clubs.waiting():
                clubs.settle(club_id)
        time.sleep(PAUSE_SECONDS)
