import { plural, t } from "@lingui/core/macro";

export const primer = {
  aim: t`Build the richest law firm. Each starts with $50,000, and earns by pleading cases before its rivals.`,
  onBoxBoard: t`Roll, move your pawn, and tap what it lands on: a jury case, a rival to sue, or a Chance card.`,
  onAppBoard: t`Roll, and the app moves your pawn to a jury case, a rival to sue, or a Chance card.`,
  withoutBoard: t`Every turn is a jury case.`,
  aCase: t`Plead your case, and the other firms are its jury: their lowest figure is your award. Accept it, or pay to appeal and take what the Verdict Book says.`,
  inTeams: t`Members take turns to plead. Every juror tenders, and a firm’s middle figure counts.`,
  race: t`$300,000 lets you up into the Superior Court. The first firm to go on into the Supreme Court, with $3,000,000, wins.`,
  period: t`If the playing period ends first, the richest firm wins.`,
  oneCaseEach: t`When every firm has tried one case, the richest wins.`,
  casesEach: (cases: number) =>
    plural(cases, {
      one: "When every firm has tried # case, the richest wins.",
      other: "When every firm has tried # cases, the richest wins.",
    }),
};

export const tips = {
  move: t`Roll, move your pawn, and tap where it lands. Jury cases bring in the big money.`,
  roll: t`Roll, and the space opens by itself: a case, a rival to sue or a Chance card.`,
  openCase: t`Each firm gets the same number of cases, and the richest wins. Make it count.`,
  settle: t`On a Settlement you sue a rival. Roll even, and they pay the space times the die.`,
  chance: t`A Chance card can pay you or cost you. A debt that you can’t pay bankrupts you.`,
  heldCard: t`You hold a Chance card that would work now. Play it, or save it for later.`,
  advance: t`From an entrance arrow you may go up a court. Below $300,000 you fall back.`,
  win: t`From an entrance arrow you may enter the Supreme Court, and that wins the game.`,
  reEnter: t`Bankruptcy isn’t the end. You spend this turn on a fresh start, with $50,000.`,
  plead: t`Read the case aloud and talk it up, but keep to the facts. Your firm gets the award.`,
  tender: t`The lowest figure is the award, paid to your rival. Go too low, and they may appeal.`,
  teamTender: t`Your firm’s middle figure is its tender. The lowest firm’s is paid to your rival.`,
  recordAward: t`Enter what the jury says aloud. If they disagree, the lowest figure is the award.`,
  verdict: t`Accept, or pay to appeal and take the Verdict Book’s figure, even if it is lower.`,
  bookFigure: t`The book’s figure is paid. If it beats the jury’s, the Appeal Cost comes back too.`,
};
