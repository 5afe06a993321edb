import type { ComponentChildren } from "preact";
import { nameOf } from "../../session/store";
import { d } from "../../strings/doolittle-waite";
import { money } from "../../strings/format";
import { Countdown } from "../../table/countdown";
import { Icon } from "../../ui/icons";
import { CaseFigures } from "./claim";
import limits from "./limits.json";
import { type AtTable, live } from "./model";

/** The Case as a file on the desk, with a tab for each of its stages. */
export function Docket({ table }: AtTable) {
  const { phase, round, case: card, case_number, cases_in_game, defendant } = table.state;
  const stage = phase === "trial" ? limits.rounds : round - 1;
  return (
    <section class="dw-docket">
      {card && (
        <ol>
          {d.stages.map((name, index) => (
            <li key={name} aria-current={index === stage ? "step" : undefined}>
              {name}
            </li>
          ))}
        </ol>
      )}
      <div>
        {card ? (
          <CaseFigures card={card} />
        ) : (
          <p class="dw-next">
            <Icon name="briefcase" /> {d.defends(nameOf(table, defendant))}
          </p>
        )}
        <h2>{d.caseOf(case_number, cases_in_game)}</h2>
      </div>
    </section>
  );
}

export function OfferSlip({ table, children }: AtTable & { children?: ComponentChildren }) {
  const { offer, overdue, to_answer } = table.state;
  if (!offer) return null;
  return (
    <section key={offer.number} class="dw-offer arrive must-see">
      <p>
        <small>{d.offerNumber(offer.number, offer.final)}</small> <b>{money(offer.amount)}</b>
      </p>
      {overdue && <span class="tag bad">{d.overdue(nameOf(table, to_answer[0]))}</span>}
      {children}
    </section>
  );
}

/** For a sheet that hides the page from the Plaintiff who is being timed. The clock's controls stay the Clerk's. */
export function AnswerClock() {
  const table = live();
  if (!table.options.answer_seconds) return null;
  return (
    <div class="dw-clock">
      <Countdown table={{ ...table, actions: [] }} small />
      {table.state.overdue && <span class="tag bad">{d.outOfTime}</span>}
    </div>
  );
}
