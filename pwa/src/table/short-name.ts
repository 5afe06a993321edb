import type { View } from "../api/types";
import { nameOf } from "../session/store";

const LONGEST = 12;

function shorten(name: string): string {
  const letters = [...name];
  if (letters.length <= LONGEST) return name;
  const start = letters.slice(0, LONGEST + 1).join("");
  // A name of several words loses its last ones. Only a single long word is cut, and never before an accent or a joiner.
  if (start.includes(" ")) return start.slice(0, start.lastIndexOf(" "));
  const [cut] = /^.{1,10}[^\u200d](?![\p{M}\p{Sk}\u200d])/u.exec(name) ?? [];
  return cut ? `${cut}…` : name;
}

/** For a button or a heading, where a long name would crowd out the verb. Two players never get the same one. */
export function shortNameOf(table: View, seat: number | null | undefined): string {
  const name = nameOf(table, seat);
  const short = shorten(name);
  const stem = short.replace(/…$/, "");
  return table.seats.some((other) => other.seat !== seat && other.name.startsWith(stem)) ? name : short;
}
