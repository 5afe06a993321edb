import { can, send } from "../../session/commands";
import { nameOf } from "../../session/store";
import { d } from "../../strings/doolittle-waite";
import { Countdown } from "../../table/countdown";
import { Dock, Waiting } from "../../table/dock";
import { Button } from "../../ui/controls";
import { Stage } from "../../ui/page";
import { Totals } from "./claim";
import { Docket, OfferSlip } from "./docket";
import limits from "./limits.json";
import type { AtTable } from "./model";
import { Bench, Defense, Plaintiffs, Standings, Verdicts } from "./parties";
import { Answers, goesRound, lookerFor, OwnHand } from "./private";
import { nextToShow, openDeal, openOffer, openResult, openReveal, openSettlement } from "./sheets";

function DealActions({ table }: AtTable) {
  if (!can(table, "deal")) return <Waiting table={table} />;
  const deal = () => (table.options.cards === "app" ? send(table, "deal") : openDeal(table));
  return (
    <Button kind="primary" icon="cards" onClick={deal}>
      {d.deal(table.state.case_number)}
    </Button>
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
      {seat !== table.you.seat && <p class="label">{d.answerOf(name)}</p>}
      <Answers table={table} seat={seat} />
    </>
  );
}

function NegotiationActions({ table }: AtTable) {
  const { to_answer, round, defendant } = table.state;
  const [asked] = to_answer;
  const spoken = can(table, "record-settlement");
  const settlement = (kind: "primary" | "plain") => (
    <Button kind={kind} onClick={() => openSettlement(table)}>
      {d.settlement}
    </Button>
  );
  return (
    <>
      {asked !== undefined ? (
        <Answering table={table} seat={asked} />
      ) : can(table, "offer") ? (
        <div class="row">
          <Button kind={spoken ? "plain" : "primary"} onClick={() => openOffer(table)}>
            {defendant === table.you.seat ? d.makeOffer : d.offerFor(nameOf(table, defendant))}
          </Button>
          {spoken && settlement("primary")}
        </div>
      ) : (
        <Waiting table={table} />
      )}
      {can(table, "go-to-trial") && (
        <div class="row dw-skips">
          {spoken && asked !== undefined && settlement("plain")}
          {round < limits.rounds && <Button onClick={() => send(table, "end-round")}>{d.endRound(round)}</Button>}
          <Button onClick={() => send(table, "go-to-trial")}>{d.goToTrial}</Button>
        </div>
      )}
    </>
  );
}

function TrialActions({ table }: AtTable) {
  const roll = (total: number | null) => send(table, "roll-trial", { total });
  if (can(table, "roll-trial")) {
    if (table.state.dice_matter) return <Totals onRoll={roll} />;
    return (
      <Button kind="primary" icon="gavel" onClick={() => roll(null)}>
        {d.hearVerdict}
      </Button>
    );
  }
  const next = nextToShow(table);
  if (next === undefined) return <Waiting table={table} />;
  return (
    <div class="row">
      {can(table, "record-trial") && <Button onClick={() => openResult(table)}>{d.justResult}</Button>}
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
            {phase === "negotiation" && seat !== null && !goesRound(table) && <OwnHand table={table} seat={seat} />}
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
      {can(table, "record-trial") && (
        <Button icon="gavel" onClick={() => openResult(table)}>
          {d.resultTitle}
        </Button>
      )}
    </>
  );
}
