import { language } from "../strings/language";

/** Each language's name in that language, by its code. */
declare const APP_LANGUAGES: Record<string, string>;
export const languageNames = APP_LANGUAGES;

/** The name of both the parameter that chooses a language and the cookie in which the server keeps the choice. */
const CHOICE = "language";

/** Each language has its own copy of the app, so this loads the page again. */
export function switchLanguage(code: string) {
  const address = new URL(location.href);
  address.searchParams.set(CHOICE, code);
  location.replace(address);
}

/** A choice is for this phone, and must not travel on in a copied address. */
export function dropChoiceFromAddress() {
  const address = new URL(location.href);
  if (!address.searchParams.has(CHOICE)) return;
  address.searchParams.delete(CHOICE);
  history.replaceState(history.state, "", address);
}

/** What the server would choose. A page that the service worker kept may be older than the choice. */
export function wantedLanguage(): string {
  const chosen = new RegExp(`(?:^|; )${CHOICE}=([^;]+)`).exec(document.cookie)?.[1];
  const wishes = [chosen ?? [], navigator.languages.flatMap((tag) => [tag, tag.replace(/-.*/, "")])].flat();
  return wishes.find((code) => code === language || code in languageNames) ?? "en";
}
