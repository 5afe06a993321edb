"""The game from start to finish: its set-up, its commands in the rulebook's order, and its invariants."""

from typing import Any

from courtclerk_rules.bank import COURT, Bank
from courtclerk_rules.casebook import LEVELS, STARTER_ID
from courtclerk_rules.clock import Clock
from courtclerk_rules.clock_rules import CLOCK_RULES
from courtclerk_rules.game import Context, Question, Rule
from courtclerk_rules.games.blind_justice import (
    board,
    book,
    chance_cards,
    commands,
    entries,
    money,
    moves,
    teams,
    trials,
    turns,
    ways,
)
from courtclerk_rules.games.blind_justice.decks import CaseDeck, ChanceDeck, CourtDecks
from courtclerk_rules.games.blind_justice.state import STAKE, SUPERIOR_MINIMUM, BlindJustice, Firm, Tally
from courtclerk_rules.refusal import Refusal, ensure

_BY_THE_RULEBOOK: tuple[Rule[BlindJustice, Any], ...] = (
    Rule("open-case", commands.OpenCase("41"), trials.open_case, turns.may_move),
    Rule("start-jury", commands.StartJury(), trials.start_jury, trials.attorney_during("pleading")),
    Rule("pass-case", teams.PassCase(), teams.pass_case, teams.may_pass_case, timing="aside"),
    Rule("tender", commands.Tender(40_000), trials.tender, trials.may_tender, timing="together"),
    Rule("record-award", commands.RecordAward(40_000), trials.record_award, trials.may_record_award, clerk_only=True),
    Rule("accept-verdict", commands.AcceptVerdict(), trials.accept_verdict, trials.attorney_during("verdict")),
    Rule("name-case", commands.NameCase("41"), trials.name_case, trials.may_name_case, timing="aside"),
    Rule(
        "appeal",
        commands.Appeal(5_000, "41"),
        trials.appeal,
        trials.attorney_during("verdict"),
        private=True,
        hand_allows=trials.can_afford_appeal,
    ),
    Rule(
        "record-book-award",
        commands.RecordBookAward(85_000),
        trials.record_book_award,
        trials.attorney_during("appeal"),
    ),
    Rule("confirm-case", commands.ConfirmCase(), trials.confirm_case, trials.may_confirm_case),
    Rule("settle", commands.Settle(1, 4_000, 4), board.settle, moves.may_settle),
    Rule(
        "chance",
        commands.DrawChance((commands.Payment(payee=0, amount=10_000),)),
        chance_cards.draw_chance,
        turns.may_move,
    ),
    Rule("use-card", commands.UseCard(), chance_cards.use_card, chance_cards.may_use_card, timing="aside"),
    Rule("recess", commands.Recess(), moves.recess, turns.may_move),
    Rule("re-enter", commands.ReEnter(), moves.re_enter, moves.may_re_enter),
    Rule("advance", commands.Advance(), board.advance, moves.may_advance),
    Rule("end-turn", commands.EndTurn(), moves.end_turn, turns.may_move),
    Rule("transfer", commands.Transfer(payee=0, amount=16_000), money.transfer, money.may_transfer, timing="aside"),
    Rule("look-up", commands.LookUp("41"), book.look_up, book.may_look_up, timing="aside"),
    Rule("roll-die", commands.RollDie(), board.roll_die, turns.may_move, timing="aside"),
    Rule(
        "correct-firm",
        commands.CorrectFirm(0, on_recess=False),
        moves.correct_firm,
        moves.may_correct,
        clerk_only=True,
        timing="aside",
    ),
    *map(trials.also_for_the_attorney, CLOCK_RULES),
)
RULES = tuple(map(ways.limited, _BY_THE_RULEBOOK))


def book_id(options: commands.Options) -> str | None:
    return options.verdict_book or (STARTER_ID if options.cards == "app" else None)


