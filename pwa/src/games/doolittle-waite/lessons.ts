import { can } from "../../session/commands";
import { primer, tips } from "../../strings/doolittle-waite-lessons";
import type { Lessons } from "../../table/contract";
import { playsHere } from "../../table/holder";

export const lessons: Lessons<"doolittle-waite", keyof typeof tips> = {
  primer: ({ cases_each = 1 }) => ({
    aim: [primer.aim],
    turn: [primer.haggling, primer.trial],
    end: [cases_each === 1 ? primer.oneCaseEach : primer.casesEach(cases_each)],
  }),
  decisions: (table) => {
    const { phase, defendant, to_answer, dice_matter } = table.state;
    if (phase === "deal") return [can(table, "deal") && "deal"];
    if (phase === "trial") {
      return [can(table, "roll-trial") ? dice_matter && "roll" : can(table, "record-trial") && "reveal"];
    }
    const [asked] = to_answer;
    if (asked !== undefined) {
      return [playsHere(table, asked) && (can(table, "reject-offer", asked) ? "finalOffer" : "answer")];
    }
    return [
      can(table, "record-settlement") && "settlement",
      playsHere(table, defendant) && can(table, "offer", defendant) && "offer",
    ];
  },
  tips,
};
