import type { Entry, View } from "../api/types";
import { change } from "../session/commands";
import { liveTable } from "../session/store";
import { m } from "../strings/more";
import { Button } from "../ui/controls";
import { AmountPad } from "../ui/keypad";
import { closeAfter } from "../ui/sheet";
import { openQuestion } from "./question";
import { paymentSentence } from "./wording";

function Reversal({ entry }: { entry: Entry<"transfer"> }) {
  const table: View = liveTable();
  const payment = entry.data;
  const reverse = (instead?: number) => closeAfter(change(table, "reverse", { entry: entry.id, instead }));
  return (
    <>
      <div class="card">
        <b>{paymentSentence(table, payment)}</b>
        <p class={entry.obstacle ? "bad small" : "muted small"}>{entry.obstacle ?? m.reverseExplained}</p>
      </div>
      <Button icon="undo" disabled={!entry.reversible} onClick={() => reverse()}>
        {m.reverseWhole(payment.amount)}
      </Button>
      {entry.reversible && (
        <AmountPad label={m.rightAmount}>
          {(amount) => (
            <Button kind="primary" disabled={!amount || amount === payment.amount} onClick={() => reverse(amount ?? 0)}>
              {m.changeTo(amount)}
            </Button>
          )}
        </AmountPad>
      )}
    </>
  );
}

/** Whether a payment has been reversed, or this phone is the one that could do it. */
export const hasRemedy = (table: View, { reversed, reversible, obstacle }: Entry) =>
  reversed || (table.you.clerk && (reversible || obstacle !== null));

/** For the Clerk, beside a payment: takes back that one, or changes its amount, and leaves all that came after. */
export function PutRight({ table, entry }: { table: View; entry: Entry<"transfer"> }) {
  if (entry.reversed) return <span class="tag bad">{m.reversed}</span>;
  const open = () => openQuestion(table, m.putRightTitle, <Reversal entry={entry} />, { while: () => true });
  return (
    <Button kind="quiet" label={m.putRightWhich(paymentSentence(table, entry.data))} onClick={open}>
      {m.putRight}
    </Button>
  );
}
