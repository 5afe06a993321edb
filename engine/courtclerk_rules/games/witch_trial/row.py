"""The witness row: setting it up, adding to it and calling from it."""

from collections.abc import Sequence
from dataclasses import asdict

from courtclerk_rules.game import Context
from courtclerk_rules.games.witch_trial import entries
from courtclerk_rules.games.witch_trial.commands import AddWitness, CallWitness, GiveFavor, KeepWitness, SetRow
from courtclerk_rules.games.witch_trial.options import Options
from courtclerk_rules.games.witch_trial.starter import STARTER_WITNESSES
from courtclerk_rules.games.witch_trial.state import (
    ROW_LENGTH,
    WITNESS_DECK,
    WITNESSES_DRAWN,
    WITNESSES_REMOVED,
    KeyWitness,
    WitchTrial,
)
from courtclerk_rules.games.witch_trial.witnesses import ALL_BIAS, OPENING_WITNESSES_PER_ROLE, Witness
from courtclerk_rules.messages import say
from courtclerk_rules.refusal import Refusal


def start(options: Options, seats: int, first: int, court: Context) -> WitchTrial:
    """The Prosecution opens with the Judge's favor, whoever `first` is."""
    game = WitchTrial(
        seats=seats,
        cards=options.cards,
        bias_names=[name.strip() for name in options.bias_names],
        deck_size=options.deck_size,
        prosecution_deck=options.deck_size,
    )
    if options.cards == "app":
        _deal(game, options.witnesses or STARTER_WITNESSES, court)
    return game


def set_row(game: WitchTrial, row: SetRow, court: Context) -> None:
    accusers = sum(card.role == "accuser" for card in row.witnesses)
    if game.phase == "setup" and accusers != OPENING_WITNESSES_PER_ROLE:
        raise Refusal("opening-row", "The row starts with two Accusers and two Suspects.")
    _lay_out(game, row.witnesses, court)


def add_witness(game: WitchTrial, kept: AddWitness, court: Context) -> None:
    _join_back_of_row(game, kept, court)


def keep_witness(game: WitchTrial, choice: KeepWitness, court: Context) -> None:
    drawn, rest = game.deck[:WITNESSES_DRAWN], game.deck[WITNESSES_DRAWN:]
    kept = drawn.pop(choice.index)
    game.deck, game.other_deck = rest + drawn, []
    _join_back_of_row(game, kept, court)


def call_witness(game: WitchTrial, call: CallWitness, court: Context) -> None:
    put_on_stand(game, game.favor, call.skip, court)


def put_on_stand(game: WitchTrial, caller: int, skip: int, court: Context) -> None:
    pay_to_skip(game, skip, caller)
    witness = game.row[skip]
    game.called, game.phase = witness.id, "examine"
    court.record(entries.WitnessCalled(seat=caller, witness=entries.mention_of(witness), skip=skip))


def give_favor(game: WitchTrial, gift: GiveFavor, court: Context) -> None:
    pass_favor(game, gift.to, court)


def pass_favor(game: WitchTrial, to: int | None, court: Context) -> None:
    if to is None or game.require_seat(to) == game.favor:
        return
    if game.earlier_favor is None:
        game.earlier_favor = game.favor
    game.favor = to
    if game.choosing_in_secret and game.other_deck:
        # Each side draws once, or passing the favor to and fro would be a way to go through the deck.
        game.deck, game.other_deck = game.other_deck, game.deck
        court.record(entries.FavorGiven(to=to, drawn_again=False, same_draw=True))
        return
    if game.choosing_in_secret:
        _shuffle_draw_back(game, court)
    court.record(entries.FavorGiven(to=to, drawn_again=game.choosing_in_secret))


def _shuffle_draw_back(game: WitchTrial, court: Context) -> None:
    """So that the new holder doesn't learn what the old one saw. Cards that went to the bottom stay there."""
    game.other_deck = list(game.deck)
    bottomed = WITNESS_DECK - len(game.deck)
    above = max(len(game.deck) - bottomed, WITNESSES_DRAWN)
    game.deck[:above] = court.chance.shuffled(game.deck[:above])


