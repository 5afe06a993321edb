import { plural, t } from "@lingui/core/macro";

export const e = {
  status: t`Status`,
  arrival: t`Arrival: takes from the Mob`,
  noArrival: t`None`,
  name: t`Name`,
  text: t`Other text on the card`,
  nameAndText: t`Name and text (optional)`,
  extras: t`Arrival, name and text (optional)`,
  places: [t`Front`, t`Second`, t`Third`, t`Back`],
  role: t`Role`,
  addToRow: t`Add to the row`,
  setRow: t`Line them up`,
  openingRow: t`Two Accusers and two Suspects. The app carries out any Arrival that you enter.`,
  laterRow: t`Enter the four who are waiting. Then tap their tokens over from the Mob.`,

  deckSize: t`Cards in the Prosecution’s deck`,
  biasKinds: t`Names of the six kinds of Bias`,
  biasNames: [t`Emotional`, t`Logical`, t`Evidential`, t`Bureaucratic`, t`Justice`, t`Moral`],
  biasKind: (place: number) => t`Kind ${place}`,
  own: t`Use my own 20 witnesses`,
  ownHint: t`Switch it off to play with the app’s. Yours are kept.`,
  ownName: t`Our witnesses`,
  ownSummary: (witnesses: number) => plural(witnesses, { one: "# witness", other: "# witnesses" }),
  takes: (kind: string) => t`takes ${kind}`,
  biasLine: (names: string[]) => t`Bias: ${{ names: names.join(", ") }}`,
  deckLine: (cards: number) => t`A deck of ${cards}`,
  blankBias: t`Each kind of Bias needs a name.`,
  sameBias: t`The six kinds of Bias need six different names.`,
  tooFewOfRole: (role: string) =>
    role === "accuser"
      ? t`Your witnesses need at least two Accusers, for the opening row.`
      : t`Your witnesses need at least two Suspects, for the opening row.`,
  starter: t`Otherwise the app deals the village of Gallowmere: model-written fiction, with no real people.`,
  witness: (place: number) => t`Witness ${place}`,
  mix: (accusers: number, suspects: number) =>
    t`Accusers: ${accusers}. Suspects: ${suspects}. A set needs at least two of each.`,
};
