"""The phones that keep or read a club, and the invitations that add them."""

import secrets
from hashlib import blake2b

from courtclerk_clubs.records import DAY_MS, MAX_INVITATIONS, MAX_PHONES, Invitation, Phone, Role, new_id, tidy_name
from courtclerk_clubs.visit import Visit
from courtclerk_rules.messages import say
from courtclerk_rules.refusal import Missing, Refusal
from courtclerk_tables import club_keys, codes

TOKEN_PREFIX = "club."
CODE_LENGTH = 12
LASTS_MS: dict[Role, int] = {"keeper": DAY_MS, "reader": 7 * DAY_MS}
SHUT_OUT = "shut-out"
"""Stands for the club's id in the pass of a phone that was shut out, so that the phone can be told why."""
_SHUT_OUT_MS = 400 * DAY_MS


def token_from(secret: str) -> str:
    return TOKEN_PREFIX + secret


def derived(visit: Visit, purpose: bytes, request_identity: str | None) -> bytes:
    """A request with an idempotency key can be given the same secret again, though only its hash is stored."""
    source = (request_identity or secrets.token_hex(24)).encode()
    return blake2b(source, key=visit.club.seed, person=purpose, digest_size=22).digest()


def code_from(secret: bytes) -> str:
    number, base = int.from_bytes(secret), len(codes.ALPHABET)
    return "".join(codes.ALPHABET[number // base**place % base] for place in range(CODE_LENGTH))


def admit(visit: Visit, token: str, role: Role, name: str | None) -> None:
    phones = visit.club.phones
    if len(phones) >= MAX_PHONES:
        raise Refusal(
            "too-many-phones", say("A club takes at most {most} phones. A keeper can remove some.", most=MAX_PHONES)
        )
    name = tidy_name(name, "phone") if name else None
    phones[codes.digest(token)] = Phone(new_id(), role, name, visit.now_ms, visit.now_ms)
    visit.writes.append(("SET", club_keys.pass_for(codes.digest(token)), visit.club.id))


def invite(visit: Visit, code: str, role: Role, issuer: Phone | None) -> int:
    """Returns when the invitation ends. Past the limit, the oldest gives way."""
    club, digest = visit.club, codes.digest(code)
    live = [entry for entry in club.invitations.items() if entry[1].expires_ms > visit.now_ms]
    invitation = Invitation(role, issuer.id if issuer else None, visit.now_ms + LASTS_MS[role])
    club.invitations = dict([*live, (digest, invitation)][-MAX_INVITATIONS:])
    visit.writes.append(("SET", club_keys.pass_for(digest), club.id, "PX", LASTS_MS[role]))
    return invitation.expires_ms


def withdraw_invitations(visit: Visit) -> None:
    visit.keeper()
    visit.club.invitations = {}


def no_such_invitation() -> Missing:
    return Missing("no-such-invitation", "That code has been used, has run out or was mistyped. Ask for a new one.")


def invitation_for(visit: Visit, code: str) -> Invitation:
    invitation = visit.club.invitations.get(codes.digest(code))
    if invitation is None or invitation.expires_ms <= visit.now_ms:
        raise no_such_invitation()
    return invitation


def use_invitation(visit: Visit, code: str) -> Role:
    """A keeper's works once. A reader's can be shown to a whole class."""
    role = invitation_for(visit, code).role
    if role == "keeper":
        del visit.club.invitations[codes.digest(code)]
    return role


def rename(visit: Visit, phone_id: str, name: str) -> None:
    visit.club.phones[_own_or_kept(visit, phone_id)].name = tidy_name(name, "phone")


def remove(visit: Visit, phone_id: str) -> None:
    """Shuts another phone out, or lets this one leave."""
    club, digest = visit.club, _own_or_kept(visit, phone_id)
    leaving, phone = visit.member().id == phone_id, club.phones.pop(digest)
    if not any(other.role == "keeper" for other in club.phones.values()):
        raise Refusal("last-keeper", "This is the club's only keeper. Add another phone first, or delete the club.")
    # Whoever has the phone could have made an invitation to come back with.
    club.invitations = {code: made for code, made in club.invitations.items() if made.issuer != phone.id}
    key = club_keys.pass_for(digest)
    visit.writes.append(("DEL", key) if leaving else ("SET", key, SHUT_OUT, "PX", _SHUT_OUT_MS))


def _own_or_kept(visit: Visit, phone_id: str) -> str:
    if visit.member().id != phone_id:
        visit.keeper()
    for digest, phone in visit.club.phones.items():
        if phone.id == phone_id:
            return digest
    raise Missing("no-such-phone", "That phone isn't one of the club's.")


def note_seen(visit: Visit) -> None:
    """At most once a day, so that a lost phone can be told from the others. A conflict leaves it for next time."""
    if (phone := visit.phone) and visit.now_ms - phone.seen_ms >= DAY_MS:
        phone.seen_ms = visit.now_ms
        visit.commit()
