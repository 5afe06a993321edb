"""Why a phone lost its place, in the words that it is given when it next asks."""

from courtclerk_rules.messages import say

FAREWELLS = {
    "declined": say("The Clerk declined this phone's claim to a seat."),
    "outrun": say("The seat that this phone asked for went to another phone."),
    "freed": say("This phone's seat was freed, so any phone can take it."),
    "removed": say("The Clerk removed this phone's seat from the table."),
    "went-home": say("This phone's player went home, so it has left the table."),
    "moved": say("This phone's place moved to another phone, with a rejoin code."),
    "recovered": say("The host made another phone the Clerk in place of this one."),
    "crowded-out": say("This screen made room for a newer one."),
}
NO_PLACE = say("This phone no longer has a place at this table. Join it again.")
MOST_KEPT = 30
"""For each table. A phone that left before those is told only that it has no place."""
