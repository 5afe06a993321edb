"""The starter book's District Court cases. Model-written fiction."""

# ruff: noqa: E501

CASES = """
The Goose of Honor | 60 | 6 | 45
Your client hired six doves for her wedding. The firm ran short and sent five doves and a goose, which cleared the front three pews and ate the vows. The contract promises "six white birds".
For the bride. The brochure showed doves on every page, and the firm's own van listed the goose as "Security".
"""
