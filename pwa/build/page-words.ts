import type { ExtractorType } from "@lingui/conf";
import { generateMessageId } from "@lingui/message-utils/generateMessageId";

/** How index.html marks the words that it shows before any script has run, or when none can. */
const MARKED = /\{\{(.+?)\}\}/gs;

const messageIn = (marked: string) => {
  const message = marked.replace(/\s+/g, " ").trim();
  return { id: generateMessageId(message), message };
};

export const pageExtractor: ExtractorType = {
  match: (file) => file.endsWith(".html"),
  extract(file, page, found) {
    for (const [, marked = ""] of page.matchAll(MARKED)) found({ ...messageIn(marked), origin: [file, 1] });
  },
};

const escapeHtml = (text: string) => text.replace(/[&<"]/g, (mark) => `&#${mark.charCodeAt(0)};`);

export const wordPage = (page: string, word: (message: { id: string; message: string }) => string) =>
  page.replace(MARKED, (_, marked) => escapeHtml(word(messageIn(marked))));
