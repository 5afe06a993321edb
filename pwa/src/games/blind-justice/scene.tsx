import { isPending } from "../../session/queue";
import { nameOf } from "../../session/store";
import { s } from "../../strings/blind-justice";
import { r } from "../../strings/blind-justice-room";
import { money } from "../../strings/format";
import { t } from "../../strings/shell";
import { Countdown } from "../../table/countdown";
import { holderOf } from "../../table/holder";
import { Die } from "../../ui/die";
import { Icon } from "../../ui/icons";
import { Avatar, presenceOf } from "../../ui/seat";
import { Courthouse } from "./courthouse";
import type { Game, Trial } from "./model";
import { awardText, Reveal } from "./reveal";
import { Attorney, Demand, FirmTurnout, Turnout, Votes } from "./room";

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

/** What only the attorney's own view holds. It is drawn only while the attorney has the phone. */
export function Secrets({ table, trial }: { table: Game; trial: Trial }) {
  const figures = [
    [s.claim, trial.claim],
    [s.appealCost, trial.appeal_cost],
  ] as const;
  if (holderOf(table) !== trial.attorney || (trial.claim === null && trial.appeal_cost === null)) return null;
  return (
    <p class="bj-secrets must-see">
      <small>
        <Icon name="lock" /> {trial.room ? r.firmOnly : s.attorneyOnly}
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
      <Attorney table={table} trial={trial} />
      {!trial.facts && <Icon name="scales" />}
      <p class="bj-prose must-see">{trial.facts ?? s.pleadHint}</p>
      <Secrets table={table} trial={trial} />
    </section>
  );
}

function Tender({ table, seat, tender }: { table: Game; seat: number; tender: number | null }) {
  if (tender !== null) {
    const pending = isPending(table, ({ state }) => state.trial?.jurors.find((each) => each.seat === seat)?.tender);
    return <span class={`bj-tender ${pending ? "pending" : ""}`}>{awardText(tender)}</span>;
  }
  const player = table.seats[seat];
  if (player && presenceOf(player) === "offline") return <span class="tag bad">{t.presence.offline}</span>;
  return <span class="muted small">{s.thinking}</span>;
}

function JuryBox({ table, trial, onJuror }: Props & { trial: Trial }) {
  return (
    <ul class="bj-jury must-see" aria-label={s.jury}>
      {trial.jurors.map(({ seat, tender }) => {
        const player = table.seats[seat];
        // A place has no room for a tag beside the name.
        const juror = (
          <>
            <span class="who">
              <Avatar seat={player} />
              <bdi translate={false}>{player?.name}</bdi>
            </span>
            <Tender table={table} seat={seat} tender={tender} />
            <FirmTurnout table={table} trial={trial} seat={seat} />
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
      <h2 class="must-see">
        <span>{s.move(turn === holderOf(table) ? null : nameOf(table, turn))}</span>
        {reveal?.die && reveal.seat === turn && <Die key={reveal.number} face={reveal.die} rolled />}
        {extra_turn && <span class="tag brass">{s.extraTurn}</span>}
        {turn_in_hand && <span class="tag brass">{s.turnInHand}</span>}
      </h2>
      {reveal?.die && reveal.seat !== turn && (
        <p class="bj-other-die">
          {s.rolls(nameOf(table, reveal.seat))} <Die key={reveal.number} face={reveal.die} rolled />
        </p>
      )}
    </section>
  );
}

const howDecided = ({ room, decided_by }: Trial) =>
  room && decided_by === "unanimous" ? r.firmsAgree : s.decidedBy[decided_by ?? "spoken"];

function Verdict({ table, trial }: { table: Game; trial: Trial }) {
  const appealed = table.state.phase === "appeal";
  return (
    <section class="bj-bench">
      <p class="label">{trial.title ?? docket(trial)}</p>
      <span class="bj-gavel">
        <Icon name={appealed ? "book" : "gavel"} />
      </span>
      <h2>{appealed ? s.onAppeal : trial.ask_award ? s.askAward : howDecided(trial)}</h2>
      {!appealed && !trial.ask_award && (
        <p class="bj-sum bj-stamp must-see" key={trial.award}>
          {awardText(trial.award ?? 0)}
        </p>
      )}
      {appealed && <p>{t.labelled(s.juryAward, money(trial.award ?? 0))}</p>}
      {appealed && <p>{trial.namesake ? s.namesake(trial.case ?? "", trial.namesake) : s.openTheBook}</p>}
      {!appealed && !trial.ask_award && <p>{s.decides(nameOf(table, trial.attorney))}</p>}
      {table.state.time_up && <p>{s.timeUp}</p>}
      {!appealed && <Secrets table={table} trial={trial} />}
    </section>
  );
}

/** The middle of the courtroom, on a phone or a TV. */
export function Scene({ table, onJuror }: Props) {
  const { phase, trial } = table.state;
  if (!trial) return <Move table={table} />;
  if (phase === "pleading") return <CaseFile table={table} trial={trial} />;
  if (phase !== "deliberating") {
    const verdict = <Verdict table={table} trial={trial} />;
    if (!trial.room?.ballots.length) return verdict;
    return (
      <section class="bj-decided">
        {verdict}
        <Votes table={table} trial={trial} />
      </section>
    );
  }
  return (
    <section class={`bj-deliberation ${trial.facts ? "bj-with-facts" : ""}`}>
      {!trial.facts && <h2>{trial.title ?? s.juryOut}</h2>}
      <Countdown table={table} />
      {!trial.facts && <Demand table={table} trial={trial} />}
      <Turnout table={table} trial={trial} />
      <JuryBox table={table} trial={trial} onJuror={onJuror} />
      <p class="muted small bj-if">{trial.lowest_tender !== null && s.ifTimeEnds(trial.lowest_tender)}</p>
      {trial.facts && (
        <div class={`bj-paper bj-${trial.level}`}>
          <h2>{trial.title ?? docket(trial)}</h2>
          <Demand table={table} trial={trial} />
          <p class="bj-prose must-see">{trial.facts}</p>
        </div>
      )}
    </section>
  );
}
