import type { Schemas } from "../../api/types";
import { nameOf } from "../../session/store";
import { s } from "../../strings/blind-justice";
import { money } from "../../strings/format";
import { Die } from "../../ui/die";
import { Scales } from "./courthouse";
import type { Game } from "./model";

export const awardText = (amount: number) => (amount ? money(amount) : s.defense);

const caption = (verdict: Schemas["BlindJusticeVerdict"]) =>
  [verdict.case && s.caseName(verdict.case), verdict.title].filter(Boolean).join(" · ");

function Appeal({ name, appeal }: { name: string; appeal: Schemas["BlindJusticeAppealResult"] }) {
  const { verdict, jury_award, won, gain } = appeal;
  return (
    <>
      <p class="label">{caption(verdict) || s.onAppeal}</p>
      <Scales jury={jury_award} book={verdict.award} />
      <p class="bj-pans">
        <span>
          {s.pans.jury} <b class="figure">{money(jury_award)}</b>
        </span>
        <span>
          {s.pans.book} <b class="figure">{money(verdict.award)}</b>
        </span>
      </p>
      <p>
        <b>{won ? s.appealWon(name) : s.appealLost(name)}</b> · {s.gain(gain)}
      </p>
      {verdict.outcome && <p class="bj-prose">{verdict.outcome}</p>}
    </>
  );
}

function LookedUp({ verdict }: { verdict: Schemas["BlindJusticeVerdict"] }) {
  return (
    <>
      <h3>{caption(verdict)}</h3>
      <p class="bj-sum">{awardText(verdict.award)}</p>
      {verdict.outcome && <p class="bj-prose">{verdict.outcome}</p>}
    </>
  );
}

/** The latest appeal, settlement, Chance card or look-up, which every phone shows until the next move. */
export function Reveal({ table }: { table: Game }) {
  if (!table.state.reveal) return null;
  const { number, seat, appeal, settlement: suit, chance, look_up, namesake } = table.state.reveal;
  const name = nameOf(table, seat);
  return (
    <div class="bj-reveal arrive" key={number}>
      {appeal && <Appeal name={name} appeal={appeal} />}
      {suit && (
        <>
          <p class="label">{s.versus(name, nameOf(table, suit.defendant))}</p>
          <div class="bj-suit">
            <p class="bj-die">
              <Die face={suit.die} rolled />
            </p>
            <div>
              <p>{suit.won ? s.suitWon(suit.amount, suit.die) : s.suitLost}</p>
              {suit.won && <p class="bj-sum">{money(suit.owed)}</p>}
            </div>
          </div>
          {suit.paid < suit.owed && <p>{s.paidOnly(nameOf(table, suit.defendant), suit.paid)}</p>}
        </>
      )}
      {chance && (
        <div class="bj-paper bj-chance">
          <p class="label">{s.chanceFor(name)}</p>
          <h3>{chance.title}</h3>
          <p class="bj-prose">{chance.text}</p>
        </div>
      )}
      {look_up && <p class="label">{s.verdictBook}</p>}
      {look_up && <LookedUp verdict={look_up} />}
      {namesake && <LookedUp verdict={namesake} />}
    </div>
  );
}
