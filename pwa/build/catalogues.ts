import { basename, dirname } from "node:path";
import { createCompiledCatalog, getCatalogs } from "@lingui/cli/api";
import { getConfig } from "@lingui/conf";

export const config = getConfig();
export const catalogues = await getCatalogs(config);
export type Catalogue = (typeof catalogues)[number];

export const ENGLISH = "en";
/** English with every letter accented, in which a word that is in no catalogue stands out. */
export const PSEUDO = config.pseudoLocale as string;
/** The languages that a player can choose. */
export const LANGUAGES = [ENGLISH, ...config.locales];
export const BUILT_LANGUAGES = [...LANGUAGES, PSEUDO];

/** `index-1a2b.js` is `index-1a2b.de.js` in German. The server and the app name files in the same way. */
export const inLanguage = (file: string, language: string) =>
  language === ENGLISH ? file : file.replace(/\.\w+$/, `.${language}$&`);

export const nameOf = (catalogue: Catalogue) => basename(dirname(catalogue.path));

export interface Message {
  catalogue: string;
  id: string;
  message: string;
}

/** Text, and the placeholders between. */
export type Compiled = (string | unknown[])[];

export function compile(message: string, language: string): Compiled {
  const { source, errors } = createCompiledCatalog(language, { message }, { namespace: "json", pseudoLocale: PSEUDO });
  if (errors[0]) throw new Error(`The message “${message}” (${language}) can't be read: ${errors[0].error.message}`);
  return JSON.parse(source).messages.message;
}

type Entries = Awaited<ReturnType<Catalogue["read"]>>;

/** A translation that is empty, or marked as needing work, doesn't count. */
export function translationIn(entries: Entries | undefined, id: string): string | undefined {
  const entry = entries?.[id];
  const flags = (entry?.extra as { flags?: string[] } | undefined)?.flags;
  return flags?.includes("fuzzy") ? undefined : entry?.translation || undefined;
}

const translations = new Map<string, Entries>();
for (const catalogue of catalogues) {
  for (const language of config.locales) {
    translations.set(`${nameOf(catalogue)}/${language}`, await catalogue.read(language));
  }
}

/** Changes whenever a translation does. */
export const allTranslations = JSON.stringify([...translations]);

/** A message that isn't translated yet stays English. */
export const translate = ({ catalogue, id, message }: Message, language: string) =>
  compile(translationIn(translations.get(`${catalogue}/${language}`), id) ?? message, language);

export function plainText(message: Message, language: string): string {
  const parts = translate(message, language);
  if (parts.some(Array.isArray))
    throw new Error(`“${message.message}” takes no placeholder, but has one in ${language}.`);
  return parts.join("");
}
