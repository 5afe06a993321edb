"""Blind Justice for the simulator. Juries are generous, so that games end briskly."""

from courtclerk_rules.casebook import Case, MemoryBook
from courtclerk_rules.clock_rules import ExtendClock
from courtclerk_rules.games.blind_justice import GAME
from courtclerk_rules.games.blind_justice import commands as c
from courtclerk_rules.games.blind_justice.chance_cards import is_playable
from courtclerk_rules.games.blind_justice.starter import STARTER

WEIGHTS = {"advance": 30, "open-case": 5, "start-jury": 6, "tender": 4, "accept-verdict": 4, "appeal": 3, "chance": 3}
WEIGHTS |= {"record-book-award": 6, "re-enter": 6, "settle": 2, "use-card": 2}
WEIGHTS |= dict.fromkeys(("transfer", "look-up", "roll-die", "correct-firm", "recess", "end-turn"), 0.4)

BOX_BOOK = MemoryBook([Case("1", 900_000, 5_000, 80_000), Case("2", 0), Case("7", 85_500, 2_000)])


def setup(rng, seats, cards):
    book = STARTER if cards == "app" else rng.choice([None, BOX_BOOK])
    return c.Options(cards=cards, jury_seconds=rng.choice([1, 60]), minutes=rng.choice([None, None, 90])), book


def propose(rng, state, name, actor):
    cash, box = state.bank.cash, state.cards == "box"
    solvent = [seat for seat in state.present() if not state.firms[seat].bankrupt]
    if not solvent and name == "transfer":
        return None
    award = rng.choice([0, 400_000, 2_000_000, 2_000_000])
    match name:
        case "open-case":
            return c.OpenCase(rng.choice([None, "1", "2", "#07", "D-9"]) if box else None)
        case "tender":
            return c.Tender(award)
        case "record-award":
            return c.RecordAward(award)
        case "name-case":
            return c.NameCase(rng.choice(["1", "7", "D-9"]))
        case "appeal" if box:
            return c.Appeal(min(cash[actor.seat], rng.choice([0, 5_000, 200_000])))
        case "appeal":
            return c.Appeal() if state.trial.fee_waived or state.trial.appeal_cost <= cash[actor.seat] else None
        case "record-book-award":
            return c.RecordBookAward(award + rng.choice([0, 1]))
        case "settle":
            suable = [seat for seat in state.present() if seat != actor.seat and state.can_be_sued(seat)]
            amounts = [None, state.open_space.amount] if state.board else [4_000, 60_000]
            return c.Settle(rng.choice(suable), rng.choice(amounts), rng.choice([None, 1, 2, 6]))
        case "chance" if box:
            sides = [rng.sample([None, *state.present()], 2) for _ in range(rng.randrange(4))]
            payments = tuple(c.Payment(payer=payer, payee=payee, amount=30_000) for payer, payee in sides)
            has_room = sum(len(firm.held) for firm in state.firms) < 10
            return c.DrawChance(payments, rng.choice([None, "Objection"]) if has_room else None, rng.random() < 0.1)
        case "chance":
            return c.DrawChance()
        case "use-card":
            names = [held.name for held in state.firms[actor.seat].held if is_playable(state, actor.seat, held)]
            return c.UseCard(rng.choice([None, *names]))
        case "transfer" if not actor.clerk:
            return c.Transfer(payer=actor.seat, amount=rng.randint(1, min(cash[actor.seat], 100_000)))
        case "transfer" if rng.random() < 0.1 and state.phase != "appeal":
            return c.Transfer(payer=rng.choice(solvent), amount=100_000, or_bankrupt=True)
        case "transfer":
            return c.Transfer(payee=rng.choice(solvent), amount=250_000)
        case "look-up":
            known = [lesson.case for lesson in state.learned.values()] + (["1", "2"] if state.has_book else [])
            unsealed = [label for label in known if not state.trial or label.split(" (")[0] != state.trial.case]
            return c.LookUp(rng.choice(unsealed)) if unsealed else None
        case "correct-firm":
            seat = rng.choice(solvent)
            level = rng.choice([None, "superior" if cash[seat] >= 300_000 else "district"])
            return c.CorrectFirm(seat, level, rng.random() < 0.5)
        case "extend-clock":
            return ExtendClock(5)
    return GAME.rule(name).example


def conserved(state):
    cards = [(level, index) for level, decks in state.decks.items() for index in decks.chance.order]
    cards += [(held.card.level, held.index) for firm in state.firms for held in firm.held if held.card]
    return sum(state.bank.cash) + state.bank.court, sorted(cards)


def scramble(rng, state, seat):
    for decks in state.decks.values():
        decks.cases.key = rng.randbytes(12).hex()
        rng.shuffle(decks.chance.order)
    trial = state.trial
    if trial and seat != state.turn and state.phase != "appeal" and trial.appeal_cost is not None:
        trial.claim, trial.appeal_cost = rng.randrange(10**6), rng.randrange(10**5)


def reveals(before, after, seat):
    """A card is drawn, or an appeal is paid for."""
    if after.tally.appeals > before.tally.appeals or (before.phase, after.phase) == ("verdict", "appeal"):
        return True
    dealt = any(after.decks[level].cases.drawn != decks.cases.drawn for level, decks in before.decks.items())
    return dealt or bool(after.reveals > before.reveals and after.reveal and after.reveal.chance)
