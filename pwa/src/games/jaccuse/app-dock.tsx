import { useLayoutEffect } from "preact/hooks";
import { can, send } from "../../session/commands";
import { liveTable, nameOf } from "../../session/store";
import { j } from "../../strings/jaccuse";
import { t } from "../../strings/shell";
import { Countdown } from "../../table/countdown";
import { passPhone, sharesPhone } from "../../table/pass-phone";
import { Button } from "../../ui/controls";
import { presenceOf } from "../../ui/seat";
import { closeAfter, closeSheet, openSheet } from "../../ui/sheet";
import { Board, Exhibits } from "./board";
import { HeldInvestigations, isPassedRound } from "./dossier";
import { affected, type Game, type Side, SUSPICIONS, type Suspect } from "./model";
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

/** A hand on a phone that goes round, with the table to think over. It hides itself when the round moves on. */
function CoveredHand({ theirs, seat }: { theirs: Game; seat: number }) {
  const table = liveTable<"jaccuse">();
  const passed = table.prompt !== theirs.prompt;
  useLayoutEffect(() => void (passed && closeSheet()), [passed]);
  const suspect = theirs.state.suspects[seat];
  if (passed || !suspect) return null;
  return (
    <>
      <Countdown table={{ ...table, you: { ...table.you, clerk: false } }} small />
      <Board table={table} still />
      <Exhibits table={table} />
      <Hand table={theirs} suspect={suspect} />
      {seat !== table.state.inspector && <HeldInvestigations suspect={suspect} />}
    </>
  );
}

export function Awaited({ table }: { table: Game }) {
  const names = table.seats
    .filter(({ seat }) => table.waiting.includes(seat))
    .map((seat) => (presenceOf(seat) === "offline" ? j.offline(seat.name) : seat.name));
  const { phase, inspector } = table.state;
  return <p class="waiting muted">{phase === "across" ? j.pickSide(nameOf(table, inspector)) : j.waitingFor(names)}</p>;
}

function PassRound({ table, seats }: { table: Game; seats: number[] }) {
  const open = (seat: number) =>
    seat === table.you.seat
      ? openSheet(j.yourCards, <CoveredHand theirs={table} seat={seat} />, true)
      : passPhone(table, seat, (theirs) => <CoveredHand theirs={theirs} seat={seat} />);
  return (
    <fieldset class="ja-hand ja-pass">
      <legend>{j.passPhone}</legend>
      {seats.map((seat, place) => {
        const name = nameOf(table, seat);
        const own = seat === table.you.seat;
        return (
          <Button
            key={seat}
            kind={place ? "plain" : "primary"}
            label={own ? undefined : t.passTo(name)}
            onClick={() => open(seat)}
          >
            {own ? j.yourCards : name}
          </Button>
        );
      })}
    </fieldset>
  );
}

export function Chooser({ table }: { table: Game }) {
  const { inspector, last_round, suspects } = table.state;
  if (last_round && can(table, "choose-across", inspector)) {
    const pick = (side: Side) => send(table, "choose-across", { seat: inspector, side });
    return (
      <>
        <Awaited table={table} />
        <Sides table={table} cards={affected(table, last_round.types)} onPick={pick} />
      </>
    );
  }
  const mayChoose = (seat: number) => can(table, "vote", seat) || can(table, "investigate", seat);
  if (isPassedRound(table)) {
    const here = table.waiting.filter(
      (seat) => mayChoose(seat) && (seat === table.you.seat || sharesPhone(table, seat)),
    );
    return here.length ? <PassRound table={table} seats={here} /> : <Awaited table={table} />;
  }
  const own = suspects[table.you.seat ?? -1];
  if (own && mayChoose(own.seat)) return <Hand table={table} suspect={own} />;
  const played = own?.vote ? j.cards[own.vote] : own?.investigation && j.typeList(own.investigation.types);
  return (
    <div>
      {played && <p class="centred">{j.youPlayed(played)}</p>}
      <Awaited table={table} />
    </div>
  );
}
