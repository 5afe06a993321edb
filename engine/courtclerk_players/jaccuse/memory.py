"""What a careful player remembers of the cards that were turned up, and of how each neighbour votes."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from courtclerk_players.jaccuse.position import DECK, mask_of
from courtclerk_players.moves import Json
from courtclerk_rules.games.jaccuse.cards import SUSPICION_CARDS, Suspicion

# How much a wary voter likes J'Accuse beside any other card: with evidence in front of them, and without.
WARY_LIKING = {True: 0.15, False: 4.0}
WARY_AT_FIRST = 1.0


@dataclass
class Memory:
    spent: dict[int, set[str]] = field(default_factory=dict)
    """Each seat's suspicion cards that have yet to come back."""
    discards: Counter[int] = field(default_factory=Counter)
    wariness: dict[int, float] = field(default_factory=dict)
    """The odds that a seat looks at its own evidence before it votes."""

    def hand_of(self, seat: int) -> list[str]:
        return [card for card in SUSPICION_CARDS if card not in self.spent.get(seat, ())]

    def wary(self, seat: int) -> float:
        odds = self.wariness.get(seat, WARY_AT_FIRST)
        return odds / (1 + odds)

    def unseen(self, own: Iterable[int]) -> Counter[int]:
        return DECK - self.discards - Counter(own) or DECK


def remember(journal: Sequence[Json]) -> Memory:
    memory = Memory()
    holders: dict[str, int] = {}
    for entry in journal:
        data = entry["data"]
        match entry["kind"]:
            case "evidence-entered" | "evidence-moved":
                holders[data["type"]] = data["seat"]
            case "evidence-ran-out":
                holders.pop(data["type"], None)
            case "votes-revealed":
                for vote in data["votes"]:
                    _note_vote(memory, vote["seat"], vote["card"], vote["seat"] in holders.values())
            case "suspicion-returned":
                for seat in data["seats"]:
                    memory.spent.pop(seat, None)
            case "investigation-revealed":
                memory.discards[mask_of(data["types"])] += 1
            case "investigations-dealt" if data["reshuffled"]:
                memory.discards.clear()
    return memory


def likely_votes(hand: Sequence[str], holds_evidence: bool, wary: float) -> tuple[float, ...]:
    """The chance of each of `SUSPICION_CARDS`."""
    liking = {card: WARY_LIKING[holds_evidence] if card == "jaccuse" else 1.0 for card in hand}
    total = sum(liking.values())
    return tuple(
        wary * liking[card] / total + (1 - wary) / len(hand) if card in hand else 0.0 for card in SUSPICION_CARDS
    )


def _note_vote(memory: Memory, seat: int, card: Suspicion, held_evidence: bool) -> None:
    hand = memory.hand_of(seat)
    if_wary = dict(zip(SUSPICION_CARDS, likely_votes(hand, held_evidence, 1.0), strict=True))[card]
    memory.wariness[seat] = memory.wariness.get(seat, WARY_AT_FIRST) * if_wary * len(hand)
    memory.spent.setdefault(seat, set()).add(card)
