import pytest

from courtclerk_tables.names import reading, tidy


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Ana", " aNA "),
        ("Mary Jo", "Mary\u00a0 Jo"),
        ("José", "Jose\u0301"),
        ("Ben", "B\u200ben"),
        ("Ben", "Ｂｅｎ"),
        ("Ana", "Аna"),
        ("O'Neil", "O’Neil"),
        ("Strauß", "STRAUSS"),
    ],
)
def test_names_that_read_the_same_are_the_same(one, other):
    assert reading(tidy(one)) == reading(tidy(other))


@pytest.mark.parametrize(("one", "other"), [("Ana", "Anna"), ("José", "Jose"), ("Ян", "Ан"), ("👩", "👨")])
def test_names_that_read_differently_differ(one, other):
    assert reading(one) != reading(other)


def test_a_name_cannot_turn_the_text_around_it():
    assert tidy("Ana\u202e  Lee") == "Ana Lee"
