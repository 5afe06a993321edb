from tests.support.client import checked
from tests.support.clubs import App


def test_a_phones_first_table_makes_a_club_that_has_the_game_next_week(server):
    phone = App(server)
    assert phone.home() == {"club": None, "followed": None, "shut_out": False}
    clerk = phone.start(jury_seconds=45)
    clerk.send("transfer", payer=None, payee=1, amount=5000)
    clerk.post("finish")

    club = phone.home()["club"]
    assert club["results"] == 1
    assert {regular["name"] for regular in club["regulars"]} == {"Ana", "Ben", "Cy"}
    (setup,) = club["setups"]
    assert (setup["players"], setup["options"]["jury_seconds"]) == (["Ana", "Ben", "Cy"], 45)
    assert [player["won"] for player in phone.results()[0]["players"]] == [False, True, False]
    assert phone.standings()["standings"][0]["name"] == "Ben"

    again = phone.post(f"/tables/{clerk.code}/again", changes={"minutes": 90})
    assert (again["view"]["options"]["jury_seconds"], again["view"]["options"]["minutes"]) == (45, 90)
    phone.post(f"/tables/{again['code']}/start")
    phone.post(f"/tables/{again['code']}/finish")
    phone.add_set()
    phone.add_book()

    elsewhere = App(server)
    checked(elsewhere.request("POST", "/clubs/import", data=phone.request("GET", "export").content))
    moved = elsewhere.home()["club"]
    assert (moved["results"], len(moved["sets"]), len(moved["books"])) == (2, 1, 1)
