"""Routes that belong to one game, beyond its commands."""
