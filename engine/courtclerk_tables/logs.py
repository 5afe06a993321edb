"""One JSON object a line, on standard error."""

import logging
from datetime import UTC, datetime

import msgspec

_REPEAT_SECONDS = 60


class JsonLines(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        line = {
            "time": datetime.fromtimestamp(record.created, UTC),
            "level": record.levelname.lower(),
            "logger": record.name,
            "pid": record.process,
            "message": record.getMessage(),
            **getattr(record, "fields", {}),
        }
        if record.exc_info:
            line["error"] = self.formatException(record.exc_info)
        return msgspec.json.encode(line).decode()


class _SaidOnce(logging.Filter):
    """While the store is down, every request and every poll would say so, and bury the line that tells why."""

    def __init__(self) -> None:
        super().__init__()
        self._said: dict[str, float] = {}

    def filter(self, record: logging.LogRecord) -> bool:
        if record.levelno < logging.WARNING or record.exc_info or hasattr(record, "fields"):
            return True
        self._said = {said: at for said, at in self._said.items() if record.created - at < _REPEAT_SECONDS}
        return self._said.setdefault(record.getMessage(), record.created) == record.created


def configure() -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(JsonLines())
    handler.addFilter(_SaidOnce())
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    logging.getLogger("courtclerk").setLevel(logging.INFO)
