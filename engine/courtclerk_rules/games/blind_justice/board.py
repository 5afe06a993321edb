"""Playing on the app's board: the die moves the pawn, and the space that it lands on opens by itself."""

from dataclasses import replace

from courtclerk_rules.game import Actor, Context
from courtclerk_rules.games.blind_justice import chance_cards, entries, moves, trials, turns
from courtclerk_rules.games.blind_justice.commands import Advance, DrawChance, OpenCase, Recess, RollDie, Settle
from courtclerk_rules.games.blind_justice.layout import LEADS_TO, RECESS, RINGS, Space
from courtclerk_rules.games.blind_justice.state import BlindJustice, Board, PawnMove
from courtclerk_rules.messages import Money, say
from courtclerk_rules.refusal import BadField, Refusal, ensure


def roll_die(game: BlindJustice, roll: RollDie, court: Context) -> None:
    if game.board is None:
        moves.roll_die(game, roll, court)
        return
    seat = turns.take_turn(game, court)
    firm, die = game.firms[seat], court.chance.d6()
    ring, start = RINGS[firm.deck_level], firm.space
    firm.space = (start + die) % len(ring)
    firm.on_recess = firm.demoted = False
    space = ring[firm.space]
    game.board.last_move = PawnMove(game.turn_number, seat, die, firm.deck_level, start, firm.space)
    court.record(entries.DieRolled(seat=seat, die=die))
    court.record(entries.Landed(seat=seat, level=firm.level, space=firm.space, on=space.kind, amount=space.amount))
    _open(game, game.board, space, court)
    if game.reveal is None:
        game.new_reveal(seat).die = die


def _open(game: BlindJustice, board: Board, space: Space, court: Context) -> None:
    if space.kind == "jury":
        trials.open_case(game, OpenCase(), court)
    elif space.kind == "recess":
        moves.recess(game, Recess(), court)
    elif space.kind == "chance" and game.cards == "app":
        chance_cards.draw_chance(game, DrawChance(), court)
    elif space.kind == "settlement" and not _has_a_defendant(game):
        court.record(entries.NobodyToSue(seat=game.turn))
        turns.pass_turn(game, court)
    else:
        board.open_space = space


def _has_a_defendant(game: BlindJustice) -> bool:
    return any(game.can_be_sued(rival) for rival in game.jurors())


def settle(game: BlindJustice, suit: Settle, court: Context) -> None:
    if marked := game.open_space and game.open_space.amount:
        if suit.amount not in (None, marked):
            raise BadField("other-amount", say("This Settlement space is marked {amount}.", amount=Money(marked)))
        suit = replace(suit, amount=marked)
    moves.settle(game, suit, court)


def advance(game: BlindJustice, order: Advance, court: Context) -> None:
    firm = game.firms[court.seat]
    if game.board and firm.level == "district":
        firm.space = LEADS_TO[firm.space]
    moves.advance(game, order, court)


def on_an_arrow(game: BlindJustice, seat: int) -> bool:
    firm = game.firms[seat]
    return RINGS[firm.deck_level][firm.space].arrow


def objection(game: BlindJustice, command: str, actor: Actor) -> Refusal | None:
    """Why the board forbids a move that the rulebook's own conditions allow."""
    if command == "correct-firm":
        return Refusal("app-board", "The app moves the pawns at this table. Undo a move that was wrong.")
    if space := game.open_space:
        # Its last possible defendant may have gone bankrupt or gone home since the pawn landed.
        answer = "chance" if space.kind == "chance" else "settle" if _has_a_defendant(game) else "end-turn"
        if (command, actor.seat) == (answer, game.turn):
            return None
        return Refusal("space-open", "{firm} has to finish with the space that it landed on.", firm=game.turn)
    if command == "advance" and not on_an_arrow(game, actor.seat):
        return Refusal("not-on-an-arrow", "{firm} must first end a move on an entrance arrow.", firm=actor.seat)
    if command in ("roll-die", "advance", "re-enter"):
        return None
    return Refusal("app-board", "This table plays on the app's board. Roll the die, and the space opens by itself.")


def check(game: BlindJustice) -> None:
    if game.board is None:
        return
    ensure(game.trials_each is None, "a short game has no board")
    ensure(game.open_space is None or game.phase == "move", "a space is open only between trials")
    if space := game.open_space:
        ensure(space.kind != "jury" and any(space in ring for ring in RINGS.values()), "the open space is the board's")
    for firm in game.firms:
        ensure(0 <= firm.space < len(RINGS[firm.deck_level]), "every pawn is on the board")
        ensure(not firm.on_recess or (firm.level, firm.space) == ("district", RECESS), "Recess is one space")
    if move := game.board.last_move:
        on_ring = all(0 <= place < len(RINGS[move.level]) for place in (move.start, move.end))
        ensure(on_ring and 0 <= move.seat < game.seats and 1 <= move.die <= 6, "the last move was on the board")
