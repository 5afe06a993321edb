"""Clubs: what a group keeps between evenings."""

from courtclerk_api.blueprints import blueprint
from courtclerk_api.routes.clubs import club, history, moving, phones, sets, shelf

routes = blueprint(
    "Clubs",
    "A group's shelf, regulars and results. A club is read with its id, and changed with a keeper's token. "
    "In place of the id, `mine` means the club of the caller's token, and `followed` the one in a reader's cookie.",
)
for part in (club, phones, sets, shelf, history, moving):
    routes.register_blueprint(part.routes)
