import { useEffect, useState } from "preact/hooks";
import { cookiesBlocked } from "../api/admissions";
import { type Reply, request, undecided } from "../api/client";
import type { Schemas } from "../api/types";
import { club, clubSettled, refreshClub } from "../session/club";
import { ask } from "../session/commands";
import { clubWords } from "../strings/club";
import { list } from "../strings/format";
import { askFirst } from "../ui/ask-first";
import { Button, Form, TextField } from "../ui/controls";
import { announce } from "../ui/messages";
import { Actions, Page, Stage, Strip } from "../ui/page";
import { go } from "../ui/router";
import { SaveFile } from "./files";
import { NoCookies } from "./no-club";
import { ClubName, Crest, LONGEST_NAME } from "./pieces";
import { DOORS } from "./place";
import { changeOfClub, Unread } from "./reading";

type InvitedTo = Schemas["InvitedTo"];

const words = clubWords.join;
const OWN_CLUB = {
  merge: { title: words.mergeTitle, text: words.mergeText, yes: words.mergeYes },
  leave: { title: words.leaveTitle, text: words.leaveText, yes: words.leaveYes },
};

/** A chat app may leave a full stop or a bracket on the end of a link, and a whole link may be pasted as a code. */
const codeIn = (text: string) => text.replace(/^.*#/, "").replace(/%[\da-f]{2}|[^a-z\d]/gi, "");

function CodeForm({ tried, onCode }: { tried: string; onCode: (code: string) => void }) {
  const [typed, setTyped] = useState(tried);
  return (
    <Form onSubmit={() => onCode(codeIn(typed))}>
      <TextField code label={words.code} value={typed} onInput={setTyped} maxLength={200} />
      <p class="muted small">{words.hint}</p>
      <Button kind="primary" disabled={!codeIn(typed)}>
        {words.look}
      </Button>
    </Form>
  );
}

function Offer({ code, to, lookAgain }: { code: string; to: InvitedTo; lookAgain: () => void }) {
  const [phone, setPhone] = useState("");
  const own = club.value;
  const join = async (own_club?: keyof typeof OWN_CLUB) => {
    if (own_club && !(await askFirst(OWN_CLUB[own_club]))) return;
    const body = { code, own_club, phone: phone.trim() || undefined };
    const admission = await ask<Schemas["ClubAdmission"]>("POST", "/clubs/join", body);
    // This phone's own club may have changed since the offer was read.
    if (!admission) return lookAgain();
    await changeOfClub();
    go(DOORS[admission.role].address, true);
    if (!to.already) announce(words.welcome[admission.role]);
  };
  return (
    <>
      <Stage>
        <Crest icon="home" label={words.invited[to.role]} title={<ClubName name={to.name} />}>
          <p translate={false}>{list(to.regulars)}</p>
        </Crest>
        <p>{to.already ? words.already : clubWords.phones.can[to.role]}</p>
        {to.replaces && <p>{words.replaces}</p>}
        {to.choice && own && (
          <div class="card stack">
            <p>{words.hasOwn(own.results, own.sets.length, own.books.length)}</p>
            <div class="row roomy">
              <SaveFile label={words.saveOwn} />
              <Button onClick={() => join("leave")}>{words.leaveOwn}</Button>
            </div>
          </div>
        )}
        {!to.already && <TextField label={words.phoneName} value={phone} onInput={setPhone} maxLength={LONGEST_NAME} />}
      </Stage>
      <Actions>
        <Button kind="primary" onClick={() => join(to.choice ? "merge" : undefined)}>
          {to.already ? words.goThere : to.choice ? words.merge : words.as[to.role]}
        </Button>
      </Actions>
    </>
  );
}

/** Opening a link only shows what it is to, so that a chat app's preview of it uses nothing up. */
function Joining() {
  const [asked, setAsked] = useState({ code: codeIn(location.hash) });
  const [answer, setAnswer] = useState<{ code: string; reply: Reply<InvitedTo> }>();
  const { code } = asked;
  useEffect(() => {
    const follow = () => setAsked({ code: codeIn(location.hash) });
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  useEffect(() => {
    let wanted = true;
    const look = async () => {
      await clubSettled();
      const [reply] = await Promise.all([
        request<InvitedTo>("POST", "/clubs/invitation", { body: { code } }),
        refreshClub(),
      ]);
      if (wanted)
        setAnswer((last) => (undecided(reply) && last?.code === code && last.reply.ok ? last : { code, reply }));
    };
    if (code) void look();
    return () => {
      wanted = false;
    };
  }, [asked]);
  const reply = answer?.code === code ? answer.reply : undefined;
  if (reply?.ok) return <Offer code={code} to={reply.data} lookAgain={() => setAsked({ code })} />;
  if (code && !reply) return <Unread reply={undefined} />;
  return (
    <>
      {reply && <Strip warning text={reply.problem.status ? reply.problem.detail : clubWords.noAnswer} />}
      <Stage>
        <CodeForm key={code} tried={code} onCode={(typed) => setAsked({ code: typed })} />
      </Stage>
    </>
  );
}

/** Where an invitation's link lands, and `courtclerk recover`'s. */
export const Join = () => (
  <Page title={words.title} back="/club">
    {cookiesBlocked.value ? <NoCookies /> : <Joining />}
  </Page>
);
