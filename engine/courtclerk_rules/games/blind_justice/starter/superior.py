"""The starter book's Superior Court cases. Model-written fiction."""

# ruff: noqa: E501

CASES = """
The Tower That Cooked | 900 | 50 | 700
A curved glass skyscraper focuses the noon sun on your client's chocolate shop. She has lost three Easters. The tower met every building code, and its owners have offered her an awning.
For the chocolatier. The architect's model had set fire to his own desk, twice, and he had simply moved the desk.
"""
