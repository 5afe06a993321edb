"""The starter book's Chance cards. Model-written fiction."""

# ruff: noqa: E501

from courtclerk_rules.casebook import ChanceCard, Effect, Level
from courtclerk_rules.messages import Message, Money

_Row = tuple[Effect, int, str, str]

# fmt: off
_DISTRICT: list[_Row] = [
    ("collect", 20, "Bus bench", "Someone draws a moustache on your advertisement. It suits you, and the phone rings all week. Collect $."),
    ("collect", 15, "Old coat", "Last winter's overcoat holds a cough sweet and an uncashed retainer. Collect $."),
    ("collect", 30, "Grateful parrot", "A late client leaves everything to her parrot, who knows only your name. Collect $ as trustee."),
    ("collect", 10, "Stuck lift", "Four hours between floors with a client, all of them billable. Collect $."),
    ("collect", 25, "The small print", "You are the first person ever to read to the end of the terms and conditions. There was a prize. Collect $."),
    ("collect", 40, "Wrong courtroom", "You walk into the wrong trial and win it. Collect $."),
    ("collect", 12, "Jingle", "Your hold music enters the charts abroad. Collect $ in royalties."),
    ("collect", 35, "Paid in paintings", "The client who could only pay in watercolors has become fashionable. Collect $."),
    ("pay", 5, "Ringtone", "Your phone plays a circus march as the judge walks in. Pay $."),
    ("pay", 10, "Reserved", "The letters on that parking space did not stand for Just Use, Don't Get Excited. Pay $."),
    ("pay", 8, "Exhibit lunch", "That sandwich was Exhibit C. Pay $."),
    ("pay", 15, "Shredder", "The intern files a year of paperwork in the noisy cabinet. Pay $."),
    ("pay", 20, "Gold leaf", "The sign painter charges by the letter, and you have just taken on three partners. Pay $."),
    ("collect-each", 5, "Latin bee", "You alone can spell certiorari. Collect $ from every firm."),
    ("collect-each", 8, "The only stapler", "It is five minutes to the filing deadline and you have it. Collect $ from every firm."),
    ("pay-each", 3, "Reply all", "You tell the whole bar association what you think of it. Send every firm $ in flowers."),
    ("pay-each", 5, "Hear, hear", "You sneeze at the charity dinner and win the honor of paying for it. Pay every firm $."),
    ("collect-left", 10, "Thin walls", "The firm next door has been using your closing speech. Collect $ from the firm on your left."),
    ("pay-left", 10, "Office fern", "Your fern has come through the neighbors' ceiling. Pay the firm on your left $."),
    ("collect-richest", 15, "Referral", "You passed on a dull client who turned out to own an island. Collect $ from your richest rival."),
    ("roll-again", 0, "Early tee time", "The judge wants to be on the golf course by two, and the docket flies. Take another turn."),
    ("hold-free-appeal", 0, "A friend in the registry", "Keep this card. Play it after a jury's verdict, and your appeal costs nothing."),
    ("hold-free-appeal", 0, "Tenth appeal free", "Your loyalty card is full at last. Keep it, and play it after a jury's verdict to appeal for nothing."),
    ("hold-extra-turn", 0, "Night court", "Keep this card. Play it on your turn to take another straight after."),
    ("hold-immunity", 0, "Gone fishing", "No process server can find you. Keep this card. Play it on your turn, and nobody can sue you until your next."),
]

_SUPERIOR: list[_Row] = [
    ("collect", 150, "Film rights", "Your dullest case is to be a thriller, and you are to be taller. Collect $."),
    ("collect", 250, "Class action", "Nine million customers each win a coupon. You do somewhat better. Collect $."),
    ("collect", 100, "Commencement", "You give the same speech at eleven law schools. Collect $."),
    ("collect", 200, "Merger", "Two conglomerates each hire you to buy the other, and both are delighted. Collect $."),
    ("collect", 120, "The comma", "You find one where it shouldn't be, on page 904. Collect $."),
    ("pay", 60, "Marble lobby", "It is magnificent, and it is now in the basement. Pay $ for a stronger floor."),
    ("pay", 100, "Audit", "The revenue service does not accept that the yacht is a filing cabinet. Pay $."),
    ("pay", 40, "Expert witness", "Your professor bills by the syllable. Pay $."),
    ("collect-each", 25, "The textbook", "You bring out a new edition with the chapters in a different order. Collect $ from every firm."),
    ("pay-each", 20, "Your turn to host", "The judges' ball has an ice sculpture, a warm evening and everyone's coats beneath it. Pay every firm $."),
    ("collect-richest", 75, "Headhunted", "Your richest rival poaches your worst partner, and owes you a fee for it. Collect $."),
    ("pay-poorest", 50, "Conscience", "It comes on suddenly, at three in the morning. Pay your poorest rival $."),
    ("hold-free-appeal", 0, "Friend of the court", "Keep this card. Play it after a jury's verdict, and your appeal costs nothing."),
    ("hold-extra-turn", 0, "Expedited hearing", "Keep this card. Play it on your turn to take another straight after."),
    ("hold-immunity", 0, "Honorary consul", "A very small country appoints you. Keep this card. Play it on your turn, and nobody can sue you until your next."),
]
# fmt: on


def _card(level: Level, row: _Row) -> tuple[ChanceCard, Message]:
    """A row gives thousands of dollars, and `$` in its text stands for that sum."""
    effect, thousands, title, text = row
    message = Message(text.replace("$", "{amount}"), {"amount": Money(thousands * 1000)})
    return ChanceCard(level, effect, thousands * 1000, title, str(message)), message


CARDS_AND_TEXTS = (*(_card("district", row) for row in _DISTRICT), *(_card("superior", row) for row in _SUPERIOR))
CHANCE_CARDS = tuple(card for card, _ in CARDS_AND_TEXTS)
