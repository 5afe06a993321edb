import { topics } from "../../strings/jaccuse-help";
import { HelpTopics } from "../../ui/help";
import type { Game } from "./model";

export function Help({ table }: { table: Game }) {
  const { box, app, round, ...rest } = topics;
  const phase = table.status === "finished" ? "arrest" : table.state.phase === "across" ? "across" : "round";
  return <HelpTopics topics={{ round, cardMode: { box, app }[table.options.cards], ...rest }} now={[phase]} />;
}
