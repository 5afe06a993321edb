import { plural, t } from "@lingui/core/macro";
import type { Wording } from "../api/types";

type Level = "easy" | "sharp";
type Kinds = "computer-seated" | "computer-unseated" | "computer-failed" | "computers-resumed";

/** What any screen may need to say of a computer player. */
export const computerWords = {
  tag: t`Computer`,
  kinds: { easy: t`Easy computer`, sharp: t`Sharp computer` },
  marked: (name: string, level: Level) => (level === "easy" ? t`${name} (easy computer)` : t`${name} (sharp computer)`),
  add: t`Add a computer`,
  practise: t`Practise`,
  practiseBlurb: t`Play alone, against computers`,
  reasons: t`What the computers were thinking`,
  waitForYou: t`The computers are waiting for your word.`,
  waitForClerk: t`The computers are waiting for the Clerk.`,
  carryOn: t`Carry on`,
  gamesWith: (games: number) => plural(games, { one: "# game with computers", other: "# games with computers" }),
};

export const computerEntries: Wording<Kinds | "computer-said" | "computer-reasoned"> = {
  "computer-seated": ({ name, level }) =>
    level === "easy" ? t`An easy computer plays as ${name}` : t`A sharp computer plays as ${name}`,
  "computer-unseated": ({ name }) => t`The Clerk takes ${name}’s seat back from the computer`,
  "computer-failed": ({ name }) => t`The computer couldn’t find a move for ${name}, so the Clerk now plays that seat`,
  "computers-resumed": () => t`The computers carry on`,
  // These have places of their own on the screens.
  "computer-said": () => null,
  "computer-reasoned": () => null,
};

/** A name for running text and for results, where no avatar shows that it is a computer’s. */
export const markedName = ({ name, computer }: { name: string; computer?: Level | null }) =>
  computer ? computerWords.marked(name, computer) : name;
