"""What gunicorn loads, after gevent has patched the process."""

import gc

from courtclerk_api.app import create_app
from courtclerk_tables import logs
from courtclerk_tables.settings import inherited

logs.configure()
application = create_app(inherited())
# What is loaded by now lives for good, and a full collection would otherwise walk it in the middle of a command.
gc.collect()
gc.freeze()
gc.set_threshold(20_000)
