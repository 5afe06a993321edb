"""Verdict Books: reading them from files, keeping them in Redis, and lending them to tables."""
