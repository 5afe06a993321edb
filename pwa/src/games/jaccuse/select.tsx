import { useId } from "preact/hooks";

interface SelectProps {
  label: string;
  /** What the empty value is called. */
  none: string;
  names: string[];
  shown?: (name: string) => string;
  value: string;
  onChange: (value: string) => void;
}

/** One of too many names for a row of buttons. */
export function Select({ label, none, names, value, onChange, shown = String }: SelectProps) {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select
        id={id}
        class="ja-select"
        value={names.includes(value) ? value : ""}
        onChange={(event) => onChange(event.currentTarget.value)}
      >
        <option value="">{none}</option>
        {[...new Set(names)].map((name) => (
          <option key={name} value={name}>
            {shown(name)}
          </option>
        ))}
      </select>
    </div>
  );
}
