import { useLayoutEffect, useState } from "preact/hooks";
import { can } from "../../session/commands";
import { nameOf, serverNow } from "../../session/store";
import { d } from "../../strings/doolittle-waite";
import { money, number } from "../../strings/format";
import { openStatement } from "../../table/on-demand";
import { Who } from "../../ui/seat";
import { Hand, type HandProps } from "./cards";
import { inDoubt, Party, Reckoning, Roll, Stamp } from "./claim";
import limits from "./limits.json";
import { type AtTable, type Game, type Lawyer, othersOf, type Trial } from "./model";
import { openReveal } from "./sheets";

/** After this long, a phone that opens on a verdict doesn't play it out again. */
const FRESH_MS = 4000;

interface PartiesProps extends AtTable {
  /** What a tap on a seat's face-down cards does, if anything. */
  lookerFor?: (table: Game, seat: number) => (() => void) | undefined;
}

function handAction({ table, lookerFor }: PartiesProps, { seat, face_down }: Lawyer): HandProps["action"] {
  const name = nameOf(table, seat);
  if (can(table, "reveal", seat)) return { label: d.enterFor(name), icon: "plus", run: () => openReveal(table, seat) };
  const look = face_down ? lookerFor?.(table, seat) : undefined;
  return look && { label: d.lookAt(name), icon: "eye", run: look };
}

function Position({ table, lawyer }: AtTable & { lawyer: Lawyer }) {
  const { seat, status, demand, settled_for, prospect, cash } = lawyer;
  const { phase, to_answer, yet_to_show, defendant } = table.state;
  if (status === "settled") return <b class="dw-stamp good">{d.settled(settled_for ?? 0)}</b>;
  if (prospect && phase === "trial") {
    const whole = !yet_to_show.includes(seat) && !yet_to_show.includes(defendant);
    return <>{whole ? d.atStake(prospect.stake) : d.cardsToCome}</>;
  }
  const cardsTell = prospect && (prospect.own_merit || prospect.defendant_merit);
  return (
    <>
      {status === "defending" && <span class="tag brass">{d.defendant}</span>}
      {to_answer[0] === seat && <span class="tag brass">{d.toAnswer}</span>}
      {demand !== null && <b>{d.asks(demand)}</b>}
      {demand === null && <span>{d.has(cash)}</span>}
      {demand === null && cardsTell ? (
        <span>
          {prospect.reason === "law"
            ? d.lawSoFar
            : d.soFar(prospect.adjusted_merit, prospect.ways_to_win / limits.rolls)}
        </span>
      ) : null}
    </>
  );
}

function Seat({ lawyer, ...props }: PartiesProps & { lawyer: Lawyer }) {
  const { table } = props;
  const { seat, status, face_up, face_down, prospect } = lawyer;
  const { phase, case: card, to_answer } = table.state;
  return (
    <Party
      class={`dw-${status} ${to_answer[0] === seat ? "dw-asked" : ""}`}
      who={<Who table={table} seat={seat} />}
      note={<Position table={table} lawyer={lawyer} />}
      hand={status !== "settled" && <Hand cards={face_up} faceDown={face_down} action={handAction(props, lawyer)} />}
    >
      {phase === "trial" && card && prospect && <Reckoning merit={card.merit} prospect={prospect} />}
    </Party>
  );
}

export function Defense(props: PartiesProps) {
  const { lawyers, defendant } = props.table.state;
  const lawyer = lawyers[defendant];
  return <ul class="dw-parties">{lawyer && <Seat {...props} lawyer={lawyer} />}</ul>;
}

/** In the order of answering. At the trial, those who settled come last. */
export function Plaintiffs(props: PartiesProps) {
  const { table } = props;
  const others = othersOf(table);
  if (table.state.phase === "trial") others.sort((one, other) => Number(!one.prospect) - Number(!other.prospect));
  return (
    <ol class="dw-parties" aria-label={d.plaintiffs}>
      {others.map((lawyer) => (
        <Seat key={lawyer.seat} {...props} lawyer={lawyer} />
      ))}
    </ol>
  );
}

/** When the verdict that this view announces was given. It holds while later versions arrive. */
export function useVerdictTime(table: Game): number | undefined {
  return useState(table.latest.find(({ kind }) => kind === "trial-verdict")?.at_ms)[0];
}

export const decidedByApp = (trial: Trial) => trial.plaintiffs.some(({ verdict }) => verdict);

type ForTrial = AtTable & { trial: Trial };

export function Bench({ table, trial }: ForTrial) {
  const at = useVerdictTime(table);
  const [fresh] = useState(at !== undefined && serverNow() - at < FRESH_MS);
  // A phone that was scrolled down to its own claim would miss the dice.
  useLayoutEffect(() => void (fresh && scrollTo(0, 0)), []);
  const mattered = trial.plaintiffs.some(({ verdict }) => verdict && inDoubt(verdict));
  return (
    <>
      <Roll
        title={d.verdictIn(trial.case_number)}
        total={trial.total}
        dice={trial.dice}
        mattered={mattered}
        told={!decidedByApp(trial)}
        fresh={fresh}
      />
      <ul class="dw-parties">
        <Party
          class="dw-defending"
          who={<Who table={table} seat={trial.defendant} />}
          note={<span class="tag brass">{d.defendant}</span>}
          hand={<Hand cards={trial.defendant_cards} />}
        />
      </ul>
    </>
  );
}

export function Verdicts({ table, trial }: ForTrial) {
  return (
    <ol class="dw-parties" aria-label={d.verdict}>
      {trial.plaintiffs.map(({ seat, cards, wins, award, verdict }) => (
        <Party
          key={seat}
          who={<Who table={table} seat={seat} />}
          note={<Stamp wins={wins} award={award} />}
          hand={<Hand cards={cards} />}
        >
          {verdict && <Reckoning merit={trial.case.merit} prospect={verdict} total={trial.total} />}
        </Party>
      ))}
    </ol>
  );
}

/** On a phone, a line opens that player's statement. */
export function Standings({ table }: AtTable) {
  const ranked = [...table.state.lawyers].sort((one, other) => (one.rank ?? Infinity) - (other.rank ?? Infinity));
  return (
    <ol class="dw-standings dw-late" aria-label={d.standings}>
      {ranked.map(({ seat, rank, cash }) => {
        const line = (
          <>
            <i>{rank === null ? d.unranked : number(rank)}</i>
            <Who table={table} seat={seat} />
            <b>{money(cash)}</b>
          </>
        );
        return (
          <li key={seat}>
            {table.you.display ? (
              <div>{line}</div>
            ) : (
              <button type="button" onClick={() => openStatement(seat)}>
                {line}
              </button>
            )}
          </li>
        );
      })}
    </ol>
  );
}
