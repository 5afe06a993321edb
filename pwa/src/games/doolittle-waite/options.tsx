import "./cards.css";
import type { FieldsProps, GameSetup } from "../../setup/contract";
import { secondsWith } from "../../setup/forms";
import { s } from "../../strings/doolittle-waite-setup";
import { number } from "../../strings/format";
import { shelfWords } from "../../strings/shelf";
import { Choice, Stepper, Toggle } from "../../ui/controls";
import { Icon } from "../../ui/icons";
import { openSheet } from "../../ui/sheet";
import { DeckEditor } from "./deck-editor";
import { DECKS, type DeckName, type Form, ownDecks, sizeOf } from "./decks";
import limits from "./limits.json";

const ANSWER_SECONDS = [15, 30, 60, 120];

function DeckTile({ name, form, onChange }: FieldsProps<Form> & { name: DeckName }) {
  const size = sizeOf(form.decks?.[name]);
  const edit = () =>
    openSheet(s.deckNames[name], <DeckEditor name={name} opened={form} onChange={onChange} />, { tall: true });
  return (
    <button type="button" class="tile" onClick={edit}>
      <Icon name="cards" />
      <span>
        <b>{s.deckNames[name]}</b>{" "}
        <small class="muted">{size ? (form.aside?.includes(name) ? s.setAside : s.yourDeck)(size) : s.ourDeck}</small>
      </span>
      <Icon name="next" />
    </button>
  );
}

function Fields(props: FieldsProps<Form>) {
  const { form, onChange } = props;
  return (
    <>
      <Stepper
        label={s.casesEach}
        value={form.cases_each ?? 1}
        min={1}
        max={limits.casesEach}
        onChange={(cases_each) => onChange({ cases_each })}
      />
      <Choice<number | null>
        label={s.answerClock}
        options={[[null, s.never], ...secondsWith(ANSWER_SECONDS, form.answer_seconds, s.seconds)]}
        value={form.answer_seconds ?? null}
        onChange={(answer_seconds) => onChange({ answer_seconds })}
      />
      {form.cards === "app" && (
        <>
          <Toggle
            label={s.counsel}
            hint={s.counselHint}
            value={form.counsel ?? false}
            onChange={(counsel) => onChange({ counsel })}
          />
          <h2 class="label">{s.decks}</h2>
          {DECKS.map((name) => (
            <DeckTile key={name} name={name} {...props} />
          ))}
        </>
      )}
    </>
  );
}

export const setup: GameSetup<Form> = {
  Fields,
  describe: ({ cases_each, answer_seconds, counsel, cards }) => [
    cases_each && shelfWords.option(s.casesEach, number(cases_each)),
    answer_seconds && shelfWords.option(s.answerClock, s.seconds(answer_seconds)),
    counsel && cards !== "box" && s.counsel,
  ],
  own: ownDecks,
};
