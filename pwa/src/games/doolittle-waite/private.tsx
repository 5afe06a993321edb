import { nameOf } from "../../session/store";
import { d } from "../../strings/doolittle-waite";
import { goesRound, holderOf, playsHere } from "../../table/holder";
import { passPhone } from "../../table/pass-phone";
import { Move } from "../../table/question";
import { CardFace } from "./cards";
import { AnswerClock, Docket, OfferSlip } from "./docket";
import type { AtTable, Game } from "./model";
import { Defense, Plaintiffs } from "./parties";
import { openCounter, openOffer } from "./sheets";

type ForSeat = AtTable & { seat: number };

/** A seat's hand and what it means, from that seat's own view. */
export function OwnHand({ table, seat }: ForSeat) {
  const { yours, lawyers } = table.state;
  const lawyer = lawyers[seat];
  if (!yours || !lawyer?.hand || holderOf(table) !== seat) return null;
  return (
    <section class="dw-own" aria-label={d.yourCards}>
      <span class="dw-hand must-see">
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
  const plaintiff = { table, seat };
  return (
    <div class="row dw-amounts dw-answers">
      <Move {...plaintiff} command="reject-offer">
        {d.reject}
      </Move>
      <Move
        {...plaintiff}
        command="counter"
        onClick={() => openCounter(table, seat, yours?.least_counter ?? null, covered)}
      >
        {d.counter}
      </Move>
      <Move {...plaintiff} command="accept-offer" kind="primary" whyNot={yours && d.clientSaysNo}>
        {d.accept(offer.amount)}
      </Move>
    </div>
  );
}

function Chambers({ table, seat }: ForSeat) {
  const asked = table.state.to_answer[0] === seat;
  return (
    <>
      <Docket table={table} />
      <OfferSlip table={{ ...table, state: { ...table.state, overdue: false } }}>{asked && <AnswerClock />}</OfferSlip>
      <OwnHand table={table} seat={seat} />
      {asked && <Answers table={table} seat={seat} covered />}
      <Move table={table} command="offer" seat={seat} kind="primary" icon="coins" onClick={() => openOffer(table)}>
        {d.makeOffer}
      </Move>
      <Defense table={table} />
      <Plaintiffs table={table} />
    </>
  );
}

/** Shows a seat's cards behind a cover, if this phone is where that seat sees them and others handle it too. */
export function lookerFor(table: Game, seat: number): (() => void) | undefined {
  if (table.options.cards !== "app" || !playsHere(table, seat) || !goesRound(table)) return undefined;
  return () => passPhone(table, seat, (theirs) => <Chambers table={theirs} seat={seat} />);
}
