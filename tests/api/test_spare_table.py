"""The copy of a table that is decoded ahead of its next command."""

from courtclerk_api.hub import Room
from tests.tables.sitting import Sitting


def test_a_spare_serves_one_command_and_only_while_it_is_current(redis):
    table = Sitting(redis)
    room = Room(table.load(), 0)
    room.make_spare()
    spare = room.spare
    assert room.take_copy() is spare
    spare.state.bank.cash[0] = 0
    assert (room.take_copy().state.bank.cash[0], room.table.state.bank.cash[0]) == (50_000, 50_000)

    room.make_spare()
    room.table = table.send("transfer", payee=0, amount=1).table
    assert room.take_copy().state.bank.cash[0] == 50_001
