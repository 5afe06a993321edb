// @vitest-environment node
import { describe, expect, test } from "vitest";
import { catalogues, config, nameOf, translationIn } from "./catalogues";
import { faultsIn } from "./translation-faults";

const messagesIn = (entries: Record<string, { message?: string }> | null | undefined) =>
  Object.fromEntries(Object.entries(entries ?? {}).map(([id, { message = "" }]) => [id, message]));

describe.each(catalogues.map((catalogue) => [nameOf(catalogue), catalogue] as const))("%s", async (_, catalogue) => {
  const template = messagesIn(await catalogue.readTemplate());

  test("the template is as `npm run words` would write it", { timeout: 120_000 }, async () => {
    expect(template).toEqual(messagesIn(await catalogue.collect()));
  });

  for (const language of config.locales) {
    const entries = await catalogue.read(language);

    test(`${language}.po keeps every placeholder`, () => {
      const faults = Object.entries(template).flatMap(([id, english]) => {
        const translation = translationIn(entries, id);
        return translation ? faultsIn(translation, english, language).map((fault) => `${translation}: ${fault}`) : [];
      });
      expect(faults).toEqual([]);
    });

    test(`${language}.po translates every message`, () => {
      expect(Object.entries(template).flatMap(([id, english]) => (translationIn(entries, id) ? [] : english))).toEqual(
        [],
      );
    });
  }
});

const CARDS = "{n, plural, one {{name} has # card} other {{name} has # cards}}";

test.each([
  ["{name} pays", "fr", "{name} paie", []],
  ["{name} pays", "fr", "{nom} paie", ["there is no {nom}", "{name} is left out"]],
  ["{name} pays", "fr", "C'est l'{name} d'ici", ["{name} is left out"]],
  ["{n} missing", "es", "{n, plural, one {Falta #} other {Faltan #}}", []],
  [CARDS, "de", "{name} hat {n, plural, one {eine Karte} other {# Karten}}", []],
  [CARDS, "de", "{n, plural, one {Eine Karte} other {{name} hat # Karten}}", ["{name} is left out"]],
  [CARDS, "de", "{name} hat {n, plural, one {# Karte} other {Karten}}", ["{n} is left out"]],
  [CARDS, "pl", "{name}: {n, plural, one {# karta} few {# karty} other {# kart}}", ["{n} lacks the form “many”"]],
  [CARDS, "de", "{name} hat {n, plural, one {# Karte}", [expect.stringContaining("can't be read")]],
])("%s, in %s as %s, has the faults %j", (english, language, translation, faults) => {
  expect(faultsIn(translation, english, language)).toEqual(faults);
});
