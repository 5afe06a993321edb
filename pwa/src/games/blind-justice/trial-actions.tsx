import { can, send } from "../../session/commands";
import { nameOf } from "../../session/store";
import { s } from "../../strings/blind-justice";
import { Waiting } from "../../table/dock";
import { passPhone, sharesPhone } from "../../table/pass-phone";
import { Button } from "../../ui/controls";
import { closeAfter, openSheet } from "../../ui/sheet";
import type { Game, Trial } from "./model";
import { TimelyCards } from "./moves";
import { CaseFile, Secrets, Warning } from "./scene";
import { AppealSheet, AwardSheet, BookFigureSheet, TenderSheet } from "./trial-sheets";

interface Props {
  table: Game;
  trial: Trial;
}

export const openTender = (table: Game, seat: number) =>
  openSheet(s.figureOf(nameOf(table, seat)), <TenderSheet table={table} seat={seat} />);

function EnterAward({ table, trial, primary }: Props & { primary: boolean }) {
  if (!can(table, "record-award")) return null;
  const open = () => openSheet(s.juryAward, <AwardSheet table={table} trial={trial} />);
  return (
    <Button kind={primary ? "primary" : "plain"} onClick={open}>
      {trial.award === null || trial.ask_award ? s.enterAward : s.changeAward}
    </Button>
  );
}

function Pleading({ table, trial }: Props) {
  const seat = trial.attorney;
  if (!can(table, "start-jury", seat)) return <Waiting table={table} />;
  const show = () =>
    passPhone(table, seat, (theirs) => theirs.state.trial && <CaseFile table={theirs} trial={theirs.state.trial} />);
  return (
    <>
      {table.you.clerk && (
        <div class="row">
          {table.options.cards === "app" && sharesPhone(table, seat) && (
            <Button onClick={show}>{s.showCard(nameOf(table, seat))}</Button>
          )}
          <EnterAward table={table} trial={trial} primary={false} />
        </div>
      )}
      <Button kind="primary" icon="clock" onClick={() => send(table, "start-jury", { seat })}>
        {s.startJury(table.options.jury_seconds)}
      </Button>
    </>
  );
}

function Deliberating({ table, trial }: Props) {
  const own = trial.jurors.find((juror) => juror.seat === table.you.seat);
  if (!own && !table.you.clerk) return <Waiting table={table} />;
  const tender = (amount: number) => () => send(table, "tender", { seat: table.you.seat, amount });
  // In the jurors' order, with a place for each, so that a figure's arrival moves no other button.
  const others = trial.jurors.filter((juror) => juror !== own);
  return (
    <>
      {own && (
        <div class="row bj-minor">
          <Button onClick={tender(0)}>{s.defense}</Button>
          {others.map(({ seat }) => (
            <Agree key={seat} table={table} trial={trial} seat={seat} />
          ))}
        </div>
      )}
      <div class="row">
        {own && (
          <Button kind="primary" onClick={() => openTender(table, own.seat)}>
            {s.yourFigure}
          </Button>
        )}
        <EnterAward table={table} trial={trial} primary={!own} />
      </div>
    </>
  );
}

/** Matches another juror's figure. A new figure is a new button, which takes no taps until it has faded in. */
function Agree({ table, trial, seat }: Props & { seat: number }) {
  const amount = trial.jurors.find((juror) => juror.seat === seat)?.tender;
  if (!amount) return <span />;
  return (
    <Button key={amount} class="bj-fresh" onClick={() => send(table, "tender", { seat: table.you.seat, amount })}>
      {s.agree(amount)}
    </Button>
  );
}

/** For a view that holds the Appeal Cost. */
function PricedAppeal({ table, trial }: Props) {
  if (!trial.appeal_affordable) return <p class="waiting muted">{s.cantAfford}</p>;
  return (
    <Button icon="scales" onClick={() => closeAfter(send(table, "appeal", { seat: trial.attorney }))}>
      {s.appealFor(trial.appeal_cost ?? 0)}
    </Button>
  );
}

function Accept({ table, trial }: Props) {
  return (
    <Button
      kind={trial.ask_award ? "plain" : "primary"}
      onClick={() => closeAfter(send(table, "accept-verdict", { seat: trial.attorney }))}
    >
      {s.accept(trial.award ?? 0)}
    </Button>
  );
}

function privateChoice(theirs: Game) {
  const { trial, phase } = theirs.state;
  if (!trial || phase !== "verdict") return null;
  return (
    <>
      <h3>{trial.title}</h3>
      <Secrets trial={trial} />
      {trial.appeal_affordable && trial.appeal_demotes && <Warning text={s.demotes} />}
      <PricedAppeal table={theirs} trial={trial} />
      <Accept table={theirs} trial={trial} />
    </>
  );
}

function Deciding({ table, trial }: Props) {
  const seat = trial.attorney;
  if (!can(table, "accept-verdict", seat)) return <Waiting table={table} />;
  const appeal = () =>
    table.options.cards === "app"
      ? passPhone(table, seat, privateChoice)
      : openSheet(s.appeal, <AppealSheet table={table} trial={trial} />);
  const mayAppeal = can(table, "appeal", seat);
  return (
    <>
      <TimelyCards table={table} seat={seat} />
      {trial.appeal_affordable && trial.appeal_demotes && <Warning text={s.demotes} />}
      <EnterAward table={table} trial={trial} primary={trial.ask_award} />
      <div class="row">
        {trial.appeal_cost !== null && <PricedAppeal table={table} trial={trial} />}
        {mayAppeal && trial.appeal_cost === null && (
          <Button icon="scales" onClick={appeal}>
            {s.appeal}
          </Button>
        )}
        <Accept table={table} trial={trial} />
      </div>
    </>
  );
}

function Appealing({ table, trial }: Props) {
  if (!can(table, "record-book-award", trial.attorney)) return <Waiting table={table} />;
  const open = () => openSheet(s.bookFigure, <BookFigureSheet table={table} trial={trial} />);
  return (
    <Button kind="primary" icon="book" onClick={open}>
      {s.enterBookFigure}
    </Button>
  );
}

const BY_PHASE = { pleading: Pleading, deliberating: Deliberating, verdict: Deciding, appeal: Appealing };

export function TrialActions({ table, trial }: Props) {
  const { phase } = table.state;
  const Actions = phase === "move" ? Waiting : BY_PHASE[phase];
  return <Actions table={table} trial={trial} />;
}
