import { useEffect, useState } from "preact/hooks";
import { request } from "../../../api/client";
import type { Schemas } from "../../../api/types";
import { translated } from "../../../session/built-in-texts";
import type { Book, Case } from "./kept";
import { folded, keyOf, partsOf } from "./labels";
import { bookPath } from "./library";
import { textsOfBook } from "./starter-texts";

const PAUSE_MS = 150;
const MOST = 100;

export function caseLabelled(book: Book, label: string) {
  const key = keyOf(label);
  return book.cases.find((entry) => entry.case === label) ?? book.cases.find((entry) => keyOf(entry.case) === key);
}

/** Matches a word with one letter wrong, missing, added or swapped. */
function nearly(word: string) {
  if (word.length < 4 || /\d/.test(word)) return new RegExp(word);
  const slips = [...word].flatMap((letter, at, letters) => {
    const [head, tail] = [letters.slice(0, at).join(""), letters.slice(at + 1)];
    const swapped = `${tail[0] ?? ""}${letter}${tail.slice(1).join("")}`;
    return [`${head}\\p{L}?${tail.join("")}`, `${head}\\p{L}${letter}${tail.join("")}`, head + swapped];
  });
  return new RegExp(`${word}|\\b(${slips.join("|")})\\b`, "u");
}

/** For when the server, which ranks better, can't be reached. */
function searchHere(book: Book, query: string): Case[] {
  const words = partsOf(query).map(nearly);
  const found = book.cases.filter((entry) => {
    const { title, facts } = translated(entry, "", textsOfBook(book.id));
    const text = folded(`${title ?? ""} ${facts ?? ""}`);
    return words.length > 0 && words.every((word) => word.test(text));
  });
  const labelled = caseLabelled(book, query);
  return [...new Set(labelled ? [labelled, ...found] : found)].slice(0, MOST);
}

/** The cases that match, or null when nothing is being searched for. */
export function useSearch(book: Book, query: string, offline: boolean) {
  const [found, setFound] = useState<Case[] | null>(null);
  useEffect(() => {
    if (!query.trim()) return setFound(null);
    let wanted = true;
    const search = async () => {
      const path = `${bookPath(book.id)}/cases?${new URLSearchParams({ q: query, limit: String(MOST) })}`;
      const reply = offline ? null : await request<Schemas["BlindJusticeFoundCases"]>("GET", path);
      if (wanted) setFound(reply?.ok ? reply.data.cases : searchHere(book, query));
    };
    const timer = setTimeout(search, PAUSE_MS);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [book, query]);
  return found;
}
