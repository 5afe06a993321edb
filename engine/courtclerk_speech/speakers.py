"""Speakers of the languages that have catalogues."""

import gettext
import io
import time
from collections.abc import Iterator, Sequence
from pathlib import Path

from babel import Locale
from babel.lists import format_list
from babel.messages import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from babel.numbers import format_decimal

from courtclerk_rules.messages import PLACEHOLDER, Message, Speaker

_ACCENTS = str.maketrans("aceinouyACEINOUY", "àçéîñöüýÀÇÉÎÑÖÜÝ")


class Translator(Speaker):
    """Falls back on English for a message that is missing or marked as needing work."""

    def __init__(self, catalogue: Path) -> None:
        self._locale = Locale.parse(catalogue.parent.name)
        # Compiled in memory, so that a PO file is all that a translator or an installation needs.
        compiled = io.BytesIO()
        write_mo(compiled, _read(catalogue) if catalogue.exists() else Catalog(self._locale))
        self._translations = gettext.GNUTranslations(io.BytesIO(compiled.getvalue()))

    def template(self, message: Message) -> str:
        if message.plural:
            return self._translations.ngettext(message.text, message.plural, message.count)
        return self._translations.gettext(message.text)

    def money(self, amount: int) -> str:
        """The language's own pattern for money, with no cents and a bare `$` where CLDR has `US$`."""
        pattern = self._locale.currency_formats["standard"].pattern.replace(".00", "").replace("¤", "$")
        return str(format_decimal(amount, pattern, self._locale))

    def number(self, amount: int) -> str:
        return str(format_decimal(amount, locale=self._locale))

    def listing(self, items: Sequence[str], joint: str) -> str:
        return format_list(items, "or" if joint == "or" else "standard", self._locale)


class PseudoSpeaker(Speaker):
    """Marks only the messages that a translator would be given."""

    def __init__(self, template: Path) -> None:
        self._known = _read(template)

    def template(self, message: Message) -> str:
        english = super().template(message)
        if message.text not in self._known:
            return english
        # Splitting leaves the placeholders' names at the odd places.
        parts = enumerate(PLACEHOLDER.split(english))
        return f"⟦{''.join(f'{{{part}}}' if place % 2 else part.translate(_ACCENTS) for place, part in parts)}⟧"


def _read(path: Path) -> Catalog:
    def lines() -> Iterator[str]:
        for number, line in enumerate(path.read_text("utf-8-sig").split("\n")):
            if number % 200 == 0:
                # This happens once, inside some request, and the others need their turn. A sleep of 0 may not give it.
                time.sleep(1e-6)
            yield line

    return read_po(lines())
