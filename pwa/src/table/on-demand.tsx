import { lazy } from "../session/lazy";
import { nameOf, view } from "../session/store";
import { t } from "../strings/shell";
import { openSheet } from "../ui/sheet";

const Story = lazy(async () => (await import("./story")).Story);
const Statement = lazy(async () => (await import("./story")).Statement);

export const MoneyStory = lazy(async () => (await import("./story")).MoneyStory);

export const openStory = () => openSheet(t.journal, <Story />, { tall: true });

/** Every payment to or from a seat, with its balance. */
export function openStatement(seat: number) {
  if (view.value) openSheet(t.statement(nameOf(view.value, seat)), <Statement seat={seat} />, { tall: true });
}
