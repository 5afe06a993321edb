"""The HTTP API, the event streams and the app's files."""
