"""`sharp` counts cards and looks two rounds ahead. `easy` looks one, forgets alibis, and often plays on a hunch."""

from collections.abc import Sequence

from courtclerk_players.jaccuse.lookahead import Lookahead
from courtclerk_players.jaccuse.memory import remember
from courtclerk_players.jaccuse.position import cards_from_arrest, mask_of, read_position, seats_in_play
from courtclerk_players.moves import Json, Move, Turn
from courtclerk_players.remarks import LineKind, Remark

EASY_HUNCHES = 0.4
SIDES = ("left", "right")


def move(turn: Turn) -> Move | None:
    state, sharp = turn.state, turn.level == "sharp"
    own, rounds = state["suspects"][turn.seat], 2 if sharp else 1
    cards, hand = [mask_of(card["types"]) for card in own["hand"]], own["suspicion"]
    ahead = Lookahead(seats_in_play(state), turn.seat, remember(turn.journal), cards, turn.view["options"]["majority"])
    now = read_position(state, sees_alibis=sharp)
    if turn.may("vote"):
        pick, reason = _pick(turn, list(ahead.votes(now, hand, rounds).values()))
        return Move("vote", {"card": hand[pick]}, _table_talk(turn), reason)
    if turn.may("investigate"):
        pick, reason = _pick(turn, ahead.investigations(now, hand, rounds))
        return Move("investigate", {"card": pick}, Remark("inspects"), reason)
    if turn.may("choose-across"):
        pick, reason = _pick(turn, ahead.sides(now, mask_of(state["last_round"]["types"]), hand, rounds))
        return Move("choose-across", {"side": SIDES[pick]}, Remark("sends-across", {"side": SIDES[pick]}), reason)
    return None


def _pick(turn: Turn, risks: Sequence[float]) -> tuple[int, Remark]:
    """A place in the hand, and why. The reason gives no figure, which would tell of the cards that were kept."""
    whim, facts = turn.whim("card"), {"round": turn.state["round"]}
    if len(risks) == 1:
        return 0, Remark("last-card", facts)
    if turn.level == "easy" and whim.random() < EASY_HUNCHES:
        return whim.randrange(len(risks)), Remark("hunch", facts)
    best = min(range(len(risks)), key=lambda index: (round(risks[index], 9), whim.random()))
    if _exposed(turn.state, turn.seat):
        return best, Remark("held-evidence", facts)
    if (rival := _likeliest_loser(turn)) is not None:
        return best, Remark("rival-exposed", facts | {"rival": rival})
    return best, Remark("safest-card", facts)


def _table_talk(turn: Turn) -> Remark:
    """The vote is still face down, so this looks only at the evidence on the table."""
    state = turn.state
    for prospect in state["prospects"]:
        if prospect["seat"] == turn.seat:
            kind: LineKind = "has-alibi" if prospect["exonerated"] else "pleads" if prospect["arrests"] else "protests"
            return Remark(kind, {"type": prospect["type"]})
    if (rival := _likeliest_loser(turn)) is not None:
        return Remark("points", {"rival": rival, "type": _exposed(state, rival)[0]})
    return Remark("muses")


def _exposed(state: Json, seat: int) -> list[str]:
    """The types that an accusation would harden against this seat."""
    return [card["type"] for card in state["prospects"] if card["seat"] == seat and not card["exonerated"]]


def _likeliest_loser(turn: Turn) -> int | None:
    def distance(seat: int) -> int:
        types = [card["type"] for card in turn.state["suspects"][seat]["hard"]] + _exposed(turn.state, seat)
        return cards_from_arrest(mask_of(types), len(types))

    rivals = [seat for seat in seats_in_play(turn.state) if seat != turn.seat and _exposed(turn.state, seat)]
    return min(rivals, key=distance, default=None)
