import { t } from "@lingui/core/macro";

export const primer = {
  aim: t`There has been a murder, and one of you will be arrested for it. See that it is somebody else.`,
  choosing: t`The Inspector secretly picks which types of evidence are in play. The others secretly vote Left, Right, Across or J’Accuse.`,
  outcome: t`If a direction wins, that evidence moves that way. Otherwise it turns hard, and stays with its holder for good. Then the next player inspects.`,
  end: t`You lose with a hard motive, opportunity and weapon, or with any five hard cards. Everyone else goes free.`,
};

export const tips = {
  vote: t`If a direction wins the vote, evidence moves. If none does, it sticks where it lies.`,
  investigate: t`The Inspector’s card decides which types of evidence will move, or stick for good.`,
  across: t`Two seats are across. Your pick decides who gets each card that moves.`,
  record: t`Tap the winning vote and the Inspector’s card, to see what moves or sticks for good.`,
};
