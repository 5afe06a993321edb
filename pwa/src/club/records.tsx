import { historyWords as words } from "../strings/club-history";
import { day, list } from "../strings/format";

interface Feat {
  kind: string;
  names: string[];
  amount: number;
  at_ms?: number;
}

/** A plaque for each of a club's records, or of one game's feats. */
export function Plaques({ title, feats }: { title: string; feats: Feat[] }) {
  const known = Object.entries(words.feats).flatMap(([kind, [label, figure]]) =>
    feats.filter((feat) => feat.kind === kind).map((feat) => ({ ...feat, label, figure: figure(feat.amount) })),
  );
  if (!known.length) return null;
  return (
    <>
      <h2 class="label">{title}</h2>
      <ul class="club-plaques">
        {known.map(({ kind, label, figure, names, at_ms }) => (
          <li key={kind}>
            <p class="label">{label}</p>
            <p class="figure">{figure}</p>
            <b translate={false}>{list([...new Set(names)])}</b>
            {at_ms !== undefined && <small class="muted">{day(at_ms)}</small>}
          </li>
        ))}
      </ul>
    </>
  );
}
