import { insist } from "../api/client";
import type { Schemas } from "../api/types";
import { games } from "../games/registry";
import { club, clubSettled, refreshClub } from "../session/club";
import { optionsOf } from "../setup/forms";
import { openClubTable } from "../setup/opening";
import { readSets } from "../setup/sets";
import { hasUsualSet, usualForm } from "../setup/usual";
import { shelfWords as words } from "../strings/shelf";
import { t } from "../strings/shell";
import { complaint } from "../ui/messages";
import { go } from "../ui/router";

/** Opens a table with the people and the set-up of the club's last game. */
export async function openLastGameAgain() {
  const last = club.peek()?.setups[0];
  if (!last) return;
  const { game, players } = last;
  const [setup, sets] = await Promise.all([games[game].loadSetup(), hasUsualSet(game) ? readSets(game) : []]);
  const table = await openClubTable(game, players, optionsOf(setup, usualForm(game, setup, sets ?? [])));
  if (table) go(`/t/${table.code}`);
}

const MOST_BYTES = 32 * 1024 * 1024;

/** What a file that the server can't open as a table seems to be, in a sentence. */
async function whatIsWrong(file: File): Promise<string> {
  const text = await file.text();
  if (/"kind":\s*"courtclerk-club"/.test(text)) return words.looksLikeClub(file.name);
  if (/"kind":\s*"courtclerk-table"/.test(text)) return words.damagedTable(file.name);
  return /\.(csv|tsv|txt|xls.?|ods)$/i.test(file.name) ? words.looksLikeBook(file.name) : words.notATable(file.name);
}

/** Refusals of the file itself, whose own words are for programmers. */
const aboutTheFile = ({ status, code }: { status: number; code: string }) =>
  [400, 415, 422].includes(status) && code !== "newer-format";

export async function openSavedTable(file: File) {
  complaint.value = file.size > MOST_BYTES ? t.tooLarge : null;
  if (complaint.value) return;
  await clubSettled();
  const reply = await insist<Schemas["Admission"]>("POST", "/tables/import?club=mine", file);
  if (!reply.ok) {
    complaint.value = aboutTheFile(reply.problem) ? await whatIsWrong(file) : reply.problem.detail;
    return;
  }
  void refreshClub();
  go(`/t/${reply.data.code}`);
}
