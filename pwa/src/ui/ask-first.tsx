import { effect, signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { t } from "../strings/shell";
import { Button } from "./controls";
import { useModal } from "./modal";
import { lastTap } from "./tap-guard";

const CLEARANCE_PX = 32;

export interface Warning {
  /** The question: "Go to trial?" */
  title: string;
  /** What will happen, and can't be taken back. */
  text: string;
  /** The deed in words, never a bare "Yes". */
  yes: string;
  no?: string;
  /** It is withdrawn, as if declined, once this is false. It may read signals. */
  while?: () => boolean;
}

type Asking = Warning & { id: number; answer: (yes: boolean) => void };

const asking = signal<Asking | null>(null);
let asked = 0;

export const withdrawWarning = () => asking.peek()?.answer(false);

/** Asks before something that Undo can't mend. An open sheet stays underneath, with all that was typed in it. */
export function askFirst(warning: Warning): Promise<boolean> {
  withdrawWarning();
  return new Promise((resolve) => {
    let stopWatching = () => {};
    const answer = (yes: boolean) => {
      stopWatching();
      asking.value = null;
      resolve(yes);
    };
    asking.value = { ...warning, id: ++asked, answer };
    stopWatching = effect(() => void (warning.while?.() === false && answer(false)));
  });
}

function Dialog({ title, text, yes, no = t.cancel, answer }: Asking) {
  const modal = useModal(() => answer(false));
  useLayoutEffect(() => {
    const box = modal.ref.current;
    const place = box?.querySelector(".primary")?.getBoundingClientRect();
    const { y } = lastTap();
    if (!box || !place || y < place.top - CLEARANCE_PX || y > place.bottom + CLEARANCE_PX) return;
    // However late a second tap comes, it must not land on Yes.
    const up = place.bottom + CLEARANCE_PX - y;
    const shift = up <= box.getBoundingClientRect().top ? -up : y + CLEARANCE_PX - place.top;
    box.style.transform = `translateY(${shift}px)`;
  }, []);
  return (
    <dialog {...modal} class="ask-first" role="alertdialog" aria-label={title} aria-describedby="ask-first-text">
      <div class="stack">
        <h2>{title}</h2>
        <p id="ask-first-text">{text}</p>
        <div class="row">
          <Button onClick={() => answer(false)}>{no}</Button>
          <Button kind="primary" onClick={() => answer(true)}>
            {yes}
          </Button>
        </div>
      </div>
    </dialog>
  );
}

export function WarningHost() {
  return asking.value && <Dialog key={asking.value.id} {...asking.value} />;
}
