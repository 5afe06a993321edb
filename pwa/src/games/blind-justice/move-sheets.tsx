import type { ComponentChildren } from "preact";
import type { Schemas } from "../../api/types";
import { send } from "../../session/commands";
import { nameOf } from "../../session/store";
import { s } from "../../strings/blind-justice";
import { t } from "../../strings/shell";
import { draftKey } from "../../table/question";
import { paymentSentence } from "../../table/wording";
import { Button, Choice, Form, IconButton, TextField, Toggle } from "../../ui/controls";
import { Die } from "../../ui/die";
import { discardDraft, useDraft } from "../../ui/draft";
import { AmountPad } from "../../ui/keypad";
import { closeAfter } from "../../ui/sheet";
import { doubtOf, ifMeant } from "./doubts";
import { firmsOf, type Game, live } from "./model";

const FACES = [1, 2, 3, 4, 5, 6];
const MOST_PAYMENTS = 12;
const MOST_HELD_CARDS = 40;

interface Props {
  table: Game;
  seat: number;
}

const nameTag = (table: Game, seat: number) => <bdi translate={false}>{nameOf(table, seat)}</bdi>;

export function SettlementSheet({ table, seat }: Props) {
  const suable = firmsOf(live()).filter((firm) => firm.suable && firm.seat !== seat);
  const [picked, pick] = useDraft<number | undefined>(draftKey(table, "defendant"), undefined);
  const defendant = suable.find((firm) => firm.seat === picked || suable.length === 1)?.seat;
  const options = suable.map((firm) => [firm.seat, nameTag(table, firm.seat)] as const);
  return (
    <>
      <div class="bj-names">
        <Choice<number | undefined> label={s.whoIsSued} options={options} value={defendant} onChange={pick} />
      </div>
      <AmountPad label={s.onTheSpace} doubt={doubtOf("space")} draft={draftKey(table, "space")}>
        {(amount) => {
          const suit = amount && defendant !== undefined ? { seat, defendant, amount } : null;
          const roll = (die: number | null) => () =>
            suit && ifMeant("space", suit.amount, () => closeAfter(send(table, "settle", { ...suit, die })));
          return (
            <>
              <div class="spread bj-die-line">
                <p class="label">{s.theDie}</p>
                <Button kind="quiet" icon="die" disabled={!suit} onClick={roll(null)}>
                  {s.rollForMe}
                </Button>
              </div>
              <div class="bj-dice">
                {FACES.map((face) => (
                  <button key={face} type="button" disabled={!suit} onClick={roll(face)}>
                    <Die face={face} />
                  </button>
                ))}
              </div>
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
  const [direction, setDirection] = useDraft<keyof typeof s.directions>(draftKey(table, "direction"), "collect");
  const [side, setSide] = useDraft<Side>(draftKey(table, "side"), "court");
  const [earlier, setEarlier] = useDraft<Payment[]>(draftKey(table, "payments"), []);
  const [again, setAgain] = useDraft(draftKey(table, "again"), false);
  const [cardName, setCardName] = useDraft<string | null>(draftKey(table, "card"), null);
  const typedAmount = draftKey(table, "chance");
  const mayKeep = table.state.firms.flatMap((firm) => firm.cards).length < MOST_HELD_CARDS;
  const seats = firmsOf(table).map((firm) => firm.seat);
  const clockwise = [...seats.filter((other) => other > seat), ...seats.filter((other) => other < seat)];
  const sides: [Side, ComponentChildren][] = [
    ["court", t.court],
    ...clockwise.map((other): [Side, ComponentChildren] => [other, nameTag(table, other)]),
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
  const addPayments = (amount: number) => {
    discardDraft(typedAmount);
    setEarlier(including(amount));
  };

  if (cardName !== null) {
    return (
      <Form onSubmit={() => draw(earlier, cardName.trim() || s.someCard)}>
        <TextField label={s.cardName} value={cardName} onInput={setCardName} maxLength={40} />
        <div class="row">
          <Button onClick={() => setCardName(null)}>{t.back}</Button>
          <Button kind="primary">{s.keepCard}</Button>
        </div>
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
      <div class="bj-names">
        <Choice label={s.otherSide[direction]} options={sides} value={side} onChange={setSide} />
      </div>
      {earlier.length > 0 && (
        <div class="spread bj-earlier">
          <p class="small">{earlier.map((paid) => paymentSentence(table, paid)).join("; ")}</p>
          <IconButton icon="close" label={s.clearPayments} onClick={() => setEarlier([])} />
        </div>
      )}
      <AmountPad key={earlier.length} doubt={doubtOf("chance")} draft={typedAmount}>
        {(amount) => (
          <>
            <Button kind="primary" onClick={() => ifMeant("chance", amount ?? 0, () => draw(including(amount)))}>
              {amount ? s.collectOrPay(pays, amount) : earlier.length ? s.endTurn : s.noMoney}
            </Button>
            <div class="row">
              <Toggle label={s.again} value={again} onChange={setAgain} />
              {amount ? (
                <Button
                  icon="plus"
                  disabled={including(amount).length + clockwise.length > MOST_PAYMENTS}
                  onClick={() => ifMeant("chance", amount, () => addPayments(amount))}
                >
                  {s.andAnother}
                </Button>
              ) : (
                <Button icon="cards" disabled={!mayKeep} onClick={() => setCardName("")}>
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
