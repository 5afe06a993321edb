import { can, send } from "../../session/commands";
import { enqueue } from "../../session/queue";
import { nameOf } from "../../session/store";
import { s } from "../../strings/blind-justice";
import { money } from "../../strings/format";
import { t } from "../../strings/shell";
import { openStatement } from "../../table/on-demand";
import { paymentSentence } from "../../table/wording";
import { Button, Choice, Toggle } from "../../ui/controls";
import { AmountPad } from "../../ui/keypad";
import { closeSheet, openSheet } from "../../ui/sheet";
import { firmsOf, type Game, live } from "./model";
import { Moves, playCard } from "./moves";

function Corrections({ seat }: { seat: number }) {
  const table = live();
  const firm = table.state.firms[seat];
  const correct = (fields: { level?: "district" | "superior"; on_recess?: boolean }) =>
    send(table, "correct-firm", { firm: seat, ...fields, prompt: null });
  const levels = (["district", "superior"] as const).map((level) => [level, s.levels[level]] as const);
  return (
    <>
      <Choice<"district" | "superior">
        label={s.court}
        options={levels}
        value={firm?.level === "district" ? "district" : "superior"}
        onChange={(level) => level !== firm?.level && correct({ level })}
      />
      <Toggle label={s.onRecess} value={Boolean(firm?.on_recess)} onChange={(on_recess) => correct({ on_recess })} />
    </>
  );
}

function Payments({ table, seat, amount }: { table: Game; seat: number; amount: number | null }) {
  const name = nameOf(table, seat);
  const pay = (payer: number | null, payee: number | null) => () => {
    if (!amount) return;
    const payment = { payer, payee, amount };
    enqueue(table, "transfer", payment, paymentSentence(table, payment));
    closeSheet();
  };
  const { clerk, seat: own } = table.you;
  const rivals = firmsOf(table).filter((firm) => firm.seat !== seat && !firm.bankrupt);
  return (
    <>
      {(clerk || own !== seat) && (
        <Button kind="primary" disabled={!amount} onClick={pay(clerk ? null : own, seat)}>
          {clerk ? s.courtPays(name, amount) : s.pay(name, amount)}
        </Button>
      )}
      {(clerk || own === seat) && (
        <>
          <p class="label">{clerk ? s.paysWhom(name) : s.youPay}</p>
          <div class="row bj-minor">
            {[null, ...rivals.map((firm) => firm.seat)].map((payee) => (
              <Button
                key={payee}
                label={s.pays(name, payee === null ? null : nameOf(table, payee))}
                disabled={!amount}
                onClick={pay(seat, payee)}
              >
                {payee === null ? t.court : nameOf(table, payee)}
              </Button>
            ))}
          </div>
        </>
      )}
    </>
  );
}

function FirmSheet({ seat }: { seat: number }) {
  const table = live();
  const firm = table.state.firms[seat];
  if (!firm) return null;
  const name = nameOf(table, seat);
  const mayMove = seat !== table.state.turn && (can(table, "end-turn", seat) || can(table, "re-enter", seat));
  return (
    <>
      <p class="spread">
        <b class="figure">{money(firm.cash)}</b>
        <small class="muted">
          {firm.bankrupt ? s.bankrupt : firm.can_advance ? s.canAdvance : s.toGo(firm.to_advance, firm.level)}
        </small>
      </p>
      <div class="row bj-minor">
        <Button kind="quiet" onClick={() => openStatement(seat)}>
          {s.statement}
        </Button>
        {can(table, "correct-firm") && !firm.bankrupt && (
          <Button kind="quiet" onClick={() => openSheet(s.correctFirm(name), <Corrections seat={seat} />)}>
            {s.correct}
          </Button>
        )}
        {mayMove && (
          <Button kind="quiet" onClick={() => openSheet(s.move(name), <Moves table={table} seat={seat} />)}>
            {s.giveTurn}
          </Button>
        )}
      </div>
      <ul class="rows">
        {firm.held.map((card, place) => (
          <li key={`${place} ${card.name}`} class="bj-held">
            <p>
              <b>{card.name}</b> <small class="muted">{card.text}</small>
            </p>
            {card.playable && can(table, "use-card", seat) && (
              <Button kind="quiet" label={s.playCard(card.name)} onClick={() => playCard(table, seat, card.name)}>
                {s.use}
              </Button>
            )}
          </li>
        ))}
      </ul>
      {can(table, "transfer") && !firm.bankrupt && (
        <AmountPad>{(amount) => <Payments table={table} seat={seat} amount={amount} />}</AmountPad>
      )}
    </>
  );
}

export const openFirm = (seat: number) => openSheet(nameOf(live(), seat), <FirmSheet seat={seat} />);
