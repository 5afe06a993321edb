import type { Schemas } from "../../api/types";
import { nameOf } from "../../session/store";
import { d } from "../../strings/doolittle-waite";
import { money, percent } from "../../strings/format";
import { useTimeLeft } from "../../table/countdown";
import { Display } from "./display";
import limits from "./limits.json";
import type { AtTable, Game } from "./model";
import { usePageClass } from "./page-class";
import { Bench, decidedByApp, Standings, useVerdictTime, Verdicts } from "./parties";

/** How long a TV shows the game's last verdict before the standings. */
const LAST_VERDICT_MS = 7000;

function highlights(table: Game): [title: string, text: string][] {
  const { summary, lawyers } = table.state;
  const { claims_settled, paid_in_settlements, claims_tried, claims_won, paid_at_trial } = summary;
  const lines: [string, string][] = [];
  const record = (title: string, payouts: Schemas["DoolittleWaitePayout"][], what = money(payouts[0]?.amount ?? 0)) => {
    const holders = [...new Set(payouts.map(({ plaintiff }) => nameOf(table, plaintiff)))];
    if (holders.length) lines.push([title, d.payout(holders, what)]);
  };
  if (claims_settled) lines.push([d.bySettling(claims_settled), d.onAverage(paid_in_settlements / claims_settled)]);
  if (claims_tried) lines.push([d.atTrial(claims_tried, claims_won), d.onAverage(paid_at_trial / claims_tried)]);
  record(d.biggestSettlement, table.state.biggest_settlements);
  record(d.biggestAward, table.state.biggest_awards);
  const shot = summary.longest_shot;
  if (shot) record(d.longestShot, [shot], percent((shot.ways_to_win ?? 0) / limits.rolls));
  const defenses = lawyers
    .filter(({ cases_defended }) => cases_defended)
    .map(({ seat, conceded, cases_defended }) => ({ seat, perCase: conceded / cases_defended }));
  const least = Math.min(...defenses.map(({ perCase }) => perCase));
  const toughest = defenses.filter(({ perCase }) => perCase === least).map(({ seat }) => nameOf(table, seat));
  if (toughest.length < defenses.length) lines.push([d.toughest, d.conceded(toughest, least)]);
  return lines;
}

export function Summary({ table }: AtTable) {
  const { last_trial } = table.state;
  // A result that was only written down has nothing to watch.
  const rolled = last_trial && decidedByApp(last_trial) ? last_trial : null;
  const verdictAt = useVerdictTime(table);
  const onScreen = table.you.display;
  const lingers = useTimeLeft(onScreen && rolled && verdictAt ? verdictAt + LAST_VERDICT_MS : null);
  usePageClass(!lingers && (table.winners.length > 1 ? "dw-shared" : "dw-ended"));
  if (lingers) return <Display table={table} />;
  return (
    <>
      {rolled && !onScreen && (
        <>
          <Bench table={table} trial={rolled} />
          <Verdicts table={table} trial={rolled} />
        </>
      )}
      <div class={`dw-final ${table.seats.length > 6 ? "dw-long" : ""}`}>
        <Standings table={table} />
      </div>
      <dl class="dw-highlights dw-late" aria-label={d.highlights}>
        {highlights(table).map(([title, text]) => (
          <div key={title}>
            <dt>{title}</dt>
            <dd>{text}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}
