import { teamsTopic, topics } from "../../strings/blind-justice-help";
import { HelpTopics } from "../../ui/help";
import type { Game } from "./model";

const BY_PHASE = {
  move: "turn",
  pleading: "pleading",
  deliberating: "jury",
  verdict: "appeal",
  appeal: "appeal",
} as const;

export function Help({ table }: { table: Game }) {
  const { phase, firms, turn } = table.state;
  const mover = phase === "move" ? firms[turn] : undefined;
  const now = mover?.bankrupt ? "bankruptcy" : mover?.can_advance ? "advancing" : BY_PHASE[phase];
  if (table.options.teams) return <HelpTopics topics={{ ...topics, teams: teamsTopic }} now={[now, "teams"]} />;
  return <HelpTopics topics={topics} now={[now]} />;
}
