import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../strings/shell";
import { IconButton } from "./controls";
import { complaint, Messages } from "./messages";
import { settling } from "./tap-guard";

interface Sheet {
  id: number;
  title: string;
  content: ComponentChildren;
  cover: boolean;
}

const sheet = signal<Sheet | null>(null);
let opened = 0;

/**
 * Slides a sheet over the page, in place of any other. It lives outside the page, so what is half typed in it
 * survives whatever other phones do. With `cover`, nothing of the page shows.
 */
export function openSheet(title: string, content: ComponentChildren, cover = false) {
  complaint.value = null;
  sheet.value = { id: ++opened, title, content, cover };
}

export function closeSheet() {
  sheet.value = null;
}

/** Closes the sheet if the command went through. After a refusal it stays, with what was typed. */
export async function closeAfter<T>(sent: Promise<T | undefined>): Promise<T | undefined> {
  const mine = sheet.peek();
  const result = await sent;
  if (result !== undefined && sheet.peek() === mine) closeSheet();
  return result;
}

function Dialog({ title, content, cover }: Sheet) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    dialog.current?.showModal();
    dialog.current?.focus();
    return () => void setTimeout(() => sheet.peek() || opener?.focus({ preventScroll: true }));
  }, []);
  const tapOutside = (event: MouseEvent) => event.target === dialog.current && !settling() && closeSheet();
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape closes a modal dialog by itself.
    <dialog
      ref={dialog}
      class={cover ? "sheet cover" : "sheet"}
      aria-label={title}
      tabIndex={-1}
      onCancel={closeSheet}
      onClick={tapOutside}
    >
      <div>
        <header>
          <h2>{title}</h2>
          <IconButton icon="close" label={t.close} onClick={closeSheet} />
        </header>
        <div class="stack">{content}</div>
      </div>
      <Messages />
    </dialog>
  );
}

/** Messages go inside an open sheet, because a modal dialog hides and silences everything else. */
export function SheetHost() {
  return sheet.value ? <Dialog key={sheet.value.id} {...sheet.value} /> : <Messages />;
}
