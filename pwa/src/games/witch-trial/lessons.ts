import { can } from "../../session/commands";
import { primer, tips } from "../../strings/witch-trial-lessons";
import type { Lessons } from "../../table/contract";
import { playsHere } from "../../table/holder";
import { showsGuide } from "./guide";

export const lessons: Lessons<"witch-trial", keyof typeof tips> = {
  primer: () => ({ aim: [primer.aim], turn: [primer.calling, primer.swaying], end: [primer.end] }),
  decisions: (table) => {
    const { phase, row, favor, winner } = table.state;
    if (showsGuide(table)) return [];
    if (!row.length) return [can(table, "record-witness") && "record"];
    if (phase === "examine") return [can(table, "end-examination") && "examine"];
    return [phase !== "setup" && playsHere(table, winner ?? favor) && phase];
  },
  tips,
};
