"""What Spanish, French and German files call things. A file may be in any language, whatever its reader's is.

These are matched against a `phrase`: lower case, with no accents or punctuation. Headings also lose their spaces.
"""

from courtclerk_rules.casebook import Level

_NUMBER = "(?:no|nr|num|n|numero|nummer)"
_CASE = "(?:casos?|expediente|carta|tarjeta|affaires?|cas|dossier|carte|falle?|falls|rechtsfall|karten?|akten?)"
_SUM = "(?:importe|monto|cantidad|suma|montant|somme)"
_OF = "(?:d|de|del|dela|du|des|der)?"

ANY_SUM = f"{_SUM}|valor|valeur|danos|dommages|resultado|resultat|betrag|summe|wert|ergebnis"
VERDICT = "veredicto|sentencia|fallo|jugement|urteil"
CASE_NUMBER = f"{_NUMBER}{_OF}{_CASE}|{_CASE}{_NUMBER}|aktenzeichen"
CASE = _CASE
AWARD = (
    f"(?:{_SUM}{_OF})?(?:indemnizacion(?:es)?|indemnites?|indemnisation|dommages(?:et)?interets)"
    "(?:concedida|otorgada|accordee?s?|allouee?s?)?"
    f"|{_SUM}(?:(?:concedid|otorgad|adjudicad)[oa]|accordee?|allouee?)"
    "|zugesprochen(?:er?)?(?:betrag|summe)?|entschadigung|schadens?ersatz|urteils(?:betrag|summe)"
)
APPEAL_COST = (
    f"(?:cost[eo]s?|costas|precio|tasas?|frais|couts?|prix|kosten|gebuhr){_OF}(?:apelacion|recurso|appel|berufung)"
    "|(?:berufungs|revisions)(?:kosten|gebuhr(?:en)?)"
)
ANY_COST = "apelacion|recurso|cost[eo]s?|costas|appel|frais|couts?|berufung|kosten|gebuhr(?:en)?"
CLAIM = (
    f"reclamacion|reclamation|(?:{_SUM}|danos|dommages)?(?:(?:reclamad|solicitad)[oa]s?|reclamee?s?)"
    f"|(?:{_SUM}|dommages)demandee?s?|(?:klage)?forderung|klagesumme|streitwert|gefordert(?:er?)?(?:betrag|summe)?"
)
ANY_CLAIM = "demanda|pretension|demande|anspruch"
LEVEL = "nivel|instancia|niveau|instance|instanz|stufe"
COURT = "tribunal|juzgado|corte|mazo|cour|juridiction|gericht|stapel"
TITLE = f"(?:titulo|titre|titel)(?:{_OF}{_CASE})?|falltitel"
NAME = "nombre|nom|intitule|bezeichnung"
FACTS = f"(?:los|les)?(?:hechos|faits)(?:{_OF}{_CASE})?|sachverhalt|tatbestand|fakten"
DESCRIPTION = "descripcion|resumen|texto|resume|texte|beschreibung"
OUTCOME = "desenlace|denouement|ausgang"
REASONS = "motivos?|explicacion|motifs?|motivation|explication|begrundung"
RESULT = f"resultado|resultat|ergebnis|entscheidung|{VERDICT}"

UNITS = "miles de|millares|mil|cientos|centenas|mille|centaines|tsd|tausende?n?|hundert|tusd"
TOTALS = (
    "suma",
    "total general",
    "somme",
    "sous total",
    "summe",
    "gesamt",
    "gesamtsumme",
    "insgesamt",
    "zwischensumme",
)
UNKNOWN = ("desconocido", "desconocida", "n d", "inconnu", "inconnue", "unbekannt", "k a")
FREE = ("gratis", "gratuito", "ninguno", "gratuit", "aucun", "kostenlos", "keine")
NO = ("non", "nein")
CASE_WORD = r"(?:caso|affaire|cas|fall)\b ?(?:(?:n\.?[°ºo]|nr)\.? ?)?|n\.?[°º] ?"
"""Before a number, as it is written."""

# Not `null`, which is German for zero but also a database's word for unknown.
NOTHING = r"ningun[oa]|cero|aucune?|rien|neant|nul|nulle|non|kein(?:e|er|s)?|nichts|nein"
DEFENSE_WON = (
    r"(?:sin|ninguna|no hay) (?:indemnizacion|compensacion|condena)"
    r"|(?:caso |demanda )?(?:desestimad|rechazad|denegad|sobreseid|absuelt|perdid)[oa]|no (?:culpable|responsable)"
    r"|(?:(?:veredicto|sentencia|fallo) )?(?:gana |para |a favor del? )?(?:el |la )?(?:defensa|demandad[oa])(?: gana)?"
    r"|(?:aucune?|pas de?|sans) (?:indemnite|indemnisation|dommages?(?: et)?(?: interets)?)"
    r"|(?:demande |affaire )?(?:rejetee?|deboutee?|perdue?)|rejet|non (?:lieu|coupable|responsable)"
    r"|(?:(?:verdict|jugement) )?(?:pour |en faveur d[eu] )?(?:l[ae] )?"
    r"(?:defense|defendeur|defenderesse)(?: gagne| l emporte)?"
    r"|(?:keine?|ohne) (?:entschadigung|schadens?ersatz|zahlung|anspruch)|nichts zugesprochen"
    r"|(?:klage )?(?:abgewiesen|abgelehnt)|klageabweisung|freispruch|verloren"
    r"|(?:urteil )?(?:fur |zugunsten )?(?:die |de[nrs] )?(?:verteidigung|beklagte[nr]?)(?: gewinnt)?"
)
PLAINTIFF_WON = (
    r"(?:gana )?(?:el |la |le |der |die )?(?:demandante|demandeur|demanderesse|klager(?:in)?)(?: gana| gagne| gewinnt)?"
    r"|si|ganado|oui|gagne|ja|gewonnen"
)
WINNER = "ganador|gana|gano|ganado|gagnant|gagne|vainqueur|gewinner|sieger|gewonnen"

COURTS: dict[str, Level] = {
    **dict.fromkeys(("distrito", "bezirk", "bezirksgericht", "amtsgericht"), "district"),
    **dict.fromkeys(("superieur", "superieure", "obergericht", "landgericht"), "superior"),
}
BEFORE_A_COURT = "(?:tribunal|juzgado|corte|cour) (?:de |du )?"
