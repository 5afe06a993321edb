import { insist, type Reply, undecided } from "../api/client";
import type { GameId } from "../api/types";
import { sendTyped } from "../games/blind-justice/books/outbox";
import { moveBooks, type Shelved, shelve } from "../games/blind-justice/shelf";
import { moveKnownCases } from "../games/doolittle-waite/known-cases";
import { gameIds, games } from "../games/registry";
import { refreshClub } from "../session/club";
import { EVENING_MS, recentTables } from "../session/recent";
import type { Form } from "../setup/contract";
import { same, setsFrom } from "../setup/forms";
import { LESSONS, notMoved, releasedKey } from "../setup/released";
import { addSet, freeSetName } from "../setup/sets";
import { hasUsualSet, noteUsualSet } from "../setup/usual";
import { shelfWords as words } from "../strings/shelf";
import { recall, remember } from "../ui/storage";

const TABLE_LOST = [401, 403, 404];

function noteRefusal(reply: Reply<unknown>) {
  if (!reply.ok && !undecided(reply)) notMoved.value = reply.problem.detail;
}

/** The phone forgets a form only once the club has all of it. Sending one twice makes no second set. */
async function moveForm(game: GameId) {
  const form = recall<Form | null>(releasedKey(game), null);
  if (!form) return;
  const setup = await games[game].loadSetup();
  for (const { name, options, usual } of setsFrom(setup, form)) {
    const reply = await addSet(game, { name: freeSetName(game, name), options }, true);
    if (!reply.ok) return noteRefusal(reply);
    if (usual && !hasUsualSet(game) && !(await noteUsualSet(game, reply.data.id))) return;
  }
  // A tab that still runs the old app may have changed it meanwhile.
  if (same(form, recall(releasedKey(game), null))) remember(releasedKey(game), null);
}

/** What the last game of Blind Justice learned, unless a book was made of it then. */
async function moveLessons() {
  const lessons = recall<{ code: string; book?: string } | null>(LESSONS, null);
  if (!lessons) return;
  const { code, book } = lessons;
  const table = recentTables().find((recent) => recent.code === code);
  if (table?.status === "playing" && Date.now() - table.at < EVENING_MS) return;
  if (!book) {
    const reply = await insist<Shelved>("POST", `/tables/${code}/verdict-book`, { name: words.learnedAt(code) });
    if (reply.ok) await shelve(reply.data);
    else if (!TABLE_LOST.includes(reply.problem.status)) return noteRefusal(reply);
  }
  remember(LESSONS, null);
}

export async function moveEverything() {
  if (!(await refreshClub())) return;
  notMoved.value = null;
  // One that can't be read must not hold up the others.
  for (const game of gameIds) await moveForm(game).catch(() => {});
  await moveBooks();
  await sendTyped();
  await moveLessons();
  await moveKnownCases();
}
