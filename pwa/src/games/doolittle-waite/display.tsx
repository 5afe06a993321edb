import "./display.css";
import { Countdown } from "../../table/countdown";
import { Docket, OfferSlip } from "./docket";
import { type AtTable, othersOf } from "./model";
import { usePageClass } from "./page-class";
import { Bench, Defense, decidedByApp, Plaintiffs, Standings, Verdicts } from "./parties";

/** The more rows there are, the smaller they are set. */
const densityOf = (rows: number) => `dw-rows-${[2, 3, 4, 6, 9].find((most) => rows <= most) ?? "many"}`;

export function Display({ table }: AtTable) {
  const { phase, last_trial } = table.state;
  const reckoned = last_trial ? decidedByApp(last_trial) : phase === "trial";
  usePageClass("dw-playing");
  if (phase === "deal" && !last_trial) {
    return (
      <div class={`dw-screen ${densityOf(table.seats.length)}`}>
        <Docket table={table} />
        <Standings table={table} />
      </div>
    );
  }
  return (
    <>
      <div
        class={`dw-screen ${densityOf((last_trial?.plaintiffs ?? othersOf(table)).length)} ${reckoned ? "dw-reckoned" : ""}`}
      >
        {last_trial ? (
          <>
            <div class="stack">
              <Bench table={table} trial={last_trial} />
            </div>
            <Verdicts table={table} trial={last_trial} />
          </>
        ) : (
          <>
            <div class="stack">
              <Docket table={table} />
              <Defense table={table} />
              <OfferSlip table={table}>
                <Countdown table={table} small />
              </OfferSlip>
            </div>
            <Plaintiffs table={table} />
          </>
        )}
      </div>
      <div class={`dw-ribbon ${table.seats.length > 6 ? "dw-long" : table.seats.length > 4 ? "dw-tight" : ""}`}>
        <Standings table={table} />
      </div>
    </>
  );
}
