import { plural, t } from "@lingui/core/macro";
import { list } from "./format";

type Kind = "motive" | "opportunity" | "weapon";

export const s = {
  majority: t`A vote is carried by`,
  majorities: { "over-half": t`Over half`, plurality: t`The most cards` },
  clock: t`Voting clock`,
  noClock: t`Off`,
  seconds: (seconds: number) => t`${seconds} s`,
  clockHint: t`At zero, a card is played at random for whoever hasn’t chosen.`,

  own: t`Our own suspects and evidence`,
  ownHint: {
    app: t`Instead of the Hotel Bellevue, which is model-written fiction.`,
    box: t`Shows each player’s sheet, and sets the sizes of the piles.`,
  },
  /** The names in the server's own mystery. */
  cast: [
    "Odile Larkspur",
    "Major Fenwick Tull",
    "Dr. Ilse Marrowby",
    "Gaspard Quenelle",
    "Madame Zenobia",
    "Pip Valcourt",
  ],
  whoPlaysWhom: t`Who plays whom`,
  byLot: t`By lot`,
  seat: (seat: number) => t`Seat ${{ seat: seat + 1 }}`,
  plays: (name: string) => t({ comment: "The label of a list of suspects to pick from.", message: `${name} plays` }),
  pickHint: t`Pick in seat order. The rest draw lots.`,

  scene: t`The crime (optional)`,
  piles: { motive: t`Motives`, opportunity: t`Opportunities`, weapon: t`Weapons` },
  pilesHint: t`One card to a line. For a story at the ending, add it after a bar: A hoe | It had been wiped.`,
  tally: (have: number, least: number, most: number, what: "cards" | "suspects") =>
    what === "cards"
      ? plural(have, {
          one: `# card: this table needs ${least} to ${most}.`,
          other: `# cards: this table needs ${least} to ${most}.`,
        })
      : plural(have, {
          one: `# suspect: this table needs ${least} to ${most}.`,
          other: `# suspects: this table needs ${least} to ${most}.`,
        }),
  suspectNumber: (place: number) => t`Suspect ${{ place: place + 1 }}`,
  name: t`Name`,
  role: t`Role (optional)`,
  exoneratedFrom: (kind: Kind) =>
    ({
      motive: t`Exonerated from the motive`,
      opportunity: t`Exonerated from the opportunity`,
      weapon: t`Exonerated from the weapon`,
    })[kind],
  pickCard: t`Pick a card`,
  addSuspect: t`Add a suspect`,
  removeSuspect: (place: number) => t`Remove suspect ${{ place: place + 1 }}`,
  removeWarning: (who: string) => ({
    title: t`Remove ${who}?`,
    text: t`What you entered on this suspect’s sheet will be gone.`,
    yes: t`Remove the suspect`,
  }),

  ownName: t`Our mystery`,
  summary: (suspects: number, cards: number) =>
    t`${plural(suspects, { one: "# suspect", other: "# suspects" })}, ${plural(cards, { one: "# card", other: "# cards" })}`,
  sceneLine: (scene: string) => t`The crime: ${scene}`,
  cardLine: (pile: string, name: string, story: string) =>
    story ? t`${pile}: ${name} | ${story}` : t`${pile}: ${name}`,
  suspectLine: (name: string, role: string, cards: string[]) => {
    const who = role ? t`${name}, ${role}` : name;
    return cards.length ? t`${who}: exonerated from ${{ cards: list(cards) }}` : who;
  },
  picksLine: (names: string[]) => t`Picked: ${{ names: list(names) }}`,
  faults: {
    nothing: t`Enter your suspects and evidence, or switch “Our own suspects and evidence” off.`,
    fewSuspects: (have: number, least: number) =>
      plural(have, {
        one: `Your mystery has # suspect, and needs at least ${least}.`,
        other: `Your mystery has # suspects, and needs at least ${least}.`,
      }),
    fewCards: (have: number, least: number) =>
      plural(have, {
        one: `Your mystery has # card of evidence, and needs at least ${least}.`,
        other: `Your mystery has # cards of evidence, and needs at least ${least}.`,
      }),
    manyCards: (have: number, most: number) =>
      plural(have, {
        one: `Your mystery has # card of evidence, and can hold at most ${most}.`,
        other: `Your mystery has # cards of evidence, and can hold at most ${most}.`,
      }),
    namelessCard: (pile: string) => t`A line under ${pile} has a story but no name before its bar.`,
    longName: (start: string, pile: string, most: number) =>
      t`“${start}…” under ${pile} is longer than ${most} letters. A story goes after a bar.`,
    longStory: (card: string, most: number) => t`The story of “${card}” is longer than ${most} letters.`,
    cardTwice: (card: string, pile: string) => t`“${card}” is under ${pile} twice.`,
    namelessSuspect: (place: number) => t`Suspect ${{ place: place + 1 }} needs a name.`,
    suspectTwice: (name: string) => t`Two suspects are called “${name}”.`,
    notExonerated: (who: string, kind: Kind) =>
      ({
        motive: t`Pick the motive that ${who} is exonerated from.`,
        opportunity: t`Pick the opportunity that ${who} is exonerated from.`,
        weapon: t`Pick the weapon that ${who} is exonerated from.`,
      })[kind],
    manyExonerated: (card: string, most: number) =>
      t`At most ${most} suspects can be exonerated from “${card}”, or it might never harden.`,
  },
};
