import { can } from "../../session/commands";
import { primer, tips } from "../../strings/jaccuse-lessons";
import type { Lessons } from "../../table/contract";
import { playsHere } from "../../table/holder";

export const lessons: Lessons<"jaccuse", keyof typeof tips> = {
  primer: () => ({ aim: [primer.aim], turn: [primer.choosing, primer.outcome], end: [primer.end] }),
  decisions: (table) => {
    const { phase, inspector } = table.state;
    if (phase === "across") return [playsHere(table, inspector) && "across"];
    // With box cards the table waits for the record alone, while everyone chooses a real card.
    const choosers = table.options.cards === "app" ? table.waiting : [...table.state.voters, inspector];
    const here = choosers.filter((seat) => playsHere(table, seat));
    return [
      can(table, "resolve-round") && "record",
      ...here.map((seat) => (seat === inspector ? "investigate" : "vote")),
    ];
  },
  tips,
};
