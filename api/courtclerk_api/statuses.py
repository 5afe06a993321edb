"""The names of the error statuses. Python's own changed in 3.13, and replies and the reference must not."""

from http import HTTPStatus

_RENAMED = {
    413: ("REQUEST_ENTITY_TOO_LARGE", "Request Entity Too Large"),
    414: ("REQUEST_URI_TOO_LONG", "Request-URI Too Long"),
    416: ("REQUESTED_RANGE_NOT_SATISFIABLE", "Requested Range Not Satisfiable"),
    422: ("UNPROCESSABLE_ENTITY", "Unprocessable Entity"),
}


def name_of(status: int) -> str:
    return _RENAMED[status][0] if status in _RENAMED else HTTPStatus(status).name


def phrase_of(status: int) -> str:
    return _RENAMED[status][1] if status in _RENAMED else HTTPStatus(status).phrase
