import { useEffect } from "preact/hooks";
import type { Schemas } from "../api/types";
import { CLUB } from "../session/club";
import { clubWords } from "../strings/club";
import { announce } from "../ui/messages";
import { ShareLink } from "../ui/share-link";
import { closeSheet, openSheet } from "../ui/sheet";
import type { Role } from "./place";
import { changeClub, readAgain, useReading } from "./reading";

type Phone = Schemas["ClubPhone"];

const words = clubWords.phones;
const LOOK_EVERY_MS = 3000;

export const PHONES = `${CLUB}/phones`;

export const nameOfPhone = ({ name }: Phone) => name ?? words.unnamed;

function Invitation({ made: { role, code, url, qr }, before }: { made: Schemas["ClubInvitation"]; before: Phone[] }) {
  const reply = useReading<Schemas["ClubPhones"]>(PHONES);
  const isNew = (phone: Phone) => phone.role === role && !before.some(({ id }) => id === phone.id);
  const joined = reply?.ok ? reply.data.phones.filter(isNew).map(nameOfPhone) : [];
  useEffect(() => {
    const timer = setInterval(() => document.hidden || readAgain(), LOOK_EVERY_MS);
    return () => clearInterval(timer);
  }, []);
  useEffect(() => {
    // A keeper's link works once, so there is nothing more to show.
    if (role !== "keeper" || !joined.length) return;
    closeSheet();
    announce(words.joined(joined));
  }, [joined.length]);
  return (
    <>
      <p class="small">
        {words.lasts[role]} {words.can[role]}
      </p>
      <ShareLink label={words.link[role]} url={url} qr={qr} />
      <p class="muted small centred">{words.orType}</p>
      <p class="code club-code centred" translate={false}>
        {code.match(/.{1,4}/g)?.join(" ")}
      </p>
      <p class="good centred" role="status">
        {joined.length > 0 && words.joined(joined)}
      </p>
    </>
  );
}

/** Shows a new link that adds a phone. `before` are the phones that the club has already. */
export async function invite(role: Role, before: Phone[]) {
  const made = await changeClub<Schemas["ClubInvitation"]>("POST", `${CLUB}/invitations`, { role });
  if (made) openSheet(words.add[role], <Invitation made={made} before={before} />, { tall: true });
}
