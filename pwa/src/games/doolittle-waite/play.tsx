import { can, send } from "../../session/commands";
import { nameOf } from "../../session/store";
import { d } from "../../strings/doolittle-waite";
import { Countdown } from "../../table/countdown";
import { Dock, Waiting } from "../../table/dock";
import { holderOf } from "../../table/holder";
import { Move } from "../../table/question";
import { shortNameOf } from "../../table/short-name";
import { Button } from "../../ui/controls";
import { Stage } from "../../ui/page";
import { Totals } from "./claim";
import { Docket, OfferSlip } from "./docket";
import limits from "./limits.json";
import type { AtTable } from "./model";
import { Bench, Defense, Plaintiffs, Standings, Verdicts } from "./parties";
import { Answers, lookerFor, OwnHand } from "./private";
import { nextToShow, openDeal, openOffer, openResult, openReveal, openSettlement } from "./sheets";

function DealActions({ table }: AtTable) {
  if (!can(table, "deal")) return <Waiting table={table} />;
  const fromBox = table.options.cards === "box" && { onClick: () => openDeal(table) };
  return (
    <Move table={table} command="deal" kind="primary" icon="cards" {...fromBox}>
      {d.deal(table.state.case_number)}
    </Move>
  );
}

function Answering({ table, seat }: AtTable & { seat: number }) {
  const name = nameOf(table, seat);
  const look = lookerFor(table, seat);
  if (look) {
    return (
      <Button kind="primary" icon="eye" onClick={look}>
        {d.answerUnseen(name)}
      </Button>
    );
  }
  if (!can(table, "counter", seat) && !can(table, "reject-offer", seat)) return <Waiting table={table} />;
  return (
    <>
      {seat !== holderOf(table) && <p class="label dw-one-line">{d.answerOf(name)}</p>}
      <Answers table={table} seat={seat} />
    </>
  );
}

/** The Clerk's short cuts. They sit above the answers, away from where a thumb rests. */
function Skips({ table }: AtTable) {
  const { round, to_answer } = table.state;
  const turnsCards = table.options.cards === "app";
  return (
    <div class="row dw-skips">
      {to_answer.length > 0 && (
        <Move table={table} command="record-settlement" kind="quiet" onClick={() => openSettlement(table)}>
          {d.settlement}
        </Move>
      )}
      {round < limits.rounds && (
        <Move table={table} command="end-round" kind="quiet" warning={turnsCards && d.sureToEndRound(round)}>
          {d.endRound(round)}
        </Move>
      )}
      <Move table={table} command="go-to-trial" kind="quiet" warning={turnsCards && d.sureOfTrial}>
        {d.goToTrial}
      </Move>
    </div>
  );
}

function NegotiationActions({ table }: AtTable) {
  const { to_answer, defendant } = table.state;
  const [asked] = to_answer;
  const spoken = can(table, "record-settlement");
  return (
    <>
      <Skips table={table} />
      {asked !== undefined ? (
        <Answering table={table} seat={asked} />
      ) : can(table, "offer") ? (
        <div class="row dw-amounts">
          <Button kind={spoken ? "plain" : "primary"} class="dw-two-lines" onClick={() => openOffer(table)}>
            {defendant === holderOf(table) ? d.makeOffer : d.offerFor(shortNameOf(table, defendant))}
          </Button>
          <Move table={table} command="record-settlement" kind="primary" onClick={() => openSettlement(table)}>
            {d.settlement}
          </Move>
        </div>
      ) : (
        <Waiting table={table} />
      )}
    </>
  );
}

function TrialActions({ table }: AtTable) {
  const roll = (total: number | null) => send(table, "roll-trial", { total });
  if (can(table, "roll-trial")) {
    if (table.state.dice_matter) return <Totals onRoll={roll} />;
    return (
      <Move table={table} command="roll-trial" kind="primary" icon="gavel">
        {d.hearVerdict}
      </Move>
    );
  }
  const next = nextToShow(table);
  if (next === undefined) return <Waiting table={table} />;
  return (
    <div class="row">
      <Move table={table} command="record-trial" onClick={() => openResult(table)}>
        {d.justResult}
      </Move>
      <Button kind="primary" onClick={() => openReveal(table, next)}>
        {d.enterCards}
      </Button>
    </div>
  );
}

const ACTIONS = { deal: DealActions, negotiation: NegotiationActions, trial: TrialActions };

export function Play({ table }: AtTable) {
  const { phase, last_trial } = table.state;
  const { seat } = table.you;
  const Actions = ACTIONS[phase];
  return (
    <>
      <Stage>
        {last_trial && (
          <>
            <Bench table={table} trial={last_trial} />
            <Verdicts table={table} trial={last_trial} />
          </>
        )}
        <Docket table={table} />
        {phase === "deal" ? (
          <Standings table={table} />
        ) : (
          <>
            <OfferSlip table={table}>
              <Countdown table={table} small />
            </OfferSlip>
            {phase === "negotiation" && seat !== null && <OwnHand table={table} seat={seat} />}
            <Defense table={table} lookerFor={lookerFor} />
            <Plaintiffs table={table} lookerFor={lookerFor} />
          </>
        )}
      </Stage>
      <Dock>
        <Actions table={table} />
      </Dock>
    </>
  );
}

export function Menu({ table }: AtTable) {
  const left = table.state.cards_left;
  return (
    <>
      {table.state.case && <Standings table={table} />}
      {left && <p class="muted small">{d.cardsLeft(left.cases, left.defendant, left.plaintiff)}</p>}
      <Move table={table} command="record-trial" icon="gavel" onClick={() => openResult(table)}>
        {d.resultTitle}
      </Move>
    </>
  );
}
