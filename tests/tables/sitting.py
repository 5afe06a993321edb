"""A game of Blind Justice on a store, with no server and no worker, so that what `submit` does by itself shows."""

from courtclerk_rules.games.blind_justice import GAME, commands
from courtclerk_tables import gameplay, lobby
from courtclerk_tables.submit import Tables


class Sitting:
    def __init__(self, redis):
        self.tables = Tables(redis)
        roster = lobby.blank_roster(GAME, commands.Options(jury_seconds=1))
        done = self.tables.create(roster, lambda change: lobby.open_table(change, ["Ana", "Ben", "Cy"]))
        self.code, self.token = done.table.code, done.token
        self.submit(lambda change: gameplay.start(change, 0))

    def submit(self, action, **how):
        return self.tables.submit(self.code, self.token, action, **how)

    def send(self, name, recall=lambda code: None, **fields):
        rule = GAME.rule(name)
        command = type(rule.example)(**fields)
        return self.submit(lambda change: gameplay.command(change, GAME.id, rule, command, None, None), recall=recall)

    def load(self):
        return self.tables.store.load(self.code)

    def deliberating(self):
        """The jury has one second."""
        self.send("open-case")
        self.send("start-jury")
        return self
