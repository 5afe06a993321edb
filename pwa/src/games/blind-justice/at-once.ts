import { atOnce } from "../../session/queue";

export const pay = atOnce("blind-justice", "transfer", {
  show: ({ state: { firms } }, { payer, payee, amount }) => {
    const [from, to] = [firms[payer ?? -1], firms[payee ?? -1]];
    if (from) from.cash -= amount;
    if (to) to.cash += amount;
  },
});

export const tender = atOnce("blind-justice", "tender", {
  show: ({ state: { trial }, you }, { seat, amount }) => {
    if (trial?.room && you.member !== null && you.seat !== null && seat === you.seat) {
      const others = trial.room.ballots.filter(({ member }) => member !== you.member);
      trial.room.ballots = [...others, { member: you.member, seat: you.seat, amount }];
      return;
    }
    const juror = trial?.jurors.find((each) => each.seat === seat);
    if (juror) juror.tender = amount;
  },
  replaces: (fields, earlier) => fields.seat === earlier.seat,
});
