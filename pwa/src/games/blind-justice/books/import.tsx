import { useState } from "preact/hooks";
import type { Schemas } from "../../../api/types";
import { s } from "../../../strings/blind-justice";
import { b } from "../../../strings/blind-justice-books";
import { money } from "../../../strings/format";
import { t } from "../../../strings/shell";
import { Button, Form, TextField } from "../../../ui/controls";
import { Icon } from "../../../ui/icons";
import { complaint } from "../../../ui/messages";
import { openSheet } from "../../../ui/sheet";
import { LONGEST_NAME } from "../shelf";
import { call, createAndOpen } from "./library";

const MOST_BYTES = 5 * 1024 * 1024;

function Preview({ file, preview }: { file: File; preview: Schemas["Preview"] }) {
  const [name, setName] = useState(file.name.replace(/\.\w+$/, "").slice(0, LONGEST_NAME));
  return (
    <Form onSubmit={() => createAndOpen(`/verdict-books?${new URLSearchParams({ name })}`, file)}>
      <p class="figure">{b.found(preview.count, preview.chance_cards)}</p>
      <p class="muted">{b.dealable(preview.dealable.district ?? 0, preview.dealable.superior ?? 0)}</p>
      {preview.warnings.map((warning) => (
        <p key={warning} class="bj-notice">
          <Icon name="alert" /> {warning}
        </p>
      ))}
      <h3 class="label">{b.columns}</h3>
      <ul class="bj-pairs">
        {Object.entries(preview.columns).map(([field, column]) => (
          <li key={field}>
            {b.fields[field as keyof typeof b.fields]} <b>{column}</b>
          </li>
        ))}
      </ul>
      <details class="topic" open>
        <summary>{b.firstCases}</summary>
        <ul class="bj-pairs">
          {preview.cases.map((entry) => (
            <li key={entry.case}>
              {[s.caseName(entry.case), entry.title].filter(Boolean).join(" · ")} <b>{money(entry.award)}</b>
            </li>
          ))}
        </ul>
      </details>
      <TextField label={b.bookName} value={name} onInput={setName} maxLength={LONGEST_NAME} />
      <Button kind="primary">{b.importCases(preview.count)}</Button>
    </Form>
  );
}

export async function previewFile(file: File) {
  // A browser that is refused while it is still uploading reports only a broken connection.
  if (file.size > MOST_BYTES) {
    complaint.value = `${t.tooLarge} ${b.formats}`;
    return;
  }
  const preview = await call<Schemas["Preview"]>("POST", "/verdict-books/preview", { body: file });
  if (preview) openSheet(b.understood, <Preview file={file} preview={preview} />);
}

export function BlankBook() {
  const [name, setName] = useState("");
  return (
    <Form onSubmit={() => createAndOpen("/verdict-books/blank", { name })}>
      <TextField label={b.bookName} value={name} onInput={setName} maxLength={LONGEST_NAME} />
      <Button kind="primary">{b.create}</Button>
    </Form>
  );
}
