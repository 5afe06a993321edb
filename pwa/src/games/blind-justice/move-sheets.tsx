import { useState } from "preact/hooks";
import type { Schemas } from "../../api/types";
import { send } from "../../session/commands";
import { nameOf } from "../../session/store";
import { s } from "../../strings/blind-justice";
import { t } from "../../strings/shell";
import { paymentSentence } from "../../table/wording";
import { Button, Choice, Form, TextField, Toggle } from "../../ui/controls";
import { Die } from "../../ui/die";
import { AmountPad } from "../../ui/keypad";
import { closeAfter } from "../../ui/sheet";
import { firmsOf, type Game, live } from "./model";

const FACES = [1, 2, 3, 4, 5, 6];
const MOST_PAYMENTS = 12;

interface Props {
  table: Game;
  seat: number;
}

export function SettlementSheet({ table, seat }: Props) {
  const suable = firmsOf(live()).filter((firm) => firm.suable && firm.seat !== seat);
  const [picked, pick] = useState<number>();
  const defendant = picked ?? (suable.length === 1 ? suable[0]?.seat : undefined);
  const options = suable.map((firm) => [firm.seat, nameOf(table, firm.seat)] as const);
  return (
    <>
      <Choice<number | undefined> label={s.whoIsSued} options={options} value={defendant} onChange={pick} />
      <AmountPad label={s.onTheSpace}>
        {(amount) => {
          const suit = amount && defendant !== undefined ? { seat, defendant, amount } : null;
          const roll = (die: number | null) => () => suit && closeAfter(send(table, "settle", { ...suit, die }));
          return (
            <>
              <p class="label">{s.theDie}</p>
              <div class="bj-dice">
                {FACES.map((face) => (
                  <button key={face} type="button" disabled={!suit} onClick={roll(face)}>
                    <Die face={face} />
                  </button>
                ))}
              </div>
              <Button icon="die" disabled={!suit} onClick={roll(null)}>
                {s.rollForMe}
              </Button>
            </>
          );
        }}
      </AmountPad>
    </>
  );
}

type Side = number | "court" | "everyone";
type Payment = Required<Schemas["BlindJusticePaymentInput"]>;

/** A Chance card from the box, as it was read out. */
export function ChanceSheet({ table, seat }: Props) {
  const [direction, setDirection] = useState<keyof typeof s.directions>("collect");
  const [side, setSide] = useState<Side>("court");
  const [earlier, setEarlier] = useState<Payment[]>([]);
  const [again, setAgain] = useState(false);
  const [cardName, setCardName] = useState<string>();
  const seats = firmsOf(table).map((firm) => firm.seat);
  const clockwise = [...seats.filter((other) => other > seat), ...seats.filter((other) => other < seat)];
  const sides: [Side, string][] = [
    ["court", t.court],
    ...clockwise.map((other): [Side, string] => [other, nameOf(table, other)]),
  ];
  if (clockwise.length > 1) sides.push(["everyone", s.everyone]);

  const pays = direction === "pay";
  const others = side === "everyone" ? clockwise : [side === "court" ? null : side];
  const including = (amount: number | null) => [
    ...earlier,
    ...(amount ? others.map((other) => ({ payer: pays ? seat : other, payee: pays ? other : seat, amount })) : []),
  ];
  const draw = (payments: Payment[], keep: string | null = null) =>
    closeAfter(send(table, "chance", { seat, payments, again, keep }));

  if (cardName !== undefined) {
    return (
      <Form onSubmit={() => draw(earlier, cardName.trim() || s.someCard)}>
        <TextField label={s.cardName} value={cardName} onInput={setCardName} maxLength={40} />
        <Button kind="primary">{s.keepCard}</Button>
      </Form>
    );
  }
  return (
    <>
      <Choice
        label={s.direction}
        options={Object.entries(s.directions) as [typeof direction, string][]}
        value={direction}
        onChange={setDirection}
      />
      <Choice label={s.otherSide[direction]} options={sides} value={side} onChange={setSide} />
      {earlier.length > 0 && <p class="small">{earlier.map((paid) => paymentSentence(table, paid)).join("; ")}</p>}
      <AmountPad key={earlier.length}>
        {(amount) => (
          <>
            <Button kind="primary" onClick={() => draw(including(amount))}>
              {amount ? s.collectOrPay(pays, amount) : earlier.length ? s.endTurn : s.noMoney}
            </Button>
            <div class="row">
              <Toggle label={s.again} value={again} onChange={setAgain} />
              {amount ? (
                <Button
                  icon="plus"
                  disabled={including(amount).length + clockwise.length > MOST_PAYMENTS}
                  onClick={() => setEarlier(including(amount))}
                >
                  {s.andAnother}
                </Button>
              ) : (
                <Button icon="cards" onClick={() => setCardName("")}>
                  {s.keepCard}
                </Button>
              )}
            </div>
          </>
        )}
      </AmountPad>
    </>
  );
}
