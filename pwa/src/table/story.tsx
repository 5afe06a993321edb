import { useEffect, useMemo, useState } from "preact/hooks";
import { request } from "../api/client";
import type { Entry, Schemas, View } from "../api/types";
import { translated } from "../session/built-in-texts";
import { Loading, lazy } from "../session/lazy";
import { liveTable } from "../session/store";
import { money, signedMoney, timeOfDay } from "../strings/format";
import { m } from "../strings/more";
import { Button } from "../ui/controls";
import { Icon } from "../ui/icons";
import { hasRemedy, PutRight } from "./reversal";
import { paymentSentence, useNarrator } from "./wording";

const STEPS_AT_A_TIME = 60;

const MoneyChart = lazy(async () => (await import("./chart")).MoneyChart);

/** The whole journal, or why it can't be had. Read afresh at each version, since undo marks old entries. */
export function useJournal(table: View): Entry[] | string | undefined {
  const [journal, setJournal] = useState<Entry[] | string>();
  useEffect(() => {
    let wanted = true;
    const read = async () => {
      const entries: Entry[] = [];
      for (let after: number | null = 0; after !== null && wanted; ) {
        const path: string = `/tables/${table.code}/journal?limit=1000&after=${after}`;
        const reply = await request<Schemas["JournalPage"]>("GET", path);
        if (!reply.ok) return reply.problem.detail;
        entries.push(...reply.data.entries);
        after = reply.data.next;
      }
      return entries;
    };
    void read().then((found) => wanted && setJournal(found));
    return () => {
      wanted = false;
    };
  }, [table.version]);
  return useMemo(() => translated(journal), [journal, table]);
}

const paymentsIn = (entries: Entry[]) =>
  entries.filter((entry): entry is Entry<"transfer"> => entry.kind === "transfer" && !entry.undone);

function Money({ table, entries }: { table: View; entries: Entry[] }) {
  // One point for each step, so that payments made together move together.
  const balances = new Map(paymentsIn(entries).map((entry) => [entry.step, entry.data.cash]));
  if (!balances.size) return null;
  return (
    <section class="card stack">
      <h3>{m.moneyOverTime}</h3>
      <MoneyChart names={table.seats.map((seat) => seat.name)} balances={[...balances.values()]} />
      {!table.you.display && (
        <a class="button quiet" href={`/api/v1/tables/${table.code}/ledger.csv`} download>
          <Icon name="download" />
          <span>{m.ledger}</span>
        </a>
      )}
    </section>
  );
}

export function MoneyStory() {
  const table = liveTable();
  const journal = useJournal(table);
  return Array.isArray(journal) ? <Money table={table} entries={journal} /> : null;
}

function Step({ table, entries }: { table: View; entries: Entry[] }) {
  const [first] = entries;
  const text = useNarrator(table)(entries);
  if (!first || !text) return null;
  const forAnother = first.by_clerk && first.seat !== null && first.seat !== table.clerk.seat;
  const payments = paymentsIn(entries).filter((entry) => hasRemedy(table, entry));
  return (
    <li class={payments.length === 1 ? "one-payment" : ""}>
      <div>
        <p>{first.undone ? <s>{text}</s> : text}</p>
        <small class="muted">
          {timeOfDay(first.at_ms)}
          {forAnother && ` · ${m.enteredByClerk}`} {first.undone && <span class="tag bad">{m.undone}</span>}{" "}
          {entries.some((entry) => entry.private) && <span class="tag">{m.onlyYou}</span>}
        </small>
      </div>
      {payments.map((entry) => (
        <div key={entry.id} class="put-right">
          {payments.length > 1 && <small>{paymentSentence(table, entry.data)}</small>}
          <PutRight table={table} entry={entry} />
        </div>
      ))}
    </li>
  );
}

export function Story() {
  const table = liveTable();
  const journal = useJournal(table);
  const [shown, setShown] = useState(STEPS_AT_A_TIME);
  if (!Array.isArray(journal)) return journal ? <p>{journal}</p> : <Loading />;
  const steps = new Map<number, Entry[]>();
  for (const entry of journal) steps.set(entry.step, [...(steps.get(entry.step) ?? []), entry]);
  return (
    <>
      <Money table={table} entries={journal} />
      <ol class="journal">
        {[...steps]
          .reverse()
          .slice(0, shown)
          .map(([step, entries]) => (
            <Step key={step} table={table} entries={entries} />
          ))}
      </ol>
      {steps.size > shown && <Button onClick={() => setShown(shown + 5 * STEPS_AT_A_TIME)}>{m.earlier}</Button>}
    </>
  );
}

export function Statement({ seat }: { seat: number }) {
  const table = liveTable();
  const narrate = useNarrator(table);
  const journal = useJournal(table);
  if (!Array.isArray(journal)) return journal ? <p>{journal}</p> : <Loading />;
  const own = paymentsIn(journal).filter((entry) => [entry.data.payer, entry.data.payee].includes(seat));
  if (!own.length) return <p class="muted">{m.noPayments}</p>;
  return (
    <ol class="journal statement">
      {own.reverse().map((entry) => {
        const { payee, amount, cash } = entry.data;
        return (
          <li key={entry.id}>
            <div class="spread">
              <p>{narrate([entry])}</p>
              <b class={payee === seat ? "good" : "bad"}>{signedMoney(payee === seat ? amount : -amount)}</b>
            </div>
            <div class="spread">
              <small class="muted">{timeOfDay(entry.at_ms)}</small>
              {hasRemedy(table, entry) && (
                <div class="put-right">
                  <PutRight table={table} entry={entry} />
                </div>
              )}
              <small class="muted">{money(cash[seat] ?? 0)}</small>
            </div>
          </li>
        );
      })}
    </ol>
  );
}
