import { nameOf } from "../../session/store";
import { w } from "../../strings/witch-trial";
import type { Warning } from "../../ui/ask-first";
import { DEFENSE, type Fate, PROSECUTION, type Trial } from "./model";

const warning = (text: string): Warning => ({ ...w.endTrial, text });

/** What to ask before a witness meets this fate, if that would end the trial. */
export function warningOfFate(table: Trial, fate: Fate): Warning | null {
  const { decisive, executed, executions_to_win } = table.state;
  if (!decisive.includes(fate)) return null;
  const lastExecution = fate === "executed" && executed + 1 === executions_to_win;
  return warning(lastExecution ? w.lastExecution(nameOf(table, PROSECUTION)) : w.lastWitness(nameOf(table, DEFENSE)));
}

/** What to ask before the Prosecution draws, if its deck is too short. */
export function warningOfDraw(table: Trial, cards: number): Warning | null {
  const left = table.state.prosecution_deck;
  return cards > left ? warning(w.tooFewCards(cards, left, nameOf(table, DEFENSE))) : null;
}

export const warningOfNoCard = (table: Trial) => warning(w.noCard(nameOf(table, DEFENSE)));
