import { can, send } from "../../session/commands";
import { liveTable, nameOf } from "../../session/store";
import { j } from "../../strings/jaccuse";
import { t } from "../../strings/shell";
import { Countdown } from "../../table/countdown";
import { goesRound, playsHere } from "../../table/holder";
import { passPhone } from "../../table/pass-phone";
import { shortNameOf } from "../../table/short-name";
import { StandInButton, useStandIn } from "../../table/stand-in";
import { Button } from "../../ui/controls";
import { presenceOf } from "../../ui/seat";
import { closeAfter } from "../../ui/sheet";
import { Board, Exhibits } from "./board";
import { HeldInvestigations } from "./dossier";
import { affected, type Game, present, type Side, SUSPICIONS, type Suspect } from "./model";
import { Mark, Shows } from "./pieces";
import { Sides } from "./sides";

/** One tap plays a card. A spent one keeps its place, so that the others never shift. */
function Hand({ table, suspect: { seat, hand, suspicion } }: { table: Game; suspect: Suspect }) {
  if (seat === table.state.inspector) {
    return (
      <fieldset class="ja-hand ja-own">
        <legend>{j.playInvestigation}</legend>
        {hand?.map(({ types }, card) => (
          <button
            key={card}
            type="button"
            class="ja-card"
            onClick={() => closeAfter(send(table, "investigate", { seat, card }))}
          >
            <Shows kinds={types} />
          </button>
        ))}
      </fieldset>
    );
  }
  return (
    <fieldset class="ja-hand ja-own">
      <legend>{j.playSuspicion}</legend>
      {SUSPICIONS.map((card) =>
        suspicion?.includes(card) ? (
          <button
            key={card}
            type="button"
            class={`ja-card ja-${card}`}
            onClick={() => closeAfter(send(table, "vote", { seat, card }))}
          >
            <Mark of={card} />
            {j.cards[card]}
          </button>
        ) : (
          <span key={card} class="ja-card ja-spent" role="img" aria-label={j.spentCard(card)}>
            <Mark of={card} />
            {j.spent}
          </span>
        ),
      )}
    </fieldset>
  );
}

/** A hand on a phone that goes round, with the table to think over. */
function CoveredHand({ theirs, seat }: { theirs: Game; seat: number }) {
  const table = liveTable<"jaccuse">();
  const suspect = theirs.state.suspects[seat];
  if (!suspect) return null;
  return (
    <>
      <Countdown table={{ ...table, actions: [] }} small />
      <Hand table={theirs} suspect={suspect} />
      <Board table={table} still />
      <Exhibits table={table} />
      {seat !== table.state.inspector && <HeldInvestigations suspect={suspect} />}
    </>
  );
}

export function Awaited({ table }: { table: Game }) {
  const names = table.seats
    .filter(({ seat }) => table.waiting.includes(seat))
    .map((player) => {
      const name = shortNameOf(table, player.seat);
      return presenceOf(player) === "offline" ? j.offline(name) : name;
    });
  const { phase, inspector } = table.state;
  return (
    <p class="waiting muted ja-awaited">
      {phase === "across" ? j.pickSide(shortNameOf(table, inspector)) : j.waitingFor(names)}
    </p>
  );
}

/** Those who have chosen keep their place, so that the others never shift. */
function PassRound({ table, awaited }: { table: Game; awaited: number[] }) {
  const seats = present(table)
    .map(({ seat }) => seat)
    .filter((seat) => playsHere(table, seat));
  const open = (seat: number) =>
    passPhone(table, seat, (theirs) => <CoveredHand theirs={theirs} seat={seat} />, {
      while: (now) => now.prompt === table.prompt && now.waiting.includes(seat),
    });
  return (
    <fieldset class="ja-hand ja-pass">
      <legend>{j.passPhone}</legend>
      {seats.map((seat) => (
        <Button
          key={seat}
          kind={seat === awaited[0] ? "primary" : "plain"}
          disabled={!awaited.includes(seat)}
          label={t.passTo(nameOf(table, seat))}
          onClick={() => open(seat)}
        >
          <bdi translate={false}>{shortNameOf(table, seat)}</bdi>
        </Button>
      ))}
    </fieldset>
  );
}

export function Chooser({ table }: { table: Game }) {
  const { inspector, last_round, suspects } = table.state;
  const standIn = useStandIn(table);
  if (last_round && can(table, "choose-across", inspector)) {
    const pick = (side: Side) => send(table, "choose-across", { seat: inspector, side });
    return (
      <>
        <Awaited table={table} />
        {standIn.playsFor(inspector) ? (
          <Sides table={table} cards={affected(table, last_round.types)} onPick={pick} />
        ) : (
          <StandInButton table={table} seat={inspector} onBegin={standIn.begin} />
        )}
      </>
    );
  }
  const mayChoose = (seat: number) => can(table, "vote", seat) || can(table, "investigate", seat);
  if (goesRound(table)) {
    const here = table.waiting.filter((seat) => mayChoose(seat) && playsHere(table, seat));
    return here.length ? <PassRound table={table} awaited={here} /> : <Awaited table={table} />;
  }
  const own = suspects[table.you.seat ?? -1];
  if (own && mayChoose(own.seat)) return <Hand table={table} suspect={own} />;
  const played = own?.vote ? j.cards[own.vote] : own?.investigation && j.typeList(own.investigation.types);
  return (
    <div>
      {played && <p class="centred ja-played">{j.youPlayed(played)}</p>}
      <Awaited table={table} />
    </div>
  );
}
