"""RQ workers: they end countdowns, send push notices and do the API's heavy errands."""
