"""A firm's turn on the app's board or in a short game, and its seat on the jury."""

from courtclerk_players.blind_justice import juror, outlook
from courtclerk_players.blind_justice.memory import Memory, remember
from courtclerk_players.moves import Json, Move, Turn
from courtclerk_players.remarks import ReasonKind, Remark

BLUFFS = 0.5
# The most that one Settlement can cost.
WORST_SUIT = 180_000


def move(turn: Turn) -> Move | None:
    if turn.may("tender"):
        return juror.tender(turn, remember(turn.journal))
    if turn.may("start-jury"):
        return _plead(turn, remember(turn.journal))
    if turn.may("accept-verdict"):
        return _hear_verdict(turn, remember(turn.journal))
    if turn.may("settle"):
        return _sue(turn, remember(turn.journal))
    if turn.may("advance"):
        return Move("advance", line=Remark("advances"))
    if turn.may("re-enter"):
        return Move("re-enter", line=Remark("re-enters"))
    if turn.may("roll-die"):
        return _card_before_rolling(turn) or Move("roll-die")
    return next((Move(command) for command in ("open-case", "end-turn") if turn.may(command)), None)


def _plead(turn: Turn, memory: Memory) -> Move:
    """No demand is just the claim, and no reason says how near it was: the claim may stay secret for good."""
    trial, whim = turn.state["trial"], turn.whim("demand")
    usual = memory.usual_claim(trial["level"])
    demand = (trial["claim"] or usual) * whim.uniform(0.9, 1.3)
    if turn.level == "sharp":
        # A small claim is often dressed up as a large one, but never so far that it would put a jury off.
        dressed = usual * whim.uniform(1.5, 2.3) if whim.random() < BLUFFS else 0
        demand = min(max(demand * 1.3, dressed), usual * whim.uniform(2.1, 2.4))
    facts = {"amount": max(juror.STEP, juror.whole_thousands(demand))}
    reason = Remark("aimed-high", facts) if turn.level == "sharp" else None
    return Move("start-jury", {"demand": facts["amount"]}, Remark("asks-jury", facts), reason)


def _hear_verdict(turn: Turn, memory: Memory) -> Move:
    trial, free_appeal = turn.state["trial"], _playable(turn, "hold-free-appeal")
    facts = {"amount": trial["award"]}
    if turn.level == "sharp":
        appeals = outlook.appeal_pays(turn, memory, 0 if free_appeal else trial["appeal_cost"])
        why: ReasonKind = "knew-the-book" if trial["case"] in memory.verdicts else "book-looked-better"
    else:
        # It appeals out of pique, and overlooks the extra turn and what the fee may do to it.
        pride = turn.nature(f"pride {turn.state['turn_number']}").uniform(0, 0.55)
        appeals, why = trial["award"] < pride * (trial["claim"] or memory.usual_claim(trial["level"])), "felt-slighted"
    if appeals and free_appeal:
        return _play(free_appeal)
    if appeals and turn.may("appeal"):
        return Move("appeal", {}, Remark("appeals", facts), Remark(why, facts))
    # One that can't afford the fee says the same, because the Appeal Cost is its secret.
    line = Remark("takes-award" if trial["award"] else "takes-nothing", facts)
    return Move("accept-verdict", {}, line, Remark("kept-award", facts))


def _sue(turn: Turn, memory: Memory) -> Move:
    rivals = [firm for firm in turn.state["firms"] if firm["suable"] and firm["seat"] != turn.seat]
    if turn.level == "sharp":
        defendant = outlook.best_defendant(turn, memory, rivals, turn.state["board"]["open_space"]["amount"])
    else:
        defendant = turn.whim("defendant").choice(rivals)["seat"]
    why: ReasonKind = (
        "only-defendant" if len(rivals) == 1 else "hurt-most" if turn.level == "sharp" else "sued-on-a-whim"
    )
    facts = {"rival": defendant}
    return Move("settle", {"defendant": defendant}, Remark("sues", facts), Remark(why, facts))


def _card_before_rolling(turn: Turn) -> Move | None:
    if card := _playable(turn, "hold-extra-turn"):
        return _play(card)
    firm = turn.state["firms"][turn.seat]
    # `sharp` keeps its immunity until a suit could take it back under a court's entrance money.
    at_stake = any(
        0 <= firm["cash"] - line < WORST_SUIT for line in (outlook.SUPERIOR_MINIMUM, outlook.SUPREME_MINIMUM)
    )
    if (card := _playable(turn, "hold-immunity")) and (at_stake or turn.level == "easy"):
        return _play(card)
    return None


def _playable(turn: Turn, effect: str) -> Json | None:
    held = turn.state["firms"][turn.seat]["held"]
    return next((card for card in held if card["playable"] and card["effect"] == effect), None)


def _play(card: Json) -> Move:
    return Move("use-card", {"card": card["name"]}, Remark("plays-card", {"card": card["name"]}))
