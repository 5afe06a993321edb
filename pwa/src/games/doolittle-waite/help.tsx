import { topics } from "../../strings/doolittle-waite-help";
import { HelpTopics } from "../../ui/help";
import type { AtTable } from "./model";

export function Help({ table }: AtTable) {
  const { phase } = table.state;
  if (table.status === "finished") return <HelpTopics topics={topics} now={["winning"]} />;
  return <HelpTopics topics={topics} now={phase === "negotiation" ? [phase, "discovery"] : [phase]} />;
}
