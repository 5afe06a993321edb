"""The job that does an errand for the API. It runs in a process of its own, which gives its memory back."""

import os
import resource
from contextlib import suppress

from courtclerk_errands import calls
from courtclerk_speech.languages import SOURCE, speaking
from courtclerk_worker.context import tables

MEMORY_BYTES = 640 * 1024 * 1024
NICENESS = 10


def perform(name: str, arguments_key: str, outcome_key: str, language: str = SOURCE) -> None:
    _stay_modest()
    with speaking(language):
        calls.perform(tables().store.redis, name, arguments_key, outcome_key)


def _stay_modest() -> None:
    """Play comes first on the processor, and a greedy file fails by itself before the system picks a victim."""
    os.nice(NICENESS)
    _, hard = resource.getrlimit(resource.RLIMIT_DATA)
    with suppress(ValueError, OSError):  # The host's own limit is lower, or macOS takes none.
        resource.setrlimit(resource.RLIMIT_DATA, (MEMORY_BYTES, hard))
