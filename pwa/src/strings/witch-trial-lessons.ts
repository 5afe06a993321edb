import { t } from "@lingui/core/macro";

export const primer = {
  aim: t`The Prosecution wants three witnesses executed. The Defense has to hold out until the trial is over.`,
  calling: t`Whoever has the Judge’s favor adds a witness to the row and calls one. You both play cards for that witness, from your own copy of Lawyer Up.`,
  swaying: t`The winner spends their lead on moving Bias tokens. With four or more Bias the called witness is executed. Otherwise the winner claims them.`,
  end: t`The Prosecution wins at the third execution. The Defense wins if twelve witnesses are heard without it, or if the Prosecution must draw a card and has none.`,
};

export const tips = {
  draw: t`The witness you keep joins the row. The lower their Status, the cheaper Bias is to add.`,
  call: t`Four Bias executes the witness you call. Each one you skip costs a claimed witness.`,
  examine: t`Play your cards, then say who won. The winner spends their lead on moving Bias.`,
  sway: t`A token costs the Status of the witness who gets it. Unspent Influence is lost.`,
  record: t`Play out a witness, then say who won. Three executions win it for the Prosecution.`,
};
