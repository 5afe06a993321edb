import "./passphrase.css";
import { useState } from "preact/hooks";
import { answerPassphrase, passphraseWanted } from "../api/passphrase";
import { h } from "../strings/host";
import { t } from "../strings/shell";
import { Button, Form, TextField } from "../ui/controls";
import { useModal } from "../ui/modal";

/** Over any sheet, which keeps what was typed in it. */
export function PassphraseQuestion() {
  const [typed, setTyped] = useState("");
  const giveUp = () => answerPassphrase(null);
  return (
    <dialog {...useModal(giveUp)} class="ask-first passphrase" aria-label={h.passphrase}>
      <Form onSubmit={() => answerPassphrase(typed.trim())}>
        <p>{passphraseWanted.value?.wrong ? h.passphraseWrong : h.passphraseWhy}</p>
        <TextField label={h.passphrase} value={typed} onInput={setTyped} maxLength={200} exact />
        <div class="row">
          <Button onClick={giveUp}>{t.cancel}</Button>
          <Button kind="primary" disabled={!typed.trim()}>
            {h.goOn}
          </Button>
        </div>
      </Form>
    </dialog>
  );
}