def start(options: commands.Options, seats: int, first: int, court: Context) -> BlindJustice:
    game = BlindJustice(
        seats=seats,
        cards=options.cards,
        period=Clock.started(court.now_ms, options.minutes * 60) if options.minutes else None,
        jury_seconds=options.jury_seconds,
        has_book=options.cards == "app" or court.book is not None,
        bank=Bank([0] * seats),
        firms=[Firm() for _ in range(seats)],
        tally=Tally(tenders=[0] * seats, tendered=[0] * seats),
        turn=first,
        decks=_shuffle_decks(court) if options.cards == "app" else {},
        teams=(court.teams or [[] for _ in range(seats)]) if options.teams else None,
    )
    ways.set_up(game, options)
    for seat in range(seats):
        money.pay(game, COURT, seat, STAKE, "stake", court)
    court.record(entries.FirstTurn(seat=first))
    return game


def _shuffle_decks(court: Context) -> dict[str, CourtDecks]:
    decks: dict[str, CourtDecks] = {}
    for level in LEVELS:
        cases = book.dealing_book(court).deck_size(level)
        if not cases:
            raise Refusal(
                "book-not-dealable",
                "The app can deal only cases that have an appeal cost and a title or facts, and this Verdict Book "
                "has none. Set a default Appeal Cost, play it with the box's cards, or choose the starter book.",
            )
        decks[level] = CourtDecks(
            CaseDeck.shuffled(cases, court.chance),
            ChanceDeck.shuffled(len(book.chance_cards(level, court)), court.chance),
        )
        book.put_unmet_cases_first(decks[level].cases, level, court)
    return decks


def question(game: BlindJustice) -> Question:
    key = (game.turn_number, game.phase, game.open_space)
    if game.phase != "deliberating":
        return Question(key, (game.turn,))
    jurors = game.jurors()
    # A jury that has all spoken but disagrees is still being waited for, all of it.
    return Question(key, tuple([juror for juror in jurors if not teams.has_answered(game, juror)] or jurors), "jury")


def finish(game: BlindJustice, court: Context) -> None:
    turns.end_on_cash(game, "ended-early", court)


def retire(game: BlindJustice, seat: int, court: Context) -> bool:
    if len(game.present()) <= 2:
        return False
    court.record(entries.FirmClosed(seat=seat, cash=game.bank.cash[seat]))
    if seat == game.turn:
        turns.drop_case(game, court)
    money.surrender(game, seat, COURT, "firm-closed", court)
    game.retired.append(seat)
    if seat == game.turn and game.time_up:
        turns.most_cash_wins(game, "time-up")
    elif seat == game.turn:
        turns.turn_clockwise(game)
    elif game.phase == "deliberating":
        game.open_trial().tenders[seat] = None
        trials.close_if_unanimous(game, court)
    return True


def check(game: BlindJustice) -> None:
    game.bank.check()
    teams.check(game)
    per_seat = {len(game.firms), len(game.bank.cash), len(game.tally.tenders), len(game.tally.tendered)}
    ensure(per_seat == {game.seats}, "every seat has a firm")
    ensure(game.turn in game.present(), "the turn is with a firm that is playing")
    ways.check(game)
    ensure((game.trial is None) == (game.phase == "move"), "a trial is open in every phase but the move")
    ensure(game.clock is None or game.phase == "deliberating", "only a jury is timed")
    if trial := game.trial:
        ensure(len(trial.tenders) == game.seats and trial.tenders[game.turn] is None, "the attorney is no juror")
        ensure((trial.award is None) == (game.phase in ("pleading", "deliberating")), "a verdict has an award")
    for firm, cash in zip(game.firms, game.bank.cash, strict=True):
        ensure(firm.level == "district" or cash >= SUPERIOR_MINIMUM, "a Superior firm has $300,000")
        ensure(not firm.bankrupt or not (cash or firm.held or firm.on_recess), "a bankrupt firm has nothing")
    ensure(set(game.decks) == (set(LEVELS) if game.cards == "app" else set()), "only app cards have decks")
    for level, decks in game.decks.items():
        held = [held.index for firm in game.firms for held in firm.held if held.card and held.card.level == level]
        cards = [*decks.chance.order, *held]
        ensure(len(cards) == decks.chance.size and set(cards) == set(range(len(cards))), "Chance cards are conserved")
        ensure(decks.cases.size > 0, "a Case deck has cards")
        moved = {position for position in decks.cases.forward if 0 <= position < decks.cases.size}
        ensure(len(moved) == len(decks.cases.forward), "each case is in its deck once")
