"""What is in a book, its limits, and the checks that everything passes before it is stored."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from courtclerk_rules.bounds import MAX_DOLLARS
from courtclerk_rules.casebook import MAX_TEXT, MAX_TITLE, Case, ChanceCard, case_key, case_label
from courtclerk_rules.messages import Message, Money, Number, say
from courtclerk_rules.refusal import BadField, TooLarge
from courtclerk_tables.books.field_names import field_name

MAX_FILE_BYTES = 5 * 1024 * 1024
MAX_EXPORT_BYTES = 40 * 1024 * 1024
"""For a workbook, or a text with an export's header: the largest book, even if it was saved again as UTF-16."""
MAX_CASES = 20_000
MAX_CHANCE_CARDS = 100
"""For each level."""
MAX_BOOK_BYTES = 16 * 1024 * 1024
"""As stored. A workbook is compressed, and edits add up, so the file's limit doesn't imply this one."""

_CONTROL = re.compile("\x1b\\[[0-9;]*m|[\x00-\x08\x0b-\x1f\x7f\ud800-\udfff\ufeff]")


@dataclass(frozen=True)
class Contents:
    cases: list[Case]
    chance: list[ChanceCard] = field(default_factory=list)

    @property
    def dealable(self) -> bool:
        return any(case.dealable for case in self.cases)

    @property
    def unpriced(self) -> int:
        return tally(self.cases)["unpriced"]


def tally(cases: Iterable[Case]) -> dict[str, int]:
    """How many the app can deal, and how many more lack only an Appeal Cost for that."""
    pleadable = [case for case in cases if case.title or case.facts]
    dealable = sum(case.dealable for case in pleadable)
    return {"dealable": dealable, "unpriced": len(pleadable) - dealable}


def too_many_cases() -> TooLarge:
    return TooLarge("too-many-cases", say("A Verdict Book holds at most {most} cases.", most=Number(MAX_CASES)))


def too_much_text() -> TooLarge:
    return TooLarge("book-too-large", say("A Verdict Book holds at most {most} MB of text.", most=MAX_BOOK_BYTES >> 20))


def tidy(text: str) -> str:
    lines = text.replace("\r\n", "\n").replace("\r", "\n").replace("\xa0", " ")
    return unicodedata.normalize("NFC", _CONTROL.sub("", lines)).strip()


def checked_text(text: str | None, what: str | Message, limit: int) -> str | None:
    text = tidy(text or "")
    if len(text) > limit:
        raise BadField(
            "text-too-long",
            say(
                "The {field} can have {most} characters at most, not {length}.",
                field=field_name(what),
                most=Number(limit),
                length=Number(len(text)),
            ),
        )
    return text or None


def _check_money(amount: int | None, what: str) -> None:
    if amount is not None and not 0 <= amount <= MAX_DOLLARS:
        raise BadField(
            "bad-amount", say("The {field} must be from $0 to {most}.", field=field_name(what), most=Money(MAX_DOLLARS))
        )


def checked_case(case: Case) -> Case:
    _check_money(case.award, "award")
    _check_money(case.appeal_cost, "appeal_cost")
    _check_money(case.claim, "claim")
    return replace(
        case,
        case=case_label(case.case),
        title=checked_text(case.title, "title", MAX_TITLE),
        facts=checked_text(case.facts, "facts", MAX_TEXT),
        outcome=checked_text(case.outcome, "outcome", MAX_TEXT),
    )


def checked_card(card: ChanceCard) -> ChanceCard:
    _check_money(card.amount, "amount")
    title = checked_text(card.title, "title", MAX_TITLE)
    if title is None:
        raise BadField("bad-chance-card", "A Chance card needs a title.")
    if bool(card.amount) != card.effect.startswith(("pay", "collect")):
        needs = (
            say("A Chance card with the effect “{effect}” takes no amount.")
            if card.amount
            else say("A Chance card with the effect “{effect}” needs an amount.")
        )
        raise BadField("bad-chance-card", needs.filled(effect=card.effect))
    return replace(card, title=title, text=checked_text(card.text, "text", MAX_TEXT) or "")


def check_size(contents: Contents) -> None:
    if len(contents.cases) > MAX_CASES:
        raise too_many_cases()
    if max(Counter(card.level for card in contents.chance).values(), default=0) > MAX_CHANCE_CARDS:
        raise TooLarge("too-many-cards", say("A Chance deck holds at most {most} cards.", most=MAX_CHANCE_CARDS))


def checked(contents: Contents) -> Contents:
    check_size(contents)
    cases: dict[str, Case] = {}
    for case in map(checked_case, contents.cases):
        if cases.setdefault(case_key(case.case), case) is not case:
            raise BadField("case-repeated", say("Case {case} is in the book twice.", case=case.case))
    return Contents(list(cases.values()), [checked_card(card) for card in contents.chance])


def in_order(cases: dict[str, Case]) -> list[Case]:
    """Cases given by key, as a book would list them: 2 before 10, and numbers before letters."""

    def place(key: str) -> list[tuple[bool, int, str]]:
        return [(False, len(part), part) if part.isdecimal() else (True, 0, part) for part in key.split("-")]

    return [cases[key] for key in sorted(cases, key=place)]
