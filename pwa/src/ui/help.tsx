import { t } from "../strings/shell";

export interface HelpTopic {
  title: string;
  rules: string[];
  /** What we decided where the rulebook is silent. */
  rulings?: string[];
}

/** Rules help. The topics named in `now` come first, and open. */
export function HelpTopics<Id extends string>({ topics, now }: { topics: Record<Id, HelpTopic>; now: NoInfer<Id>[] }) {
  const ids = [...new Set([...now, ...(Object.keys(topics) as Id[])])];
  return (
    <div>
      {ids.map((id) => (
        <details key={id} class="topic" open={now.includes(id)}>
          <summary>{topics[id].title}</summary>
          {topics[id].rules.map((rule) => (
            <p key={rule}>{rule}</p>
          ))}
          {topics[id].rulings?.map((ruling) => (
            <p key={ruling}>
              <span class="tag brass">{t.ourRuling}</span> {ruling}
            </p>
          ))}
        </details>
      ))}
    </div>
  );
}
