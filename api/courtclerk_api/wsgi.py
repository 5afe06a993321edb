"""What gunicorn loads, after gevent has patched the process."""

import gc
import threading

from courtclerk_api.app import create_app
from courtclerk_tables import absences, logs
from courtclerk_tables.settings import inherited
from courtclerk_tables.store import connect

logs.configure()
application = create_app(inherited())
threading.Thread(target=absences.keep_beating, args=(connect(inherited().redis_url),), daemon=True).start()
# What is loaded by now lives for good, and a full collection would otherwise walk it in the middle of a command.
gc.collect()
gc.freeze()
gc.set_threshold(20_000)
