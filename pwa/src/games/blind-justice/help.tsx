import { teamsTopic, topics } from "../../strings/blind-justice-help";
import { boardTopics, shortTopics } from "../../strings/blind-justice-ways-help";
import { type HelpTopic, HelpTopics } from "../../ui/help";
import type { Game } from "./model";

const BY_PHASE = {
  move: "turn",
  pleading: "pleading",
  deliberating: "jury",
  verdict: "appeal",
  appeal: "appeal",
} as const;

export function Help({ table }: { table: Game }) {
  const { phase, firms, turn, board, short_game } = table.state;
  const mover = phase === "move" ? firms[turn] : undefined;
  const now = mover?.bankrupt && !short_game ? "bankruptcy" : mover?.can_advance ? "advancing" : BY_PHASE[phase];
  const played: Record<string, HelpTopic> = short_game ? shortTopics : board ? boardTopics : topics;
  if (table.options.teams) return <HelpTopics<string> topics={{ ...played, teams: teamsTopic }} now={[now, "teams"]} />;
  return <HelpTopics topics={played} now={[now]} />;
}
