import { s } from "../../../strings/blind-justice";
import { b } from "../../../strings/blind-justice-books";
import { money } from "../../../strings/format";
import { Button } from "../../../ui/controls";
import { type DETAILS, differences, type Unsaved } from "./saving";

type Detail = (typeof DETAILS)[number];

function worded(version: Unsaved, field: Detail) {
  const value = version[field];
  if (value === null || value === undefined || value === "") return b.notSet;
  if (typeof value === "number") return field === "award" ? b.award(value) : money(value);
  return field === "level" && version.level ? s.courts[version.level] : value;
}

function Version({ title, version, fields }: { title: string; version: Unsaved | null; fields: Detail[] }) {
  return (
    <section class="card bj-version" aria-label={title}>
      <h3>{title}</h3>
      {version ? (
        <dl>
          {fields.map((field) => (
            <div key={field}>
              <dt class="label">{b.fields[field]}</dt>
              <dd>{worded(version, field)}</dd>
            </div>
          ))}
        </dl>
      ) : (
        <p>{b.removedVersion}</p>
      )}
    </section>
  );
}

interface Props {
  /** Null is the case's removal. */
  mine: Unsaved | null;
  theirs: Unsaved | null;
  onMine: () => unknown;
  onTheirs: () => unknown;
}

/** Where two phones' versions of a case differ. */
export function Versions({ mine, theirs, onMine, onTheirs }: Props) {
  const fields = differences(mine, theirs);
  return (
    <>
      <p class="bj-notice" role="alert">
        {b.changedElsewhere}
      </p>
      <div class="row">
        <Version title={b.theirs} version={theirs} fields={fields} />
        <Version title={b.mine} version={mine} fields={fields} />
      </div>
      <div class="row">
        <Button onClick={onTheirs}>{b.keepTheirs}</Button>
        <Button onClick={onMine}>{b.keepMine}</Button>
      </div>
    </>
  );
}
