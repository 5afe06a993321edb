"""What the rules may ask of a Verdict Book."""

from typing import Protocol


class CaseBook(Protocol):
    """One unchanging edition of a book."""
