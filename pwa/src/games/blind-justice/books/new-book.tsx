/** The ways to start a book. */
import { useState } from "preact/hooks";
import { b } from "../../../strings/blind-justice-books";
import { Button, Form, TextField } from "../../../ui/controls";
import { useDraft } from "../../../ui/draft";
import { openSheet } from "../../../ui/sheet";
import { LONGEST_NAME } from "../shelf";
import { createAndOpen } from "./library";
import { Preview, type Understood, understand } from "./preview";

/** Past the server's limit, so that too long a text is refused there rather than cut short here. */
const LONGEST_PASTE = 2 ** 30;

export async function previewFile(file: File) {
  const first = await understand(file);
  const name = file.name.replace(/\.\w+$/, "");
  if (first) openSheet(b.understood, <Preview file={file} name={name} first={first} />, { tall: true });
}

export function PastedBook() {
  const [text, setText] = useDraft("pasted-book", "");
  const [read, setRead] = useState<{ file: Blob; first: Understood }>();
  if (read) {
    return (
      <>
        <Button kind="quiet" icon="back" onClick={() => setRead(undefined)}>
          {b.changeText}
        </Button>
        <Preview {...read} name={b.usualName} />
      </>
    );
  }
  const preview = async () => {
    const file = new Blob([text]);
    const first = await understand(file);
    if (first) setRead({ file, first });
  };
  return (
    <div class="stack bj-paste">
      <p class="muted">{b.pasteHint}</p>
      <TextField label={b.pasted} value={text} onInput={setText} maxLength={LONGEST_PASTE} multiline />
      <Button kind="primary" disabled={!text.trim()} onClick={preview}>
        {b.preview}
      </Button>
    </div>
  );
}

/** `page` is where its cases are then entered. */
export function BlankBook({ page, start }: { page: string; start: string }) {
  const [name, setName] = useDraft("new-book", b.usualName);
  return (
    <Form onSubmit={() => createAndOpen("/verdict-books/blank", { name }, page)}>
      <TextField label={b.bookName} value={name} onInput={setName} maxLength={LONGEST_NAME} />
      <Button kind="primary">{start}</Button>
    </Form>
  );
}
