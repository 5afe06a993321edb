import { cookiesBlocked } from "../api/admissions";
import { ensureClub, home } from "../session/club";
import { clubWords } from "../strings/club";
import { Button } from "../ui/controls";
import { Icon } from "../ui/icons";
import { complaint } from "../ui/messages";
import { Stage } from "../ui/page";
import { Link } from "../ui/router";
import { whileBusy } from "../ui/tap-guard";
import { OpenFile } from "./files";
import { Empty } from "./pieces";
import { DOORS, type Role } from "./place";
import { changeClub, changeOfClub } from "./reading";

const words = clubWords.none;

export const JoinLink = () => (
  <Link to="/club/join" class="button plain">
    <Icon name="people" />
    <span>{clubWords.join.withCode}</span>
  </Link>
);

export const NoCookies = () => <Empty icon="lock" title={words.title} text={words.needsCookies} />;

/** Says why a club has gone from this phone, until that is acknowledged. */
export function ShutOut() {
  if (!home.value?.shut_out) return null;
  return (
    <Empty icon="lock" title={words.shutOutTitle} text={words.shutOut}>
      <Button onClick={() => changeClub("DELETE", "/home/shut-out")}>{words.understood}</Button>
    </Empty>
  );
}

async function start() {
  const reply = await whileBusy(ensureClub());
  complaint.value = reply.ok ? null : reply.problem.detail;
  if (reply.ok) await changeOfClub();
}

function Greeting({ role }: { role: Role }) {
  if (home.value?.shut_out) return <ShutOut />;
  if (role === "reader") return <Empty icon="eye" title={words.notFollowing} text={words.notFollowingAbout} />;
  return (
    <Empty icon="trophy" title={words.title} text={words.about}>
      <Link to="/" class="button primary">
        {words.openTable}
      </Link>
    </Empty>
  );
}

export function NoClub({ role }: { role: Role }) {
  if (cookiesBlocked.value) return <NoCookies />;
  return (
    <Stage>
      <Greeting role={role} />
      <JoinLink />
      {role === "keeper" && (
        <>
          {home.value?.followed && (
            <Link to={DOORS.reader.address} class="button plain">
              <Icon name="eye" />
              <span>{clubWords.followedTitle}</span>
            </Link>
          )}
          <OpenFile />
          <Button icon="plus" onClick={start}>
            {words.start}
          </Button>
          <p class="muted small centred">
            {words.lost} <code translate={false}>{words.recover}</code>
          </p>
        </>
      )}
    </Stage>
  );
}
