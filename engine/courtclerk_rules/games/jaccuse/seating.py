"""Setting the table, and carrying on when a player leaves it."""

from dataclasses import replace

from courtclerk_rules.game import Context
from courtclerk_rules.games.jaccuse import entries, evidence, rounds
from courtclerk_rules.games.jaccuse.cards import INVESTIGATION_CARDS, PLAYERS, SUSPICION_CARDS, TYPES, EvidenceType
from courtclerk_rules.games.jaccuse.commands import Options
from courtclerk_rules.games.jaccuse.mystery import Mystery, SuspectSheet, check_mystery, require_distinct
from courtclerk_rules.games.jaccuse.original import ORIGINAL
from courtclerk_rules.games.jaccuse.state import Hand, Jaccuse, Secrets, Suspect
from courtclerk_rules.messages import say
from courtclerk_rules.refusal import BadField


def check_options(options: Options, seats: int | None) -> None:
    if options.vote_seconds and options.cards == "box":
        raise BadField("clock-needs-app-cards", "The voting clock plays cards for people, so it needs app cards.")
    if options.mystery:
        check_mystery(options.mystery, seats)
    if options.characters and not _has_sheets(options):
        raise BadField("no-suspects", "With box cards, enter your box's suspects before picking among them.")
    _picked_sheets(options)


def start(options: Options, seats: int, first: int, court: Context) -> Jaccuse:
    mystery = options.mystery or ORIGINAL
    sheets = _hand_out_sheets(options, court) if _has_sheets(options) else None
    game = Jaccuse(
        seats=seats,
        cards=options.cards,
        majority=options.majority,
        vote_seconds=options.vote_seconds,
        own_mystery=options.mystery,
        inspector=first,
        suspects=[Suspect(sheets[seat] if sheets else None) for seat in range(seats)],
        piles={kind: len(mystery.pile(kind)) for kind in TYPES},
        undealt=len(INVESTIGATION_CARDS),
        secrets=_shuffle(mystery, seats, court) if options.cards == "app" else None,
    )
    for seat, suspect in enumerate(game.suspects):
        if suspect.sheet:
            court.record(entries.SuspectSeated(seat=seat, name=suspect.sheet.name, role=suspect.sheet.role))
    rounds.deal_if_hands_are_empty(game, court)
    for kind in TYPES:
        evidence.enter(game, kind, court)
    rounds.open_round(game, court)
    return game


def retire(game: Jaccuse, seat: int, court: Context) -> bool:
    """The circle closes up. Cards still face down are taken back, as they were chosen for another table."""
    if len(game.present()) == PLAYERS[0]:
        return False
    game.retired.append(seat)
    leaver = game.suspects[seat]
    for card in list(leaver.suspected):
        evidence.move(game, card, seat, game.left_of(seat), court)
    leaver.hand_size = 0
    if game.last_round and seat in game.last_round.take_back:
        game.last_round.take_back.remove(seat)
    if secrets := game.secrets:
        secrets.discards += secrets.hands[seat].investigations
        secrets.hands[seat].investigations = []
        secrets.investigation = None
        for hand in secrets.hands:
            hand.vote = None
    if game.phase == "across" and game.last_round:
        # Five have become four, so there is no side left to pick.
        rounds.settle(game, game.last_round, [], court)
        return True
    if game.inspector == seat:
        game.inspector = game.left_of(seat)
    redeal = rounds.deal_if_hands_are_empty(game, court)
    if redeal and game.last_round:
        game.last_round.redeal = redeal
    rounds.start_clock(game, court)
    court.record(entries.RoundRestarted(round=game.round, inspector=game.inspector))
    return True


def _has_sheets(options: Options) -> bool:
    """A table with the box has its own characters, which ours would only contradict."""
    return options.cards == "app" or options.mystery is not None


def _picked_sheets(options: Options) -> list[SuspectSheet]:
    mystery, names = options.mystery or ORIGINAL, options.characters or []
    require_distinct(names, say("picked suspects"))
    sheets = []
    for name in names:
        sheet = mystery.suspect(name)
        if sheet is None:
            known = ", ".join(sheet.name for sheet in mystery.suspects)
            raise BadField(
                "unknown-suspect",
                say("There is no suspect called “{name}”. Pick from: {known}.", name=name, known=known),
            )
        sheets.append(sheet)
    return sheets


def _hand_out_sheets(options: Options, court: Context) -> list[SuspectSheet]:
    mystery, picked = options.mystery or ORIGINAL, _picked_sheets(options)
    drawn = court.chance.shuffled([sheet for sheet in mystery.suspects if sheet not in picked])
    return [_spelled_as_on_the_cards(sheet, mystery) for sheet in picked + drawn]


def _spelled_as_on_the_cards(sheet: SuspectSheet, mystery: Mystery) -> SuspectSheet:
    def name(kind: EvidenceType) -> str:
        card = mystery.card(kind, sheet.exonerated_from(kind))
        return card.name if card else sheet.exonerated_from(kind)

    return replace(sheet, motive=name("motive"), opportunity=name("opportunity"), weapon=name("weapon"))


def _shuffle(mystery: Mystery, seats: int, court: Context) -> Secrets:
    return Secrets(
        piles={kind: court.chance.shuffled(mystery.pile(kind)) for kind in TYPES},
        hands=[Hand([], list(SUSPICION_CARDS)) for _ in range(seats)],
        undealt=court.chance.shuffled(range(len(INVESTIGATION_CARDS))),
    )
