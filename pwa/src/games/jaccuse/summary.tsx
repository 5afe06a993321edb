import type { Schemas } from "../../api/types";
import { list } from "../../strings/format";
import { j } from "../../strings/jaccuse";
import { shortNameOf } from "../../table/short-name";
import { Who } from "../../ui/seat";
import { Revealed } from "./last-round";
import { type Game, present, shortNamesOf } from "./model";
import { Pins, Token } from "./pieces";

const HONOURS = Object.keys(j.honours) as (keyof typeof j.honours)[];

/** A TV can't scroll, so it tells less of each case as there is more to tell. */
function crowding(charges: Schemas["JaccuseCharge"][]) {
  const mostProofs = Math.max(0, ...charges.map(({ proofs }) => proofs.length));
  if (charges.length > 2) return "ja-brief ja-tiny";
  if (charges.length > 1 || mostProofs > 5) return "ja-brief";
  return mostProofs > 3 ? "ja-close" : "";
}

function Case({ table, charge: { seat, grounds, proofs } }: { table: Game; charge: Schemas["JaccuseCharge"] }) {
  const character = table.state.suspects[seat]?.character;
  return (
    <section class="card ja-case">
      <header>
        <div>
          <h3>{j.caseAgainst(shortNameOf(table, seat))}</h3>
          <p class="muted">{[character?.name, character?.role].filter(Boolean).join(" · ")}</p>
        </div>
        <b class="ja-stamp">{j.stamp}</b>
      </header>
      <ol>
        {proofs.map(({ type, name, story, round }, place) => {
          const repeats = place - proofs.findIndex((proof) => proof.type === type);
          return (
            <li key={place} class="arrive" style={{ animationDelay: `${0.3 + place * 0.35}s` }}>
              <Token kind={type} class="ja-hard" />
              <p>
                <b>{j.titled(type, name)}</b> {round !== null && <small class="muted">{j.round(round)} </small>}
                <span>{story ?? j.proofs[type][repeats] ?? j.proofs[type].slice(-1)}</span>
              </p>
            </li>
          );
        })}
      </ol>
      <p class="ja-scene">{j.grounds[grounds]}</p>
    </section>
  );
}

export function Summary({ table }: { table: Game }) {
  const { charges, summary, last_round } = table.state;
  if (!charges || !summary) return null;
  const honour = (title: string, seats: number[], detail: string) => (
    <li key={title}>
      <span class="label">{title}</span>
      <b>{list(shortNamesOf(table, seats))}</b>
      <small class="muted">{detail}</small>
    </li>
  );
  return (
    <>
      <div class={`ja-cases ${crowding(charges)}`}>
        {charges.map((charge) => (
          <Case key={charge.seat} table={table} charge={charge} />
        ))}
        {!charges.length && <p class="ja-scene">{j.unsolved}</p>}
      </div>
      <h3 class="label">{j.figures(summary.rounds, summary.accusations, summary.deadlocks)}</h3>
      <ul class="ja-honours">
        {HONOURS.map((id) => {
          const [title, detail] = j.honours[id];
          const earned = summary[id];
          return earned && honour(title, earned.seats, detail(earned.count));
        })}
        {summary.spotless.length > 0 && honour(j.spotless, summary.spotless, j.hardCards([]))}
      </ul>
      {!table.you.display && (
        <>
          {table.options.cards === "app" && last_round && <Revealed table={table} reveal={last_round} />}
          <h3 class="label">{j.released}</h3>
          <ul class="rows">
            {present(table)
              .filter(({ seat }) => !table.losers.includes(seat))
              .map((suspect) => (
                <li key={suspect.seat} class="spread">
                  <Who table={table} seat={suspect.seat} />
                  <Pins suspect={suspect} />
                </li>
              ))}
          </ul>
        </>
      )}
    </>
  );
}
