"""What messages call a case's fields."""

from courtclerk_rules.messages import Message, Value, say

# Translators: these fill {field}. They have no article, so set {field} in quotation marks or after a colon.
BOOK_NAME = say("book's name")
_NAMES: dict[str, Message] = {
    "case": say("case"),
    "award": say("award"),
    "appeal_cost": say("appeal cost"),
    "claim": say("claim"),
    "level": say("level"),
    "title": say("title"),
    "facts": say("facts"),
    "outcome": say("outcome"),
    "effect": say("effect"),
    "winner": say("winner"),
    "amount": say("amount"),
    "text": say("text"),
}


def field_name(name: str | Message) -> Value:
    return _NAMES.get(name, name) if isinstance(name, str) else name
