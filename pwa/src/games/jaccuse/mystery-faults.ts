import { repeated, sameName, shortened } from "../../setup/names";
import { s } from "../../strings/jaccuse-setup";
import { KINDS, type Kind } from "./model";
import type { Mystery } from "./setup";

export const MOST_SUSPECTS = 12;
export const MOST_CARDS = 60;
const FEWEST_PLAYERS = 3;
const LONGEST_NAME = 60;
const LONGEST_STORY = 200;
const MOST_EXONERATED = 2;
const QUOTED_LETTERS = 24;

export const leastSuspects = (players: number) => Math.max(FEWEST_PLAYERS, players);

/** With fewer, all the evidence could harden and leave everyone a card short of arrest. */
export const leastCards = (players: number) => leastSuspects(players) * 4 + 1;

const longer = (text: string | null | undefined, most: number) => [...(text ?? "")].length > most;

function inPile({ evidence }: Mystery, kind: Kind) {
  const [pile, cards] = [s.piles[kind], evidence.filter(({ type }) => type === kind)];
  return [
    ...cards.flatMap(({ name, story }) => [
      !name && s.faults.namelessCard(pile),
      longer(name, LONGEST_NAME) && s.faults.longName(shortened(name, QUOTED_LETTERS), pile, LONGEST_NAME),
      longer(story, LONGEST_STORY) && s.faults.longStory(name, LONGEST_STORY),
    ]),
    ...repeated(cards.map(({ name }) => name)).map((name) => s.faults.cardTwice(name, pile)),
  ];
}

function inSheets({ suspects, evidence }: Mystery) {
  const exists = (kind: Kind, wanted: string) =>
    evidence.some(({ type, name }) => type === kind && name && sameName(name, wanted));
  const exonerating = (kind: Kind) => suspects.map((sheet) => sheet[kind]).filter((name) => exists(kind, name));
  return [
    ...suspects.flatMap((sheet, place) => [
      !sheet.name && s.faults.namelessSuspect(place),
      ...KINDS.map(
        (kind) => !exists(kind, sheet[kind]) && s.faults.notExonerated(sheet.name || s.suspectNumber(place), kind),
      ),
    ]),
    ...repeated(suspects.map(({ name }) => name)).map((name) => s.faults.suspectTwice(name)),
    ...KINDS.flatMap((kind) => repeated(exonerating(kind), MOST_EXONERATED)).map((card) =>
      s.faults.manyExonerated(card, MOST_EXONERATED),
    ),
  ];
}

/** Whatever the server would refuse, in the editor's own words and in its order. */
export function faultsOf(mystery: Mystery | null, players: number): string[] {
  if (!mystery) return [s.faults.nothing];
  const [cards, suspects] = [mystery.evidence.length, mystery.suspects.length];
  return [
    ...KINDS.flatMap((kind) => inPile(mystery, kind)),
    cards < leastCards(players) && s.faults.fewCards(cards, leastCards(players)),
    cards > MOST_CARDS && s.faults.manyCards(cards, MOST_CARDS),
    suspects < leastSuspects(players) && s.faults.fewSuspects(suspects, leastSuspects(players)),
    ...inSheets(mystery),
  ].flatMap((fault) => fault || []);
}
