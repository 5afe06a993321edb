import { translated } from "../../session/built-in-texts";
import { can, send } from "../../session/commands";
import { nameOf } from "../../session/store";
import { s } from "../../strings/blind-justice";
import { money } from "../../strings/format";
import { t } from "../../strings/shell";
import { openStatement } from "../../table/on-demand";
import { Move, openQuestion } from "../../table/question";
import { paymentSentence } from "../../table/wording";
import { askFirst } from "../../ui/ask-first";
import { Button, Choice, Toggle } from "../../ui/controls";
import { AmountPad } from "../../ui/keypad";
import { closeAfter } from "../../ui/sheet";
import { pay } from "./at-once";
import { doubtOf, ifMeant } from "./doubts";
import { firmsOf, type Game, live, SUPERIOR_MINIMUM } from "./model";
import { Moves, mayMove } from "./moves";
import { casesTried, nextCourt } from "./ways/progress";

interface Payment {
  payer: number | null;
  payee: number | null;
  amount: number;
}

const cashOf = (table: Game, seat: number | null) => table.state.firms[seat ?? -1]?.cash ?? Infinity;
const onTheBoard = (table: Game, seat: number) => !table.seats[seat]?.left && !table.state.firms[seat]?.bankrupt;

/** The book's award is paid before a firm that is on appeal can go bankrupt. */
const onAppeal = (table: Game, seat: number | null) => table.state.phase === "appeal" && seat === table.state.turn;

function Corrections({ seat }: { seat: number }) {
  const table = live();
  const firm = table.state.firms[seat];
  if (!firm) return null;
  const correct = (fields: { level?: "district" | "superior"; on_recess?: boolean }) =>
    send(table, "correct-firm", { firm: seat, ...fields, prompt: null });
  const levels = (["district", "superior"] as const).map((level) => [level, s.levels[level]] as const);
  return (
    <>
      {firm.cash < SUPERIOR_MINIMUM ? (
        <p class="muted">{s.districtOnly(SUPERIOR_MINIMUM)}</p>
      ) : (
        <Choice<"district" | "superior">
          label={s.court}
          options={levels}
          value={firm.level === "district" ? "district" : "superior"}
          onChange={(level) => level !== firm.level && correct({ level })}
        />
      )}
      <Toggle label={s.onRecess} value={firm.on_recess} onChange={(on_recess) => correct({ on_recess })} />
    </>
  );
}

async function offerBankruptcy(table: Game, debt: Payment) {
  const [debtor, cash] = [nameOf(table, debt.payer), cashOf(table, debt.payer)];
  const sure = await askFirst({
    title: s.cantPay(debtor, debt.amount),
    text: s.bankruptcy(debtor, cash, debt.payee === null ? null : nameOf(table, debt.payee)),
    yes: s.declareBankruptcy,
    while: () => cashOf(live(), debt.payer) === cash && !onAppeal(live(), debt.payer),
  });
  if (sure) await closeAfter(send(live(), "transfer", { ...debt, or_bankrupt: true, prompt: null }));
}

function order(table: Game, payment: Payment) {
  if (payment.amount > cashOf(table, payment.payer)) return offerBankruptcy(table, payment);
  return ifMeant("payment", payment.amount, () => {
    pay(table, { ...payment, prompt: null }, paymentSentence(table, payment));
    void closeAfter(Promise.resolve(true));
  });
}

function Payments({ table, seat, amount }: { table: Game; seat: number; amount: number | null }) {
  const name = nameOf(table, seat);
  const between = (payer: number | null, payee: number | null) => ({
    disabled: !amount || (amount > cashOf(table, payer) && onAppeal(table, payer)),
    onClick: () => amount && order(table, { payer, payee, amount }),
  });
  const { clerk, seat: own } = table.you;
  const rivals = firmsOf(table).filter((firm) => firm.seat !== seat && !firm.bankrupt);
  return (
    <>
      {(clerk || own !== seat) && (
        <Button kind="primary" class="bj-pay" {...between(clerk ? null : own, seat)}>
          {clerk ? s.courtPays(name, amount) : s.pay(name, amount)}
        </Button>
      )}
      {(clerk || own === seat) && (
        <>
          <p class="label bj-one-line">{clerk ? s.paysWhom(name) : s.youPay}</p>
          <div class="row bj-minor bj-names">
            {[null, ...rivals.map((firm) => firm.seat)].map((payee) => (
              <Button
                key={payee}
                label={s.pays(name, payee === null ? null : nameOf(table, payee))}
                {...between(seat, payee)}
              >
                {payee === null ? t.court : <bdi translate={false}>{nameOf(table, payee)}</bdi>}
              </Button>
            ))}
          </div>
        </>
      )}
    </>
  );
}

function Till({ table, seat }: { table: Game; seat: number }) {
  const payer = table.you.clerk ? seat : table.you.seat;
  if (!can(table, "transfer")) return payer === seat ? <p class="muted">{s.nothingToPayWith}</p> : null;
  const doubt = (amount: number) =>
    amount > cashOf(table, payer) && onAppeal(table, payer) ? s.appealFirst : doubtOf("payment")(amount);
  return <AmountPad doubt={doubt}>{(amount) => <Payments table={table} seat={seat} amount={amount} />}</AmountPad>;
}

function MoveNow({ seat }: { seat: number }) {
  return <Moves table={live()} seat={seat} />;
}

function FirmSheet({ seat }: { seat: number }) {
  const table = live();
  const firm = table.state.firms[seat];
  if (!firm) return null;
  const name = nameOf(table, seat);
  const correct = () =>
    openQuestion(table, s.correctFirm(name), <Corrections seat={seat} />, { while: (now) => onTheBoard(now, seat) });
  return (
    <>
      <p class="spread">
        <b class="figure">{money(firm.cash)}</b>
        <small class="muted">
          {firm.bankrupt
            ? s.bankrupt
            : (casesTried(table, seat) ?? nextCourt(table, firm) ?? s.toGo(firm.to_advance, firm.level))}
        </small>
      </p>
      <div class="row bj-minor">
        <Button kind="quiet" onClick={() => openStatement(seat)}>
          {s.statement}
        </Button>
        {!firm.bankrupt && (
          <Move table={table} command="correct-firm" kind="quiet" onClick={correct}>
            {s.correct}
          </Move>
        )}
        {seat !== table.state.turn && mayMove(table, seat) && (
          <Button kind="quiet" onClick={() => openQuestion(table, s.move(name), <MoveNow seat={seat} />)}>
            {s.giveTurn}
          </Button>
        )}
      </div>
      {firm.held.length > 0 && (
        <ul class="rows">
          {firm.held.map((card, place) => (
            <li key={`${place} ${card.name}`} class="bj-held">
              <p>
                <b>{translated(card.name, "card")}</b> <small class="muted">{card.text}</small>
              </p>
              {card.playable && (
                <Move
                  table={table}
                  command="use-card"
                  seat={seat}
                  fields={{ card: card.name, prompt: null }}
                  kind="quiet"
                  label={s.playCard(translated(card.name, "card"))}
                >
                  {s.use}
                </Move>
              )}
            </li>
          ))}
        </ul>
      )}
      {!firm.bankrupt && <Till table={table} seat={seat} />}
    </>
  );
}

export const openFirm = (seat: number) =>
  openQuestion(live(), nameOf(live(), seat), <FirmSheet seat={seat} />, { while: (now) => !now.seats[seat]?.left });
