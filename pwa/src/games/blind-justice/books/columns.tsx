import type { Schemas } from "../../../api/types";
import { b } from "../../../strings/blind-justice-books";

type Column = Schemas["FileColumn"];
export type Field = NonNullable<Column["field"]>;

interface SelectProps {
  label: string;
  options: [value: string, text: string][];
  value: string;
  onChange: (value: string) => void;
}

export function Select({ label, options, value, onChange }: SelectProps) {
  return (
    <select
      class="bj-select"
      aria-label={label}
      value={value}
      onChange={(event) => onChange(event.currentTarget.value)}
    >
      {options.map(([option, text]) => (
        <option key={option} value={option}>
          {text}
        </option>
      ))}
    </select>
  );
}

interface Props {
  columns: Column[];
  /** For each column, its field, or `-`. */
  chosen: string[];
  onChange: (chosen: string[]) => void;
}

/** A file's columns, each with its first cells and what it is taken for. */
export function Columns({ columns, chosen, onChange }: Props) {
  return (
    <ul class="rows bj-columns">
      {columns.map(({ letter, heading, samples }, index) => (
        <li key={letter} hidden={!heading && !samples.length}>
          <div>
            <b>{heading || b.column(letter)}</b>
            <small class="muted">{samples.join(" · ")}</small>
          </div>
          <Select
            label={b.columnIs(letter)}
            options={[["-", b.leaveOut], ...Object.entries(b.fields)]}
            value={chosen[index] ?? "-"}
            onChange={(field) => onChange(chosen.map((other, at) => (at === index ? field : other)))}
          />
        </li>
      ))}
    </ul>
  );
}
