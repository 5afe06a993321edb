import { s } from "../../strings/doolittle-waite-setup";
import type { OptionsProps } from "../../table/contract";
import { Choice, Stepper, Toggle } from "../../ui/controls";
import { Icon } from "../../ui/icons";
import { openSheet } from "../../ui/sheet";
import { CaseDeckEditor, HandDeckEditor, sizeOf } from "./deck-editor";
import limits from "./limits.json";
import type { Decks, Options } from "./model";

const ANSWER_SECONDS = [null, 15, 30, 60, 120];
const DECKS = ["cases", "defendant", "plaintiff"] as const;

function OwnDecks({ decks, onChange }: { decks: Decks; onChange: (decks: Decks) => void }) {
  const editor = (name: keyof Decks) =>
    name === "cases" ? (
      <CaseDeckEditor saved={decks.cases} onSave={(cases) => onChange({ ...decks, cases })} />
    ) : (
      <HandDeckEditor side={name} saved={decks[name]} onSave={(rows) => onChange({ ...decks, [name]: rows })} />
    );
  return (
    <>
      <h2 class="label">{s.decks}</h2>
      {DECKS.map((name) => {
        const own = decks[name];
        return (
          <button key={name} type="button" class="tile" onClick={() => openSheet(s.deckNames[name], editor(name))}>
            <Icon name="cards" />
            <span>
              <b>{s.deckNames[name]}</b> <small class="muted">{own ? s.yourDeck(sizeOf(own)) : s.ourDeck}</small>
            </span>
            <Icon name="next" />
          </button>
        );
      })}
    </>
  );
}

export function OptionsForm({ options, onChange }: OptionsProps<Options>) {
  return (
    <>
      <Stepper
        label={s.casesEach}
        value={options.cases_each ?? 1}
        min={1}
        max={limits.casesEach}
        onChange={(cases_each) => onChange({ cases_each })}
      />
      <Choice
        label={s.answerClock}
        options={ANSWER_SECONDS.map((seconds) => [seconds, seconds ? s.seconds(seconds) : s.never] as const)}
        value={options.answer_seconds ?? null}
        onChange={(answer_seconds) => onChange({ answer_seconds })}
      />
      {options.cards === "app" && (
        <>
          <Toggle
            label={s.counsel}
            hint={s.counselHint}
            value={options.counsel ?? false}
            onChange={(counsel) => onChange({ counsel })}
          />
          <OwnDecks decks={options.decks ?? {}} onChange={(decks) => onChange({ decks })} />
        </>
      )}
    </>
  );
}
