import type { Schemas } from "../../../api/types";
import type { FieldsProps } from "../../../setup/contract";
import { c } from "../../../strings/blind-justice-ways-setup";
import { Choice, Stepper } from "../../../ui/controls";
import { minutesFor } from "./length";

type Form = Schemas["BlindJusticeOptionsInput"];
type Way = keyof typeof c.ways;

const USUAL_TRIALS = 3;
const MOST_TRIALS = 20;
const [FEWEST_FIRMS, MOST_FIRMS] = [2, 4];

const OPTIONS: Record<Way, Form> = {
  box: { board: "box", trials_each: null },
  app: { board: "app", trials_each: null },
  short: { board: "box", trials_each: USUAL_TRIALS },
};

const wayOf = (form: Form): Way => (form.trials_each ? "short" : (form.board ?? "box"));

export const describeWay = (form: Form) =>
  form.trials_each ? c.shortGame(form.trials_each) : form.board === "app" && c.appBoard;

/** Two sets can name one each, and the server refuses both together. */
export const wayCorrections = (form: Form): Form => (form.trials_each && form.board === "app" ? { board: "box" } : {});

function estimate(form: Form, firms: number) {
  if (firms >= FEWEST_FIRMS && firms <= MOST_FIRMS) return c.length(minutesFor(form, firms), firms);
  return c.lengths(minutesFor(form, FEWEST_FIRMS), minutesFor(form, MOST_FIRMS));
}

export function WayChoice({ form, onChange, players }: FieldsProps<Form>) {
  const way = wayOf(form);
  return (
    <>
      <Choice<Way>
        label={c.board}
        options={Object.entries(c.ways) as [Way, string][]}
        value={way}
        onChange={(chosen) => chosen !== way && onChange(OPTIONS[chosen])}
      />
      {form.trials_each && (
        <Stepper
          label={c.trialsEach}
          value={form.trials_each}
          min={1}
          max={MOST_TRIALS}
          onChange={(trials_each) => onChange({ trials_each })}
        />
      )}
      {way !== "box" && (
        <p class="muted small" role="status">
          <b>{estimate(form, players.length)}</b> {c.hints[way]} {form.cards !== "app" && c.needsCards}
        </p>
      )}
    </>
  );
}
