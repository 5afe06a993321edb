import { nameOf } from "../../session/store";
import { s } from "../../strings/blind-justice";
import { money } from "../../strings/format";
import { Countdown } from "../../table/countdown";
import { Die } from "../../ui/die";
import { Icon } from "../../ui/icons";
import { Who } from "../../ui/seat";
import { Courthouse } from "./courthouse";
import type { Game, Trial } from "./model";
import { awardText, Reveal } from "./reveal";

interface Props {
  table: Game;
  /** Makes each juror a button. */
  onJuror?: ((seat: number) => void) | undefined;
}

export function Warning({ text }: { text: string }) {
  return (
    <p class="bj-warning" role="status">
      <Icon name="alert" /> {text}
    </p>
  );
}

/** What only the attorney's own view holds. */
export function Secrets({ trial }: { trial: Trial }) {
  const figures = [
    [s.claim, trial.claim],
    [s.appealCost, trial.appeal_cost],
  ] as const;
  if (trial.claim === null && trial.appeal_cost === null) return null;
  return (
    <p class="bj-secrets">
      <small>
        <Icon name="lock" /> {s.attorneyOnly}
      </small>
      {figures.map(
        ([label, amount]) =>
          amount !== null && (
            <span key={label}>
              {label} <b>{money(amount)}</b>
            </span>
          ),
      )}
    </p>
  );
}

const docket = (trial: Trial) =>
  [s.courts[trial.level], trial.case && s.caseName(trial.case)].filter(Boolean).join(" · ");

export function CaseFile({ table, trial }: { table: Game; trial: Trial }) {
  return (
    <section class={`bj-paper bj-${trial.level} arrive`}>
      <p class="label">{docket(trial)}</p>
      <h2>{trial.title ?? s.pleads(nameOf(table, trial.attorney))}</h2>
      {!trial.facts && <Icon name="scales" />}
      <p class="bj-prose">{trial.facts ?? s.pleadHint}</p>
      {table.you.seat === trial.attorney && <Secrets trial={trial} />}
    </section>
  );
}

function JuryBox({ table, trial, onJuror }: Props & { trial: Trial }) {
  return (
    <ul class="bj-jury" aria-label={s.jury}>
      {trial.jurors.map(({ seat, tender }) => {
        const juror = (
          <>
            <Who table={table} seat={seat} />
            <span key={tender} class={tender === null ? "muted small" : "bj-tender arrive"}>
              {tender === null ? s.thinking : awardText(tender)}
            </span>
          </>
        );
        return (
          <li key={seat}>
            {onJuror ? (
              <button type="button" onClick={() => onJuror(seat)}>
                {juror}
              </button>
            ) : (
              <div>{juror}</div>
            )}
          </li>
        );
      })}
    </ul>
  );
}

function Move({ table }: Props) {
  const { turn, reveal, extra_turn, turn_in_hand } = table.state;
  return (
    <section class="bj-bench">
      {reveal && !reveal.die ? <Reveal table={table} /> : <Courthouse table={table} />}
      <h2>
        {s.move(turn === table.you.seat ? null : nameOf(table, turn))}
        {reveal?.die && <Die key={reveal.number} face={reveal.die} rolled />}
        {extra_turn && <span class="tag brass">{s.extraTurn}</span>}
        {turn_in_hand && <span class="tag brass">{s.turnInHand}</span>}
      </h2>
    </section>
  );
}

function Verdict({ table, trial }: { table: Game; trial: Trial }) {
  const appealed = table.state.phase === "appeal";
  return (
    <section class="bj-bench">
      <p class="label">{trial.title ?? docket(trial)}</p>
      <span class="bj-gavel">
        <Icon name={appealed ? "book" : "gavel"} />
      </span>
      <h2>{appealed ? s.onAppeal : trial.ask_award ? s.askAward : s.decidedBy[trial.decided_by ?? "spoken"]}</h2>
      {!appealed && !trial.ask_award && (
        <p class="bj-sum bj-stamp" key={trial.award}>
          {awardText(trial.award ?? 0)}
        </p>
      )}
      {appealed && <p>{`${s.juryAward}: ${money(trial.award ?? 0)}`}</p>}
      {!trial.ask_award && <p>{appealed ? s.openTheBook : s.decides(nameOf(table, trial.attorney))}</p>}
      {table.state.time_up && <p>{s.timeUp}</p>}
      {!appealed && table.you.seat === trial.attorney && <Secrets trial={trial} />}
    </section>
  );
}

/** The middle of the courtroom, on a phone or a TV. */
export function Scene({ table, onJuror }: Props) {
  const { phase, trial } = table.state;
  if (!trial) return <Move table={table} />;
  if (phase === "pleading") return <CaseFile table={table} trial={trial} />;
  if (phase !== "deliberating") return <Verdict table={table} trial={trial} />;
  return (
    <section class="bj-deliberation">
      <h2>{trial.title ?? s.juryOut}</h2>
      <Countdown table={table} />
      <JuryBox table={table} trial={trial} onJuror={onJuror} />
      {trial.lowest_tender !== null && <p class="muted small">{s.ifTimeEnds(trial.lowest_tender)}</p>}
    </section>
  );
}
