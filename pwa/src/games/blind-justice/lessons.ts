import { can } from "../../session/commands";
import { primer, tips } from "../../strings/blind-justice-lessons";
import type { Lessons } from "../../table/contract";
import { playsHere } from "../../table/holder";
import type { Game } from "./model";

type Decision = keyof typeof tips | false;

function moving(table: Game): Decision[] {
  const { turn, firms } = table.state;
  if (can(table, "re-enter", turn)) return ["reEnter"];
  if (table.options.trials_each) return [can(table, "open-case", turn) && "openCase"];
  return [
    can(table, "advance", turn) && (firms[turn]?.level === "district" ? "advance" : "win"),
    can(table, "roll-die", turn) && (table.options.board === "app" ? "roll" : "move"),
    Boolean(firms[turn]?.held.some((card) => card.effect && card.playable)) && "heldCard",
    // With the box's board these are open on every turn, so they are explained on the turns after the first.
    can(table, "settle", turn) && "settle",
    can(table, "chance", turn) && "chance",
  ];
}

function decisions(table: Game): Decision[] {
  const { phase, turn, trial } = table.state;
  if (phase === "deliberating") {
    const tenders = trial?.jurors.some(({ seat }) => seat === table.you.seat && can(table, "tender", seat));
    if (tenders) return [trial?.room ? "teamTender" : "tender"];
    return [table.you.clerk && "recordAward"];
  }
  if (!playsHere(table, turn)) return [];
  if (phase === "move") return moving(table);
  return [
    phase === "pleading" && can(table, "start-jury", turn) && "plead",
    phase === "verdict" && can(table, "accept-verdict", turn) && "verdict",
    phase === "appeal" && can(table, "record-book-award", turn) && "bookFigure",
  ];
}

function ending(cases: number | null | undefined) {
  if (!cases) return primer.race;
  return cases === 1 ? primer.oneCaseEach : primer.casesEach(cases);
}

export const lessons: Lessons<"blind-justice", keyof typeof tips> = {
  primer: ({ board, trials_each, teams, minutes }) => ({
    aim: [primer.aim],
    turn: [
      trials_each ? primer.withoutBoard : board === "app" ? primer.onAppBoard : primer.onBoxBoard,
      primer.aCase,
      ...(teams ? [primer.inTeams] : []),
    ],
    end: [ending(trials_each), ...(minutes ? [primer.period] : [])],
  }),
  decisions,
  tips,
};
