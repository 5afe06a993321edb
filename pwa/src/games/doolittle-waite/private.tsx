import { can, send } from "../../session/commands";
import { liveTable, nameOf } from "../../session/store";
import { d } from "../../strings/doolittle-waite";
import { t } from "../../strings/shell";
import { passPhone, sharesPhone } from "../../table/pass-phone";
import { Button } from "../../ui/controls";
import { closeAfter, closeSheet, openSheet } from "../../ui/sheet";
import { CardFace } from "./cards";
import { Docket, OfferSlip } from "./docket";
import type { AtTable, Game } from "./model";
import { Defense, Plaintiffs } from "./parties";
import { openCounter, openOffer } from "./sheets";

type ForSeat = AtTable & { seat: number };

/** A phone that goes round the table must not show its owner's cards either. */
export const goesRound = (table: Game) =>
  table.options.cards === "app" && table.seats.some(({ seat, left }) => !left && sharesPhone(table, seat));

/** A seat's hand and what it means, from that seat's own view. */
export function OwnHand({ table, seat }: ForSeat) {
  const { yours, lawyers } = table.state;
  const lawyer = lawyers[seat];
  if (!yours || !lawyer?.hand) return null;
  return (
    <section class="dw-own" aria-label={d.yourCards}>
      <span class="dw-hand">
        {lawyer.hand.map((card, place) => (
          <CardFace key={place} card={card} secret={place >= lawyer.face_up.length} />
        ))}
      </span>
      <div>
        <h2 class="label">{d.yourCards}</h2>
        {yours.client_minimum === null ? <p>{d.hiddenHint}</p> : <b>{d.clientWants(yours.client_minimum)}</b>}
      </div>
      {yours.counsel && (
        <dl aria-label={d.counsel}>
          {yours.counsel.map(({ plaintiff, ways_to_win, out_of, expected_award }) => (
            <div key={plaintiff}>
              <dt>{plaintiff === seat ? d.counsel : d.counselOn(nameOf(table, plaintiff))}</dt>
              <dd>{d.advice(ways_to_win / out_of, expected_award)}</dd>
            </div>
          ))}
        </dl>
      )}
    </section>
  );
}

/** The answers that are open to a seat. With app cards, `table` is that seat's own view. */
export function Answers({ table, seat, covered = false }: ForSeat & { covered?: boolean }) {
  const { offer, yours } = table.state;
  if (!offer) return null;
  const answer = (command: "accept-offer" | "reject-offer") => () => closeAfter(send(table, command, { seat }));
  return (
    <div class="row">
      {can(table, "reject-offer", seat) && <Button onClick={answer("reject-offer")}>{d.reject}</Button>}
      {can(table, "counter", seat) && (
        <Button onClick={() => openCounter(table, seat, yours?.least_counter ?? null, covered)}>{d.counter}</Button>
      )}
      {(can(table, "accept-offer", seat) || yours?.may_accept === false) && (
        <Button kind="primary" disabled={yours?.may_accept === false} onClick={answer("accept-offer")}>
          {d.accept(offer.amount)}
        </Button>
      )}
    </div>
  );
}

function Chambers({ table, seat }: ForSeat) {
  return (
    <>
      <Docket table={table} />
      <OfferSlip table={table} />
      <OwnHand table={table} seat={seat} />
      {table.state.to_answer[0] === seat && <Answers table={table} seat={seat} covered />}
      {can(table, "offer", seat) && (
        <Button kind="primary" icon="coins" onClick={() => openOffer(table)}>
          {d.makeOffer}
        </Button>
      )}
      <Defense table={table} />
      <Plaintiffs table={table} />
    </>
  );
}

function OwnChambers({ seat }: { seat: number }) {
  return (
    <>
      <Chambers table={liveTable()} seat={seat} />
      <Button kind="quiet" icon="lock" onClick={closeSheet}>
        {t.hideCards}
      </Button>
    </>
  );
}

/** Shows a seat's cards behind a cover, if this phone is where that seat sees them. */
export function lookerFor(table: Game, seat: number): (() => void) | undefined {
  if (!goesRound(table)) return undefined;
  if (seat === table.you.seat) return () => openSheet(nameOf(table, seat), <OwnChambers seat={seat} />, true);
  if (!sharesPhone(table, seat)) return undefined;
  return () => passPhone(table, seat, (theirs) => <Chambers table={theirs} seat={seat} />);
}
