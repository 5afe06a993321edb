import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { translated } from "../../../session/built-in-texts";
import { s } from "../../../strings/blind-justice";
import { b } from "../../../strings/blind-justice-books";
import { money } from "../../../strings/format";
import { Button } from "../../../ui/controls";
import type { Case } from "./kept";
import { mayOpen } from "./sealed";
import { textsOfBook } from "./starter-texts";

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

interface Props {
  book: string;
  entry: Case;
  /** Leaves out the facts. */
  brief?: boolean;
  /** Beside its title. */
  children?: ComponentChildren;
}

/** A case, with its verdict covered until it is tapped. */
export function Entry({ book, entry: written, brief, children }: Props) {
  const entry = translated(written, "", textsOfBook(book));
  const [uncovered, setUncovered] = useState(false);
  const uncover = async () => setUncovered(await mayOpen(book, written));
  return (
    <article class="card bj-entry">
      <header class="spread">
        <div>
          <p class="label">
            {[s.caseName(entry.case), entry.level && s.courts[entry.level]].filter(Boolean).join(" · ")}
          </p>
          {entry.title && <h2>{entry.title}</h2>}
        </div>
        {children}
      </header>
      {!brief && entry.facts && <p>{entry.facts}</p>}
      <div aria-live="polite">
        {uncovered ? (
          <Verdict entry={entry} />
        ) : (
          <Button class="bj-cover" icon="lock" label={b.verdictOf(entry.case)} onClick={uncover}>
            {b.uncover}
          </Button>
        )}
      </div>
    </article>
  );
}
