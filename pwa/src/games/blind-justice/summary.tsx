import { nameOf } from "../../session/store";
import { s } from "../../strings/blind-justice";
import { w } from "../../strings/blind-justice-ways";
import { money } from "../../strings/format";
import { Who } from "../../ui/seat";
import { firmsOf, type Game } from "./model";
import { OpenBook } from "./open-book";
import { PrintResult } from "./ways/print-result";
import { casesTried } from "./ways/progress";

export function Summary({ table }: { table: Game }) {
  const { summary, short_game } = table.state;
  const won = (seat: number) => Number(table.winners.includes(seat));
  const ranked = firmsOf(table).sort((one, other) => won(other.seat) - won(one.seat) || other.cash - one.cash);
  return (
    <>
      <p class="label centred">
        {short_game && table.end_reason === "all-tried"
          ? w.allTried(short_game.trials_each)
          : s.endings[table.end_reason ?? ""]}
      </p>
      {summary?.unpaid_award && (
        <p class="small centred">{s.unpaid(nameOf(table, summary.unpaid_award.seat), summary.unpaid_award.amount)}</p>
      )}
      <ol class="rows bj-standings" aria-label={s.standings}>
        {ranked.map((firm) => (
          <li key={firm.seat}>
            <Who table={table} seat={firm.seat} />
            <span class="bj-standing">
              <b>{money(firm.cash)}</b>
              <small class="muted">
                {firm.bankrupt ? s.bankrupt : (casesTried(table, firm.seat) ?? s.levels[firm.level])}
              </small>
            </span>
          </li>
        ))}
      </ol>
      {summary && (
        <>
          <ul class="bj-feats">
            {(Object.keys(s.feats) as (keyof typeof s.feats)[]).map((kind) => {
              const [feat, ...equals] = summary[kind];
              const holders = [...new Set(summary[kind].map(({ seat }) => nameOf(table, seat)))];
              return (
                feat && (
                  <li key={kind} class="card">
                    <small class="muted">{s.feats[kind]}</small>
                    <b class="bj-feat">
                      <span>{s.holders(holders)}</span> <span>{money(feat.amount)}</span>
                    </b>
                    {feat.title && !equals.length && <small class="bj-case">{feat.title}</small>}
                  </li>
                )
              );
            })}
          </ul>
          <p class="muted small centred">
            {summary.trials + summary.settlements > 0 &&
              (short_game
                ? w.totals(summary.trials, summary.trials_paid)
                : s.totals(summary.trials, summary.trials_paid, summary.settlements, summary.settlements_paid))}{" "}
            {summary.appeals > 0 && s.appealTotals(summary.appeals_won, summary.appeals)}
          </p>
        </>
      )}
      <PrintResult table={table} />
      <OpenBook table={table} />
    </>
  );
}
