declare const APP_LANGUAGE: string;

/** The language that this copy of the app was built in. */
export const language = APP_LANGUAGE;

/** `sw.js` is `sw.de.js` in German, as the build names it. */
export const inLanguage = (file: string, code = language) =>
  code === "en" ? file : file.replace(/\.\w+$/, `.${code}$&`);
