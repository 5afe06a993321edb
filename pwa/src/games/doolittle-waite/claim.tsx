import type { ComponentChildren } from "preact";
import { d } from "../../strings/doolittle-waite";
import { money, number, percent } from "../../strings/format";
import { Button } from "../../ui/controls";
import { Die } from "../../ui/die";
import { Icon } from "../../ui/icons";
import limits from "./limits.json";
import type { CaseCard, Prospect } from "./model";
import { usePageClass } from "./page-class";
import { valuesIn } from "./spans";

const TOTALS = valuesIn(limits.total);
/** How many rolls of three dice make each total. */
const WAYS = [1, 3, 6, 10, 15, 21, 25, 27, 27, 25, 21, 15, 10, 6, 3, 1];

export const inDoubt = ({ ways_to_win }: Prospect) => ways_to_win > 0 && ways_to_win < limits.rolls;

export function CaseFigures({ card }: { card: CaseCard }) {
  return (
    <span class="dw-figures">
      <span class="dw-seal">
        <small>{d.merit}</small> <b>{number(card.merit)}</b>
      </span>{" "}
      <span>
        <small>{d.damages}</small> <b>{money(card.damages)}</b>
      </span>
    </span>
  );
}

/** The bell curve of three dice. The totals that win are solid, and the one that came up is marked. */
function Curve({ waysToWin, total }: { waysToWin: number; total: number | null }) {
  let counted = 0;
  return (
    <svg class="dw-curve" viewBox="0 -9 96 37" aria-hidden="true">
      {WAYS.map((ways, index) => {
        counted += ways;
        const [x, y] = [index * 6, 26 - ways];
        return (
          <g key={x}>
            <rect
              class={counted <= waysToWin ? "dw-winning" : ""}
              x={x + 0.8}
              y={y}
              width="4.4"
              height={ways + 1}
              rx="1"
            />
            {TOTALS[index] === total && <path class="dw-late" d={`M${x + 3} ${y - 1}l-4-7h8z`} />}
          </g>
        );
      })}
    </svg>
  );
}

/** One Plaintiff's sum, and the chance that it gives. */
export function Reckoning({
  merit,
  prospect,
  total = null,
}: {
  merit: number;
  prospect: Prospect;
  total?: number | null;
}) {
  const { defendant_merit, own_merit, adjusted_merit, ways_to_win, reason } = prospect;
  const terms = [
    [d.sum.merit, number(merit)],
    [d.sum.defense, d.term(defendant_merit)],
    [d.sum.own, d.term(own_merit)],
    [d.sum.adjusted, d.comesTo(adjusted_merit)],
  ];
  return (
    <div class="dw-reckoning">
      <p class="dw-sum" role="img" aria-label={d.sumSpoken(merit, defendant_merit, own_merit, adjusted_merit)}>
        {terms.map(([name, figure]) => (
          <span key={name}>
            <b>{figure}</b>
            <small>{name}</small>
          </span>
        ))}
      </p>
      {reason === "dice" ? (
        <p class="dw-chance">
          <Curve waysToWin={ways_to_win} total={total} />
          <span>
            <b>{percent(ways_to_win / limits.rolls)}</b> <small>{d.ways(ways_to_win, limits.rolls)}</small>
          </span>
        </p>
      ) : (
        <p class={`dw-reason ${reason === "jury" ? "good" : "bad"}`}>
          {reason === "jury" ? d.byJury : d.byLaw(prospect.law)}
        </p>
      )}
    </div>
  );
}

export function Stamp({ wins, award }: { wins: boolean; award: number }) {
  return <b class={`dw-stamp dw-late ${wins ? "good" : "bad"}`}>{wins ? d.wins(award) : d.loses}</b>;
}

interface PartyProps {
  who: ComponentChildren;
  note: ComponentChildren;
  hand: ComponentChildren;
  class?: string;
  children?: ComponentChildren;
}

export function Party({ who, note, hand, class: extra = "", children }: PartyProps) {
  return (
    <li class={`dw-party ${extra}`}>
      <div class="dw-name">
        {who}
        <p>{note}</p>
      </div>
      {hand}
      {children}
    </li>
  );
}

interface RollProps {
  title: string;
  total: number | null;
  dice: number[] | null;
  /** Whether the total decided anything. */
  mattered: boolean;
  /** The table worked the trial out, and only told the app its result. */
  told?: boolean;
  fresh: boolean;
}

/** The bench, with the dice on it. A fresh roll tumbles in, and holds back everything marked `dw-late`. */
export function Roll({ title, total, dice, mattered, told, fresh }: RollProps) {
  const thrown = mattered && dice;
  usePageClass(fresh && Boolean(thrown) && "dw-rolling");
  return (
    <section class="dw-bench must-see">
      <h2>{title}</h2>
      <p>
        <span class="dw-dice">
          {thrown ? dice.map((face, place) => <Die key={place} face={face} rolled={fresh} />) : <Icon name="gavel" />}
        </span>
        {total !== null && mattered ? (
          <b class="dw-late">
            <span class="unseen">{d.rolled} </span>
            {number(total)}
          </b>
        ) : (
          <span>{told ? d.atTheTable : d.noDice}</span>
        )}
      </p>
    </section>
  );
}

/** One tap for any total of real dice, or for the server's. */
export function Totals({ onRoll }: { onRoll: (total: number | null) => unknown }) {
  return (
    <fieldset class="dw-totals">
      <legend>{d.totals}</legend>
      <div>
        {TOTALS.map((total) => (
          <button key={total} type="button" aria-label={d.total(total)} onClick={() => onRoll(total)}>
            {number(total)}
          </button>
        ))}
        <Button kind="primary" icon="die" onClick={() => onRoll(null)}>
          {d.roll}
        </Button>
      </div>
    </fieldset>
  );
}
