import { expect, test } from "vitest";
import type { GameId } from "../api/types";
import { home } from "../session/club";
import type { Home } from "../session/club-types";
import type { Form } from "../setup/contract";
import { changesBetween, changesFor, corrected, faultsIn, linesOnlyIn, optionsOf, setsFrom } from "../setup/forms";
import { freeName } from "../setup/names";
import { games } from "./registry";

const [justice, doolittle, jaccuse, witches] = await Promise.all([
  games["blind-justice"].loadSetup(),
  games["doolittle-waite"].loadSetup(),
  games.jaccuse.loadSetup(),
  games["witch-trial"].loadSetup(),
]);

const books = [
  { id: "numbers", dealable: false, own: true },
  { id: "unpriced", dealable: false, unpriced: 4 },
];
home.value = { club: { books } } as unknown as Home;

const LAWS = [{ kind: "law", value: -2, copies: 4 }];

test.each<[Form, Form]>([
  [{ cards: "app" }, { verdict_book: "starter-2" }],
  [{ cards: "app", verdict_book: "starter" }, {}],
  [{ cards: "app", verdict_book: "another club's" }, {}],
  [{ cards: "app", verdict_book: "numbers" }, { verdict_book: "starter-2" }],
  [{ cards: "app", verdict_book: "unpriced" }, { default_appeal_cost: 5000 }],
  [{ cards: "app", verdict_book: "unpriced", default_appeal_cost: 0 }, {}],
  [{ cards: "box", verdict_book: "starter-2" }, { verdict_book: "numbers" }],
  [{ cards: "box", verdict_book: null }, {}],
])("the book is made to suit the cards: %j", (form, changes) => {
  expect(changesBetween(form, optionsOf(justice, form))).toEqual(changes);
});

test("what a table already has is shown as it has it, until the cards change", () => {
  const had = { cards: "box", verdict_book: "starter" };
  expect(corrected(justice, { ...had, minutes: 30 }, had)).toEqual({ ...had, minutes: 30 });
  expect(corrected(justice, { cards: "app" }, { cards: "box" })).toEqual({ cards: "app", verdict_book: "starter-2" });
});

test("a set changes only the options that it names, and replaces all of an owner's cards", () => {
  const form = {
    cards: "app",
    cases_each: 3,
    decks: { cases: [{ merit: 3, damages: 400_000 }] },
    aside: ["plaintiff"],
  };
  const choose = (set: Form) => optionsOf(doolittle, { ...form, ...changesFor(doolittle, set) });
  expect(choose({ decks: { plaintiff: LAWS } })).toEqual({
    cards: "app",
    cases_each: 3,
    decks: { cases: null, defendant: null, plaintiff: LAWS },
  });
  expect(changesBetween(optionsOf(doolittle, form), choose({ cases_each: 2 }))).toEqual({ cases_each: 2 });
});

test("a half-entered deck stops a table with app cards, and not one with box cards", () => {
  const decks = { plaintiff: [{ kind: "law", value: -2 }] };
  expect(faultsIn(doolittle, { cards: "app", decks }, 2)).toEqual([
    "Your Plaintiff deck has 1 card, and needs at least 3.",
  ]);
  expect(faultsIn(doolittle, { cards: "app", decks: { plaintiff: LAWS } }, 3)).toEqual([
    "3 players need 6 Plaintiff cards, and your deck has 4.",
  ]);
  expect(faultsIn(doolittle, { cards: "box", decks }, 2)).toEqual([]);
  expect(optionsOf(doolittle, { cards: "box", decks })).toEqual({ cards: "box" });
});

test("box cards drop the voting clock and the app's suspects", () => {
  const form = { cards: "box", vote_seconds: 30, characters: ["Pip Valcourt"] };
  expect(optionsOf(jaccuse, form)).toEqual({ cards: "box", vote_seconds: null, characters: [] });
});

test("witnesses and Bias are checked in the editor's words", () => {
  const witnesses = Array.from({ length: 20 }, () => ({ role: "accuser", status: 3 }));
  expect(faultsIn(witches, { cards: "app", witnesses, bias_names: [..."abcde", "A "] }, 2)).toEqual([
    "The six kinds of Bias need six different names.",
    "Your witnesses need at least two Suspects, for the opening row.",
  ]);
});

test.each<[GameId, Form, string[]]>([
  ["blind-justice", { cards: "box", verdict_book: null, minutes: null }, []],
  ["doolittle-waite", { cards: "box", decks: { plaintiff: LAWS } }, ["Our decks"]],
  ["jaccuse", { own: true }, []],
  [
    "jaccuse",
    { own: false, typed: { scene: "", motive: "Envy", opportunity: "", weapon: "", suspects: [] } },
    ["Our mystery"],
  ],
])("a form that the first release stored becomes sets: %s %j", async (game, form, names) => {
  expect(setsFrom(await games[game].loadSetup(), form).map(({ name }) => name)).toEqual(names);
});

test("two versions differ by a line that one has twice", () => {
  expect(linesOnlyIn(["a", "b", "a"], ["b", "a", "c"])).toEqual(["a"]);
});

test("a free name fits the server's limit, with its emoji whole", () => {
  const taken = "🎲".repeat(60);
  expect(freeName(`${taken} (copy)`, [taken])).toBe(`${"🎲".repeat(56)} 2`);
});
