import { useState } from "preact/hooks";
import { shelfWords as words } from "../strings/shelf";
import { t } from "../strings/shell";
import { askFirst } from "../ui/ask-first";
import { Button, Choice, Form as Submitted, TextField } from "../ui/controls";
import { useDraft } from "../ui/draft";
import type { FieldsProps, Form, GameSetup } from "./contract";
import { LONGEST_NAME } from "./names";

/** All of a game's options. */
export function Fields({ setup, ...props }: FieldsProps<Form> & { setup: GameSetup }) {
  return (
    <>
      <Choice
        label={t.cards}
        options={Object.entries(t.cardModes)}
        value={props.form.cards ?? "box"}
        onChange={(cards) => props.onChange({ cards })}
      />
      <setup.Fields {...props} />
    </>
  );
}

/** Says that an editor opened with a draft. It never appears later, which would push everything down. */
export function DraftNotice({ edited, onDiscard }: { edited: boolean; onDiscard: () => void }) {
  const [resumed, setResumed] = useState(edited);
  const discard = async () => {
    if (!(await askFirst(words.discardWarning))) return;
    onDiscard();
    setResumed(false);
  };
  if (!resumed || !edited) return null;
  return (
    <div class="draft-notice" role="status">
      <p>{words.resumed}</p>
      <Button kind="quiet" onClick={discard}>
        {words.discard}
      </Button>
    </div>
  );
}

interface NameFormProps {
  draftKey: string;
  name: string;
  deed: string;
  onName: (name: string) => unknown;
}

export function NameForm({ draftKey, name, deed, onName }: NameFormProps) {
  const [typed, setTyped] = useDraft(draftKey, name);
  return (
    <Submitted onSubmit={() => typed.trim() && onName(typed.trim())}>
      <TextField label={words.setName} value={typed} onInput={setTyped} maxLength={LONGEST_NAME} />
      <Button kind="primary" disabled={!typed.trim()}>
        {deed}
      </Button>
    </Submitted>
  );
}
