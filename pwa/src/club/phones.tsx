import { Fragment } from "preact";
import type { Schemas } from "../api/types";
import { clubWords } from "../strings/club";
import { askFirst } from "../ui/ask-first";
import { Button } from "../ui/controls";
import { Icon } from "../ui/icons";
import { announce } from "../ui/messages";
import { Actions, Stage } from "../ui/page";
import { closeAfter, openSheet } from "../ui/sheet";
import { invite, nameOfPhone, PHONES } from "./invitation";
import { ClubFrame, Line, Name, Renaming } from "./pieces";
import { type Place, ROLES } from "./place";
import { changeClub, Unread, useReading } from "./reading";

type Phone = Schemas["ClubPhone"];

const words = clubWords.phones;

function PhoneSheet({ phone, own, openLinks }: { phone: Phone; own: boolean; openLinks: number }) {
  const path = `${PHONES}/${phone.id}`;
  const shutOut = async () => {
    const name = nameOfPhone(phone);
    const text = phone.role === "reader" && openLinks ? `${words.shutOutText} ${words.couldReturn}` : words.shutOutText;
    if (!(await askFirst({ title: words.shutOutTitle(name), text, yes: words.shutOutYes }))) return;
    if ((await closeAfter(changeClub("DELETE", path))) !== undefined) announce(words.wasShutOut(name));
  };
  return (
    <>
      <p class="muted small">
        {clubWords.roles[phone.role]} · {words.seen(phone.joined_ms, phone.seen_ms)}
      </p>
      <Renaming path={path} label={words.name} name={phone.name} />
      {!own && (
        <Button kind="danger" icon="lock" onClick={shutOut}>
          {words.shutOut}
        </Button>
      )}
    </>
  );
}

function PhoneLine(props: { phone: Phone; own: boolean; openLinks: number }) {
  const { phone, own } = props;
  return (
    <Line onClick={() => openSheet(nameOfPhone(phone), <PhoneSheet {...props} />)}>
      <Icon name={phone.role === "keeper" ? "phone" : "eye"} />
      <span class="club-words">
        <b>
          <Name>{nameOfPhone(phone)}</Name> {own && <span class="tag brass">{words.thisOne}</span>}
        </b>
        <small class="muted">{words.seen(phone.joined_ms, phone.seen_ms)}</small>
      </span>
      <Icon name="next" />
    </Line>
  );
}

function PhoneList({ place, phones, invitations }: Schemas["ClubPhones"] & { place: Place }) {
  const endLinks = async () => {
    if ((await changeClub("DELETE", `${place.api}/invitations`)) !== undefined) announce(words.linksEnded);
  };
  return (
    <>
      <Stage>
        {ROLES.map((role) => (
          <Fragment key={role}>
            <h2 class="label">{words.groups[role]}</h2>
            <ul class="club-list">
              {phones
                .filter((phone) => phone.role === role)
                .map((phone) => (
                  <PhoneLine key={phone.id} phone={phone} own={phone.id === place.view.phone} openLinks={invitations} />
                ))}
            </ul>
          </Fragment>
        ))}
        {!phones.some(({ role }) => role === "reader") && <p class="muted small">{words.noReaders}</p>}
        {invitations > 0 && (
          <div class="card spread">
            <p class="small">{words.openLinks(invitations)}</p>
            <Button onClick={endLinks}>{words.endLinks}</Button>
          </div>
        )}
      </Stage>
      <Actions>
        <div class="row">
          {ROLES.map((role) => (
            <Button key={role} kind={role === "keeper" ? "primary" : "plain"} onClick={() => invite(role, phones)}>
              {words.add[role]}
            </Button>
          ))}
        </div>
      </Actions>
    </>
  );
}

export function Phones({ place }: { place: Place }) {
  const reply = useReading<Schemas["ClubPhones"]>(PHONES);
  return (
    <ClubFrame place={place} title={words.title}>
      {reply?.ok ? <PhoneList place={place} {...reply.data} /> : <Unread reply={reply} />}
    </ClubFrame>
  );
}
