import { can } from "../../session/commands";
import { nameOf } from "../../session/store";
import { s } from "../../strings/blind-justice";
import { r } from "../../strings/blind-justice-room";
import { Waiting } from "../../table/dock";
import { holderOf, playsHere } from "../../table/holder";
import { passPhone } from "../../table/pass-phone";
import { Move } from "../../table/question";
import { ownMember } from "../../table/teams/members";
import { Button } from "../../ui/controls";
import { openAppeal, openBookFigure } from "./appeal-sheets";
import { AskForSum, QuickTenders } from "./demand";
import { giveFigure, openAward, openTender } from "./jury-sheets";
import type { Game, Trial } from "./model";
import { TimelyCards } from "./moves";
import { CaseFile, Secrets, Warning } from "./scene";

interface Props {
  table: Game;
  trial: Trial;
}

/** The attorney reads a dealt card on this phone, but others may be looking at it now. */
const needsHandover = ({ table, trial }: Props) =>
  table.options.cards === "app" && playsHere(table, trial.attorney) && holderOf(table) !== trial.attorney;

function EnterAward({ table, trial, primary }: Props & { primary: boolean }) {
  return (
    <Move table={table} command="record-award" kind={primary ? "primary" : "plain"} onClick={() => openAward(table)}>
      {trial.award === null || trial.ask_award ? s.enterAward : s.changeAward}
    </Move>
  );
}

function Pleading({ table, trial }: Props) {
  const seat = trial.attorney;
  if (!can(table, "start-jury", seat)) return <Waiting table={table} />;
  const show = () =>
    passPhone(table, seat, (theirs) => theirs.state.trial && <CaseFile table={theirs} trial={theirs.state.trial} />);
  return (
    <>
      <div class="row bj-minor">
        {needsHandover({ table, trial }) && (
          <Button class="bj-two-lines" onClick={show}>
            {s.showCard(nameOf(table, seat))}
          </Button>
        )}
        <Move table={table} command="pass-case" seat={seat}>
          {r.passCase}
        </Move>
        <AskForSum table={table} trial={trial} />
        <EnterAward table={table} trial={trial} primary={false} />
      </div>
      <Move table={table} command="start-jury" seat={seat} kind="primary" icon="clock">
        {s.startJury(table.options.jury_seconds)}
      </Move>
    </>
  );
}

function Deliberating({ table, trial }: Props) {
  const own = trial.jurors.find(({ seat }) => seat === table.you.seat && can(table, "tender", seat));
  if (!own && !table.you.clerk) return <Waiting table={table} />;
  // In the jurors' order, with a place for each, so that a figure's arrival moves no other button.
  // A team's figure changes too often to be offered on a button.
  const others = trial.room ? [] : trial.jurors.filter((juror) => juror !== own);
  return (
    <>
      {own && trial.demand && (
        <QuickTenders demand={trial.demand} onTender={(amount) => giveFigure(table, own.seat, amount)} />
      )}
      {own && (
        <div class="row bj-minor bj-figures">
          {!trial.demand && <Button onClick={() => giveFigure(table, own.seat, 0)}>{s.defense}</Button>}
          {others.map(({ seat, tender }) =>
            tender ? (
              <Button key={seat} onClick={() => giveFigure(table, own.seat, tender)}>
                {s.agree(tender)}
              </Button>
            ) : (
              <span key={seat} />
            ),
          )}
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

/** For a view that holds the Appeal Cost. With `ask`, no earlier tap has said that an appeal is meant. */
function PricedAppeal({ table, trial, ask = false }: Props & { ask?: boolean }) {
  const { attorney, appeal_cost, appeal_affordable, appeal_demotes } = trial;
  if (!appeal_affordable) return <p class="waiting muted small">{s.cantAfford}</p>;
  const text = appeal_demotes ? `${s.appealOpensBook} ${s.demotes}` : s.appealOpensBook;
  const warning = ask && { title: s.sureToAppeal, text, yes: s.openBook };
  return (
    <Move table={table} command="appeal" seat={attorney} warning={warning}>
      {s.appealFor(appeal_cost ?? 0)}
    </Move>
  );
}

function Accept({ table, trial }: Props) {
  return (
    <Move table={table} command="accept-verdict" seat={trial.attorney} kind={trial.ask_award ? "plain" : "primary"}>
      {s.accept(trial.award ?? 0)}
    </Move>
  );
}

function privateChoice(theirs: Game) {
  const { trial, phase } = theirs.state;
  if (!trial || phase !== "verdict") return null;
  return (
    <>
      <h3>{trial.title}</h3>
      <Secrets table={theirs} trial={trial} />
      {trial.appeal_affordable && trial.appeal_demotes && <Warning text={s.demotes} />}
      <p class="muted small">{s.appealOpensBook}</p>
      <PricedAppeal table={theirs} trial={trial} />
      <Accept table={theirs} trial={trial} />
    </>
  );
}

function Appeal({ table, trial }: Props) {
  const seat = trial.attorney;
  // Whatever `actions` say: on a phone that goes round, a missing button would tell that the appeal is too dear.
  if (needsHandover({ table, trial })) {
    return (
      <Button icon="scales" onClick={() => passPhone(table, seat, privateChoice)}>
        {s.appeal}
      </Button>
    );
  }
  if (holderOf(table) === seat && trial.appeal_cost !== null) return <PricedAppeal table={table} trial={trial} ask />;
  return (
    <Move table={table} command="appeal" seat={seat} icon="scales" onClick={() => openAppeal(table)}>
      {s.appeal}
    </Move>
  );
}

function Deciding({ table, trial }: Props) {
  const seat = trial.attorney;
  if (!can(table, "accept-verdict", seat)) return <Waiting table={table} />;
  return (
    <>
      <TimelyCards table={table} seat={seat} />
      <EnterAward table={table} trial={trial} primary={trial.ask_award} />
      <div class="row bj-amounts">
        <Appeal table={table} trial={trial} />
        <Accept table={table} trial={trial} />
      </div>
    </>
  );
}

function Appealing({ table, trial }: Props) {
  const attorney = { table, seat: trial.attorney };
  if (!can(table, "record-book-award", trial.attorney)) return <Waiting table={table} />;
  return (
    <>
      <Move {...attorney} command="confirm-case">
        {s.sameCase}
      </Move>
      <Move {...attorney} command="record-book-award" kind="primary" icon="book" onClick={() => openBookFigure(table)}>
        {s.enterBookFigure}
      </Move>
    </>
  );
}

const BY_PHASE = { pleading: Pleading, deliberating: Deliberating, verdict: Deciding, appeal: Appealing };

export function TrialActions({ table, trial }: Props) {
  const { phase } = table.state;
  if (ownMember(table)?.sits_out && !table.you.clerk) return <p class="waiting muted">{r.sittingOut}</p>;
  const Actions = phase === "move" ? Waiting : BY_PHASE[phase];
  return <Actions table={table} trial={trial} />;
}
