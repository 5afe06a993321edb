"""In the pseudo-locale every message has accents, so a word without one is in no catalogue."""

import calendar
import re
from pathlib import Path

PSEUDO = "en-XA"
CATALOGUES = Path(__file__).parents[2] / "pwa/locales"

READ_EVERYTHING = """() => {
  const texts = [document.title];
  const walker = document.createTreeWalker(document.getElementById("app"), NodeFilter.SHOW_TEXT);
  while (walker.nextNode())
    if (!walker.currentNode.parentElement.closest("code, pre, [lang]:not(html)")) texts.push(walker.currentNode.data);
  for (const name of ["aria-label", "title", "alt", "placeholder"])
    for (const element of document.querySelectorAll(`#app [${name}]`)) texts.push(element.getAttribute(name));
  return texts;
}"""

_NAMES = "Court Clerk, Blind Justice, Doolittle & Waite, J’Accuse!, Lawyer Up: Witch Trial"
# The browser writes lists and dates.
_FROM_THE_BROWSER = " ".join(["and", *calendar.month_name, *calendar.month_abbr, *calendar.day_abbr])
_WORD = re.compile(r"[^\W\d_]+")
_ADDRESS = re.compile(r"\S*(://|table\.test)\S*")


def unaccented_words(texts, *typed):
    """Each with the text round it. `typed` is what the players entered, which is never translated."""
    known = set(_WORD.findall(" ".join([_NAMES, _FROM_THE_BROWSER, *typed])))
    found = set()
    for text in texts:
        # The server accents only some letters, and brackets its messages.
        words = _WORD.findall(_ADDRESS.sub("", re.sub("⟦.*⟧", "", text, flags=re.S)))
        loose = [word for word in words if word.isascii() and len(word) > 2 and not word.isupper()]
        # A long name may be cut short.
        if loose := [word for word in loose if not any(name.startswith(word) for name in known)]:
            found.add(f"{loose[0]} in “{text[:80]}”")
    return found