def pay_to_skip(game: WitchTrial, skip: int, caller: int | None = None) -> None:
    caller = game.favor if caller is None else caller
    held = game.claimed[caller]
    if skip > ROW_LENGTH:
        raise Refusal(
            "skip-too-far", say("The row holds five witnesses, so at most {most} can be skipped.", most=ROW_LENGTH)
        )
    if skip > held:
        lacking = (
            say("Each skip costs a claimed witness. That needs {needed}, and {caller} has {held}.", held=held)
            if held
            else say("Each skip costs a claimed witness. That needs {needed}, and {caller} has none.")
        )
        raise Refusal("cannot-pay-skip", lacking.filled(needed=skip), caller=caller)
    game.claimed[caller] -= skip
    game.tallies[caller].witnesses_skipped += skip


def leave_row_to_table(game: WitchTrial, court: Context) -> None:
    game.row, game.mob = [], list(ALL_BIAS)
    court.record(entries.RowLeftToTable())


def mention(witness: KeyWitness | None) -> dict[str, object] | None:
    """For programs that call `record` with loose data."""
    return None if witness is None else asdict(entries.mention_of(witness))


def _deal(game: WitchTrial, witnesses: Sequence[Witness], court: Context) -> None:
    row: list[Witness] = []
    rest: list[Witness] = []
    for card in _least_met_first(court.chance.shuffled(witnesses), court):
        wanted = sum(dealt.role == card.role for dealt in row) < OPENING_WITNESSES_PER_ROLE
        (row if wanted else rest).append(card)
    # Shuffled again, or the cards passed over for their role would be the likeliest to be removed.
    rest = court.chance.shuffled(rest)
    removed_last = _least_met_first(rest[WITNESSES_REMOVED:] + rest[:WITNESSES_REMOVED], court)
    game.deck = [_tidied(card) for card in removed_last[:-WITNESSES_REMOVED]]
    _lay_out(game, row, court)


def _least_met_first(cards: list[Witness], court: Context) -> list[Witness]:
    if court.times_met is None:
        return cards
    times = court.times_met([_known_as(card) for card in cards])
    return [cards[at] for at in sorted(range(len(cards)), key=times.__getitem__)]


def _known_as(card: Witness) -> str:
    return f"{card.role} {card.status} {_tidied(card).name or card.arrival}"


def _lay_out(game: WitchTrial, cards: Sequence[Witness], court: Context) -> None:
    opening = game.phase == "setup"
    row = [_enter_row(game, card, court) for card in cards]
    court.record(entries.RowSet(witnesses=[entries.mention_of(witness) for witness in row], opening=opening))
    if opening:
        for witness in row:
            _arrive(game, witness, court)
    game.phase = "draw"


def _join_back_of_row(game: WitchTrial, card: Witness, court: Context) -> None:
    witness = _enter_row(game, card, court)
    court.record(entries.WitnessAdded(seat=game.favor, witness=entries.mention_of(witness)))
    _arrive(game, witness, court)
    game.phase = "call"


def _enter_row(game: WitchTrial, card: Witness, court: Context) -> KeyWitness:
    if game.cards == "app":
        court.meetings.append(_known_as(card))
    game.last_id += 1
    game.row.append(KeyWitness(game.last_id, _tidied(card)))
    return game.row[-1]


def _arrive(game: WitchTrial, witness: KeyWitness, court: Context) -> None:
    bias = witness.card.arrival
    if bias is None:
        return
    moved = bias in game.mob
    if moved:
        game.mob.remove(bias)
        witness.bias.append(bias)
    court.record(
        entries.Arrival(witness=entries.mention_of(witness), bias=bias, bias_name=game.bias_names[bias], moved=moved)
    )


def _tidied(card: Witness) -> Witness:
    name, text = ((words or "").strip() or None for words in (card.name, card.text))
    return Witness(card.role, card.status, name, card.arrival, text)
