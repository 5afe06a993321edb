import re
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.clubs import club_of, downloaded, keeping, starting
from tests.support.clubs import new_club
from tests.support.server import Server


def landing(link):
    """The server's links name the address of its network, which a test's phones don't use."""
    parts = urlsplit(link)
    return f"{parts.path}#{parts.fragment}"


def shown_link(phone, label):
    return landing(phone.front.get_by_role("textbox", name=label).input_value())


@pytest.mark.long
def test_a_second_phone_merges_its_club_and_is_later_shut_out(server, phones):
    ours, theirs = new_club(server, None), new_club(server, None)
    ours.play("Ana", "Ben")
    theirs.play("ben", "Cy")
    first = keeping(phones(), ours).open("/club")
    first.tap("Name the club")
    first.fill("Club’s name", "<b>Thursday</b> Court")
    first.tap("Save")
    first.sees("<b>Thursday</b> Court")
    first.audit("club")
    first.tap(starting("Phones"), "Add a keeper")
    link = shown_link(first, "Keeper’s link")
    assert first.front.get_by_role("img").evaluate("async (qr) => (await qr.decode(), qr.naturalWidth)") > 0
    first.audit("invitation")

    second = keeping(phones(), theirs).open(link)
    second.sees("keeps a club of its own, with 1 result")
    second.fill("Name this phone (optional)", "Ben’s phone")
    second.audit("join-with-a-club")
    second.tap("Merge the two clubs", "Merge them")
    second.sees("2 games")
    second.sees("3 regulars")
    assert "#" not in second.page.url

    # The used link leaves the first phone's screen by itself.
    first.tap(starting("Ben’s phone"), "Shut this phone out", "Shut it out")
    first.sees("Ben’s phone is shut out")
    second.tap(starting("Results"))
    second.sees("This phone was shut out")
    second.misses("Thursday")
    second.audit("shut-out")
    second.open(link).sees("That code has been used")
    second.tap("Back", "Understood")
    second.sees("No club yet")
    assert ours.get("results")["total"] == 2


@pytest.mark.long
def test_a_reader_types_a_code_reads_and_changes_nothing(server, phones):
    club = new_club(server)
    table = club.play("Ana", "Ben")
    club.add_set("House rules")
    keeper = keeping(phones(), club).open("/club/phones")
    keeper.tap("Add a reader")
    code = keeper.front.locator(".club-code").inner_text()

    reader = phones().open("/club")
    reader.sees("No club yet")
    reader.audit("no-club")
    reader.tap("Join with a code")
    reader.fill("Club code", code[:-1])
    reader.tap("Continue")
    reader.sees("was mistyped")
    reader.fill("Club code", code.lower())
    reader.tap("Continue")
    reader.fill("Name this phone (optional)", "Gran")
    reader.tap("Follow the club")
    keeper.sees("Gran joined")
    reader.sees("House rules")
    reader.audit("followed")
    expect(reader.button(re.compile("^(Phones|Regulars|Rename|Save to a file)"))).to_have_count(0)
    reader.tap(starting("Standings"), starting("Ana wins"))
    expect(reader.front.locator(".button")).to_have_text(["Log this play in BG Stats"])
    assert table.code not in reader.page.content()

    keeper.tap("Close")
    keeper.audit("phones")
    keeper.tap("End all links", starting("Gran"), "Shut this phone out", "Shut it out")
    keeper.sees("Gran is shut out")
    reader.page.reload()
    reader.sees("This phone was shut out")
    reader.open(f"/club/join#{code}").sees("That code has been used")


@pytest.mark.long
def test_the_hosts_link_lets_a_keeper_back_in_who_can_then_delete_the_club(server, phones):
    club = new_club(server, "Lost and Found")
    club.play("Ana", "Ben")
    (link,) = re.findall(r"http\S+", server.run("recover", "--club", "lost and found").stdout)
    own = new_club(server, "Left behind")
    phone = keeping(phones(), own).open(landing(link) + ").")
    phone.tap("Leave mine behind", "Leave it and join")
    phone.sees("1 game")
    assert (club_of(phone, server).get()["name"], own.get()["name"]) == ("Lost and Found", "Left behind")

    phone.tap("Leave or delete", "Delete the club")
    phone.sees("Its 1 result, 2 regulars")
    phone.tap("Delete the club")
    phone.sees("The club is deleted")
    assert club.request("GET").status_code == 404

    phone.open("/club").tap("Start a club now", "Leave or delete", "Leave the club", "Leave the club")
    phone.sees("This is the club's only keeper")


@pytest.mark.long
def test_a_club_saved_to_a_file_opens_on_another_server(server, phones, tmp_path):
    club = new_club(server)
    club.play("Ana", "Ben")
    club.add_book()
    file = tmp_path / "club.json"
    downloaded(keeping(phones(), club).open("/club"), "Save to a file").save_as(file)
    (cut := tmp_path / "cut.json").write_bytes(file.read_bytes()[:-20])

    with Server(tmp_path) as elsewhere:
        phone = phones(at=elsewhere).open("/club")
        picker = phone.page.get_by_label("Open a club’s file")
        picker.set_input_files(cut)
        phone.sees("This club's file is damaged: it has been cut short")
        picker.set_input_files(file)
        phone.sees("Thursday Court")
        phone.sees("1 game")

        moved = club_of(phone, elsewhere)
        moved.play("Ben", "Ana")
        picker.set_input_files(file)
        phone.tap("Add it")
        phone.sees("Added to your club")
        phone.sees("2 games")
        assert [book["name"] for book in moved.get("books")["books"]] == ["Our box"]


def test_a_browser_without_cookies_does_not_use_up_a_keepers_link(server, phones):
    club = new_club(server)
    code = club.invite("keeper")
    phone = phones()
    phone.page.add_init_script("Object.defineProperty(document, 'cookie', { get: () => '', set() {} })")
    phone.open(f"/club/join#{code}").sees("A club needs cookies")
    expect(phone.button("Become a keeper")).to_have_count(0)
    assert club.get("phones")["invitations"] == 1
