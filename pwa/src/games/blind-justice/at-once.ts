import { atOnce } from "../../session/queue";

export const pay = atOnce("blind-justice", "transfer", {
  show: ({ state: { firms } }, { payer, payee, amount }) => {
    const [from, to] = [firms[payer ?? -1], firms[payee ?? -1]];
    if (from) from.cash -= amount;
    if (to) to.cash += amount;
  },
});

export const tender = atOnce("blind-justice", "tender", {
  show: ({ state: { trial } }, { seat, amount }) => {
    const juror = trial?.jurors.find((each) => each.seat === seat);
    if (juror) juror.tender = amount;
  },
  replaces: (fields, earlier) => fields.seat === earlier.seat,
});
