"""A table with teams as a program uses it."""

from tests.support.client import open_table

FIRMS = ("Red", "Blue", "Green", "Gold")


def open_teams(server, firms=3, **options):
    return open_table(server, "blind-justice", FIRMS[:firms], teams=True, **options)


def join(table, name, team=None):
    """That person's phone. `id` is theirs among the firm's members."""
    admission = table.with_token(None).post("seats", name=name, **({} if team is None else {"team": team}))
    phone = table.with_token(admission["token"], admission["seat"])
    phone.id, phone.name = admission["view"]["you"]["member"], name
    return phone


def names_by_firm(view):
    return [[member["name"] for member in seat["members"]] for seat in view["seats"]]
