import { computed, effect, signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { t } from "../strings/shell";
import { WarningHost, withdrawWarning } from "./ask-first";
import { IconButton } from "./controls";
import { DraftKeys, discardDraft } from "./draft";
import { announce, Complaint, complaint, docks, Signals } from "./messages";
import { useModal } from "./modal";
import { useSteady } from "./steady";

export interface SheetOptions {
  /** Nothing of the page shows. */
  cover?: boolean;
  /** It has its full height from the start: for an editor, or a list that grows. */
  tall?: boolean;
  /** It closes once this is false. It may read signals. */
  while?: () => boolean;
}

interface Sheet extends SheetOptions {
  id: number;
  title: string;
  content: ComponentChildren;
  drafts: Set<string>;
  /** How many of its own commands are on their way. */
  sending: number;
}

const sheet = signal<Sheet | null>(null);
let opened = 0;

export const sheetIsOpen = computed(() => sheet.value !== null);

/** Whether a sheet hides the whole page. */
export const covered = computed(() => sheet.value?.cover ?? false);

/**
 * Slides a sheet over the page, in place of any other. It lives outside the page, so what is half typed in it
 * survives whatever other phones do. `true` is short for `{ cover: true }`.
 */
export function openSheet(title: string, content: ComponentChildren, options: SheetOptions | boolean = {}) {
  complaint.value = null;
  const chosen = typeof options === "boolean" ? { cover: options } : options;
  sheet.value = { ...chosen, id: ++opened, title, content, drafts: new Set(), sending: 0 };
}

export function closeSheet() {
  withdrawWarning();
  sheet.value = null;
}

effect(() => {
  const open = sheet.value;
  if (open?.while?.() !== false) return;
  closeSheet();
  if (!open.sending) announce(t.movedOn);
});

/**
 * Closes the sheet, and discards its drafts, if the command went through. After a refusal it stays, with what was
 * typed.
 */
export async function closeAfter<T>(sent: Promise<T | undefined>): Promise<T | undefined> {
  const mine = sheet.peek();
  if (!mine) return sent;
  mine.sending++;
  const result = await sent.finally(() => mine.sending--);
  if (result === undefined) return result;
  mine.drafts.forEach(discardDraft);
  if (sheet.peek() === mine) closeSheet();
  return result;
}

function dismiss() {
  complaint.value = null;
  closeSheet();
}

function Dialog({ title, content, cover, tall, drafts }: Sheet) {
  const modal = useModal(dismiss);
  useSteady(modal.ref);
  return (
    <dialog {...modal} class={`sheet ${cover ? "cover" : tall ? "tall" : ""}`} aria-label={title}>
      <div>
        <header>
          <Complaint />
          <h2>{title}</h2>
          <IconButton icon="close" label={t.close} onClick={dismiss} />
        </header>
        <div class="stack">
          <DraftKeys.Provider value={drafts}>{content}</DraftKeys.Provider>
        </div>
      </div>
      <Signals />
    </dialog>
  );
}

/** Messages go inside an open sheet, because a modal dialog hides and silences everything else. */
export function SheetHost() {
  return (
    <>
      {sheet.value ? <Dialog key={sheet.value.id} {...sheet.value} /> : <Signals />}
      {!sheet.value && !docks.value && <Complaint />}
      <WarningHost />
    </>
  );
}
