import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { number } from "../strings/format";
import { t } from "../strings/shell";
import { Icon, type IconName } from "./icons";

interface ButtonProps {
  onClick?: () => unknown;
  children: ComponentChildren;
  kind?: "primary" | "plain" | "quiet" | "danger";
  icon?: IconName;
  disabled?: boolean;
  /** For screen readers, where the visible text isn't enough. */
  label?: string;
  class?: string;
  /** Set it if the button means the same however often it is tapped. */
  repeat?: boolean;
}

/** Without `onClick`, it submits its form. */
export function Button(props: ButtonProps) {
  const { onClick, children, kind = "plain", icon, disabled, label, class: extra = "", repeat } = props;
  const type = onClick ? "button" : "submit";
  return (
    <button
      type={type}
      class={`button ${kind} ${extra}`}
      disabled={disabled}
      aria-label={label}
      data-repeat={repeat || undefined}
      onClick={onClick}
    >
      {icon && <Icon name={icon} />}
      <span>{children}</span>
    </button>
  );
}

interface IconButtonProps {
  icon: IconName;
  label: string;
  onClick: () => unknown;
  disabled?: boolean;
  /** Set it if the button means the same however often it is tapped. */
  repeat?: boolean;
}

export function IconButton({ icon, label, onClick, disabled, repeat }: IconButtonProps) {
  return (
    <button
      type="button"
      class="icon-button"
      aria-label={label}
      disabled={disabled}
      data-repeat={repeat || undefined}
      onClick={onClick}
    >
      <Icon name={icon} />
    </button>
  );
}

interface ChoiceProps<T> {
  label: string;
  options: readonly (readonly [value: T, text: ComponentChildren])[];
  value: T;
  onChange: (value: T) => void;
}

/** One of a few. */
export function Choice<T>({ label, options, value, onChange }: ChoiceProps<T>) {
  return (
    <fieldset class="choice">
      <legend>{label}</legend>
      <div>
        {options.map(([option, text]) => (
          <button
            key={option}
            type="button"
            data-repeat
            aria-pressed={option === value}
            onClick={() => onChange(option)}
          >
            {text}
          </button>
        ))}
      </div>
    </fieldset>
  );
}

export function Toggle(props: { label: string; hint?: string; value: boolean; onChange: (value: boolean) => unknown }) {
  const flip = () => props.onChange(!props.value);
  return (
    <button type="button" class="toggle" role="switch" data-repeat aria-checked={props.value} onClick={flip}>
      <span>
        {props.label}
        {props.hint && <small class="muted">{props.hint}</small>}
      </span>
      <i>{props.value && <Icon name="check" />}</i>
    </button>
  );
}

interface StepperProps {
  label: string;
  value: number;
  onChange: (value: number) => unknown;
  min: number;
  max: number;
  step?: number;
  format?: (value: number) => string;
}

export function Stepper({ label, value, onChange, min, max, step = 1, format = number }: StepperProps) {
  const move = (by: number) => () => onChange(Math.min(max, Math.max(min, value + by)));
  return (
    <div class="stepper">
      <span>{label}</span>
      <div>
        <IconButton icon="minus" label={t.less(label)} repeat disabled={value <= min} onClick={move(-step)} />
        <output aria-label={label}>{format(value)}</output>
        <IconButton icon="plus" label={t.more(label)} repeat disabled={value >= max} onClick={move(step)} />
      </div>
    </div>
  );
}

interface TextFieldProps {
  label: string;
  value: string;
  onInput: (value: string) => void;
  maxLength: number;
  /** For a code: capitals, spaced out, with no corrections. */
  code?: boolean;
  /** For what must be typed to the letter: no capitals or corrections by the phone. */
  exact?: boolean;
  multiline?: boolean;
  /** A button beside the field. */
  children?: ComponentChildren;
}

export function TextField({ label, value, onInput, maxLength, code, exact, multiline, children }: TextFieldProps) {
  const id = useId();
  const input = (event: Event) => onInput((event.target as HTMLInputElement).value);
  const untouched = exact && ({ autocapitalize: "none", autocorrect: "off", spellcheck: false } as const);
  const shared = { id, value, maxLength, autocomplete: "off", onInput: input, ...untouched };
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <div>
        {multiline ? (
          <textarea {...shared} rows={4} />
        ) : (
          <input {...shared} {...(code && { class: "code", autocapitalize: "characters", spellcheck: false })} />
        )}
        {children}
      </div>
    </div>
  );
}

export function Form({ onSubmit, children }: { onSubmit: () => unknown; children: ComponentChildren }) {
  const submit = (event: Event) => {
    event.preventDefault();
    onSubmit();
  };
  return (
    <form class="stack" onSubmit={submit}>
      {children}
    </form>
  );
}

export function FileButton(props: { accept: string; onFile: (file: File) => unknown; children: ComponentChildren }) {
  const pick = (event: Event) => {
    const input = event.target as HTMLInputElement;
    if (input.files?.[0]) props.onFile(input.files[0]);
    // Or the same file, once mended, couldn't be picked again.
    input.value = "";
  };
  return (
    <label class="button plain">
      <Icon name="journal" />
      <span>{props.children}</span>
      <input type="file" class="unseen" accept={props.accept} onChange={pick} />
    </label>
  );
}
