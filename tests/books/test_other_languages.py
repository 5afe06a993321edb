"""Verdict Books as people keep them in Spanish, French and German."""

import pytest

from courtclerk_rules.casebook import Case
from courtclerk_rules.refusal import Refusal
from courtclerk_tables.books.importer import read_book


def cases(text, encoding="utf-8"):
    return read_book(text.encode(encoding)).contents.cases


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16"])
@pytest.mark.parametrize(
    ("header", "court"),
    [
        ("Reclamación;N.º de caso;Costo de apelación;Indemnización;Tribunal;Título;Hechos;Desenlace", "Distrito"),
        ("Importe reclamado;Caso;Costas;Veredicto;Instancia;Nombre;Descripción;Motivo", "Tribunal de Distrito"),
        ("Demande;N° d’affaire;Frais d’appel;Indemnité;Instance;Titre;Faits;Dénouement", "Tribunal de district"),
        ("Montant demandé;Affaire;Coût de l’appel;Dommages et intérêts;Cour;Intitulé;Résumé;Motifs", "District"),
        ("Forderung;Fall-Nr.;Berufungskosten;Entschädigung;Instanz;Titel;Sachverhalt;Ausgang", "Bezirksgericht"),
        ("Streitwert;Fall;Kosten der Berufung;Urteil;Gericht;Bezeichnung;Beschreibung;Begründung", "Bezirk"),
    ],
)
def test_every_heading_is_known(header, court, encoding):
    text = f"{header}\r\n100.000,00 $;41;5 000 $;85.000 $;{court};Añejo;Über;Été\r\n"
    assert cases(text, encoding) == [Case("41", 85_000, 5_000, 100_000, "district", "Añejo", "Über", "Été")]


@pytest.mark.parametrize(
    "words",
    [
        *("Sin indemnización", "Nada", "Ninguna", "Desestimada", "A favor del demandado", "Gana la defensa"),
        *("Aucune indemnité", "Pas d’indemnité", "Rien", "Néant", "Débouté", "En faveur du défendeur"),
        *("Keine Entschädigung", "Nichts", "Klage abgewiesen", "Urteil für den Beklagten", "KEIN SCHADENSERSATZ"),
    ],
)
def test_words_for_no_award(words):
    assert cases(f"case;award\n1;{words}\n2;5000") == [Case("1", 0), Case("2", 5_000)]


@pytest.mark.parametrize(
    "text",
    [
        "Caso 41;85.000 dólares",
        "Affaire n° 41;85 mille",
        "Fall Nr. 41;85 Tsd.",
        "Mein Urteilsbuch\nFall;Betrag\n41;85.000,- $\nSumme;85.000,- $",
        "Caso;Ganador;Importe\n41;Demandante;85000",
    ],
)
def test_labels_and_amounts(text):
    assert cases(text) == [Case("41", 85_000)]


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("Caso;Indemnización\n41;85 mil", "ambiguous-amount"),
        ("Caso;Indemnización (en miles)\n41;85", "ambiguous-unit"),
        ("Fall;Entschädigung (in Tsd.)\n41;85", "ambiguous-unit"),
        ("Affaire;Indemnité (milliers)\n41;85", "ambiguous-unit"),
        ("Fall;Entschädigung\n41;null", "bad-amount"),
        ("Affaire;Indemnité\n41;En faveur du demandeur", "bad-amount"),
        ("Fall;Entschädigung\n41;nicht abgewiesen", "bad-amount"),
    ],
)
def test_what_could_mean_two_things_is_asked(text, code):
    with pytest.raises(Refusal) as caught:
        cases(text)
    assert caught.value.code == code
