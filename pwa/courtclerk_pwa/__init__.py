"""The built app, in `static/`."""
