import { effect, signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import { type Reply, request, undecided } from "../api/client";
import { refreshClub } from "../session/club";
import { ask } from "../session/commands";
import { Loading } from "../session/lazy";
import { clubWords as words } from "../strings/club";
import { Button } from "../ui/controls";
import { whileBusy } from "../ui/tap-guard";
import { belongsAs, DOORS, ROLES } from "./place";

/** The last answer for each address, so that a page that was seen before is drawn at once. */
const answers = new Map<string, Reply<unknown>>();
const round = signal(0);

/** Makes everything that is on the screen be read again. */
export function readAgain() {
  round.value++;
}

// What was read in a club goes once the phone has no place there.
effect(() => {
  for (const role of ROLES.filter((each) => !belongsAs(each)))
    for (const path of answers.keys()) if (path.startsWith(DOORS[role].api)) answers.delete(path);
});

addEventListener("online", readAgain);
document.addEventListener("visibilitychange", () => document.hidden || readAgain());

/** What the server says at `path`, or undefined until it has answered. It is also read when `occasion` changes. */
export function useReading<T>(path: string, occasion?: unknown): Reply<T> | undefined {
  const [, redraw] = useState(0);
  useEffect(() => {
    let wanted = true;
    void request<T>("GET", path).then((reply) => {
      if (!wanted || (undecided(reply) && answers.get(path)?.ok)) return;
      if (!reply.ok && reply.problem.status === 401) void refreshClub();
      answers.set(path, reply);
      redraw((count) => count + 1);
    });
    return () => {
      wanted = false;
    };
  }, [path, occasion, round.value]);
  return answers.get(path) as Reply<T> | undefined;
}

/** Asks for a change to the club, and reads it again: a refusal too may mean that the screen was out of date. */
export async function changeClub<T>(method: string, path: string, body?: unknown): Promise<T | undefined> {
  const answer = await ask<T>(method, path, body);
  readAgain();
  void refreshClub();
  return answer;
}

/** For when `mine` or `followed` has come to mean another club, or none. */
export async function changeOfClub() {
  await whileBusy(refreshClub());
  answers.clear();
  readAgain();
}

/** Stands in for what hasn't been read, or couldn't be. */
export function Unread({ reply }: { reply: Reply<unknown> | undefined }) {
  if (!reply || reply.ok) return <Loading />;
  return (
    <div class="loading stack" role="alert">
      <p>{reply.problem.status ? reply.problem.detail : words.noAnswer}</p>
      <Button onClick={readAgain}>{words.tryAgain}</Button>
    </div>
  );
}
