import "./editors.css";
import { legend, topics } from "../../strings/witch-trial-help";
import { HelpTopics } from "../../ui/help";
import type { Trial } from "./model";
import { Token } from "./tokens";

function topicNow({ status, state }: Trial): keyof typeof topics {
  if (status === "finished") return "ending";
  if (state.row_on_table) return "record";
  return state.phase === "draw" ? "call" : state.phase;
}

export function Help({ table }: { table: Trial }) {
  return (
    <>
      <HelpTopics topics={topics} now={[topicNow(table)]} />
      <ul class="wt-legend" aria-label={legend}>
        {table.state.bias_names.map((name, kind) => (
          <li key={name}>
            <Token kind={kind} /> {name}
          </li>
        ))}
      </ul>
    </>
  );
}
