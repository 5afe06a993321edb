import pytest

from courtclerk_rules.messages import Money, Number, Series, say, say_count
from courtclerk_rules.refusal import Refusal
from courtclerk_speech.speakers import Translator


@pytest.fixture
def speaker(tmp_path):
    def of(language, entries="", plurals="nplurals=2; plural=(n != 1);"):
        path = tmp_path / language / "messages.po"
        path.parent.mkdir()
        header = f'msgid ""\nmsgstr "Content-Type: text/plain; charset=utf-8\\nPlural-Forms: {plurals}\\n"\n'
        # As Notepad saves it.
        path.write_text(f"{header}\n{entries}", "utf-8-sig", newline="\r\n")
        return Translator(path)

    return of


@pytest.mark.parametrize(
    ("language", "expected"),
    [
        ("es", "1.250.000 $; 20.000; A, B o C"),
        ("fr", "1 250 000 $; 20 000; A, B ou C"),
        ("de", "1.250.000 $; 20.000; A, B oder C"),
    ],
)
def test_amounts_stay_in_dollars_and_are_written_the_local_way(speaker, language, expected):
    message = say("{a}; {b}; {c}", a=Money(1_250_000), b=Number(20_000), c=Series(["A", "B", "C"], "or"))
    assert str(message) == "$1,250,000; 20,000; A, B or C"
    assert speaker(language).word(message).split() == expected.split()


def test_a_new_language_brings_its_own_plurals(speaker):
    polish = speaker(
        "pl",
        'msgid "{count} card"\nmsgid_plural "{count} cards"\n'
        'msgstr[0] "{count} karta"\nmsgstr[1] "{count} karty"\nmsgstr[2] "{count} kart"\n',
        "nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2);",
    )
    counted = [polish.word(say_count("{count} card", "{count} cards", count)) for count in (1, 3, 5, 22)]
    assert counted == ["1 karta", "3 karty", "5 kart", "22 karty"]


def test_what_is_missing_or_fuzzy_is_said_in_english(speaker):
    german = speaker("de", '#, fuzzy\nmsgid "No."\nmsgstr "Ja."\n\nmsgid "Wait."\nmsgstr ""\n')
    assert [german.word(say(text)) for text in ("No.", "Wait.", "Go.")] == ["No.", "Wait.", "Go."]


@pytest.mark.parametrize("name", ["Wait.", "{sum}", "{0.__class__}", "%s"])
def test_a_players_own_text_is_neither_translated_nor_filled_in(speaker, name):
    german = speaker(
        "de", 'msgid "Wait."\nmsgstr "Warte."\n\nmsgid "{payer} owes {sum}."\nmsgstr "{sum} schuldet {payer}."\n'
    )
    refusal = Refusal("owes", say("{payer} owes {sum}.", sum=3), payer=0)
    assert refusal.worded([name], german) == f"3 schuldet {name}."
