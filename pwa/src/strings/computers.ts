import { sentences } from "./format";

type Level = "easy" | "sharp";
type Sentence = (data: Record<string, unknown>) => string;

/** What any screen may need to say of a computer player. */
export const computerWords = sentences({
  tag: "Computer",
  kinds: { easy: "Easy computer", sharp: "Sharp computer" },
  marked: (name: string, level: Level) => (level === "easy" ? `${name} (easy computer)` : `${name} (sharp computer)`),
  add: "Add a computer",
  practise: "Practise",
  practiseBlurb: "Play alone, against computers",
  reasons: "What the computers were thinking",
  waitForYou: "The computers are waiting for your word.",
  waitForClerk: "The computers are waiting for the Clerk.",
  carryOn: "Carry on",
});

export const computerEntries: Record<string, Sentence> = {
  "computer-seated": ({ name, level }) =>
    level === "easy" ? `An easy computer plays as ${name}` : `A sharp computer plays as ${name}`,
  "computer-unseated": ({ name }) => `The Clerk takes ${name}’s seat back from the computer`,
  "computer-failed": ({ name }) => `The computer couldn’t find a move for ${name}, so the Clerk now plays that seat`,
  "computers-resumed": () => "The computers carry on",
};

/** A name for running text and for results, where no avatar shows that it is a computer’s. */
export const markedName = ({ name, computer }: { name: string; computer?: Level | null }) =>
  computer ? computerWords.marked(name, computer) : name;
