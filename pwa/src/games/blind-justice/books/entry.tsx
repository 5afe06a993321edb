import { useState } from "preact/hooks";
import { s } from "../../../strings/blind-justice";
import { b } from "../../../strings/blind-justice-books";
import { money } from "../../../strings/format";
import { Button } from "../../../ui/controls";
import type { Case } from "./kept";

function Verdict({ entry }: { entry: Case }) {
  const figures = (["claim", "appeal_cost"] as const).flatMap((field) => {
    const amount = entry[field];
    return amount === null ? [] : `${b.fields[field]} ${money(amount)}`;
  });
  return (
    <div class="bj-uncovered arrive">
      <b class="figure">{entry.award ? money(entry.award) : s.defense}</b>
      {entry.outcome && <p>{entry.outcome}</p>}
      {figures.length > 0 && <small>{figures.join(" · ")}</small>}
    </div>
  );
}

/** A case, with its verdict covered until it is tapped. `brief` leaves out the facts. */
export function Entry({ entry, brief, onEdit }: { entry: Case; brief?: boolean; onEdit?: (() => void) | undefined }) {
  const [uncovered, setUncovered] = useState(false);
  return (
    <article class="card bj-entry">
      <header class="spread">
        <div>
          <p class="label">
            {[s.caseName(entry.case), entry.level && s.courts[entry.level]].filter(Boolean).join(" · ")}
          </p>
          {entry.title && <h2>{entry.title}</h2>}
        </div>
        {onEdit && (
          <Button kind="quiet" label={b.editCase(entry.case)} onClick={onEdit}>
            {b.edit}
          </Button>
        )}
      </header>
      {!brief && entry.facts && <p>{entry.facts}</p>}
      <div aria-live="polite">
        {uncovered ? (
          <Verdict entry={entry} />
        ) : (
          <Button class="bj-cover" icon="lock" label={b.verdictOf(entry.case)} onClick={() => setUncovered(true)}>
            {b.uncover}
          </Button>
        )}
      </div>
    </article>
  );
}
