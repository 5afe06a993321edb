import { useLayoutEffect, useRef } from "preact/hooks";
import { closeOnBack } from "./back";
import { settling } from "./tap-guard";

/** The props of a `dialog` that opens as it appears, and is dismissed by Back, Escape or a tap outside it. */
export function useModal(dismiss: () => void) {
  const ref = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    ref.current?.showModal();
    ref.current?.focus();
    const release = closeOnBack(dismiss);
    return () => {
      release();
      setTimeout(() => document.activeElement === document.body && opener?.focus({ preventScroll: true }));
    };
  }, []);
  // The second half of a double tap lands outside a small dialog, and must not close it.
  const guarded = () => settling() || ref.current?.querySelector("[data-resting]");
  const onClick = (event: MouseEvent) => event.target === ref.current && !guarded() && dismiss();
  return { ref, tabIndex: -1, onCancel: dismiss, onClick };
}
