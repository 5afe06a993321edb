import { request } from "../../../api/client";
import { complaint } from "../../../ui/messages";
import { whileBusy } from "../../../ui/tap-guard";
import { tokenOf } from "../shelf";
import type { Case } from "./kept";
import { casePath, refuse } from "./library";
import { sendTyped } from "./outbox";

export const DETAILS = ["award", "appeal_cost", "claim", "level", "title", "facts", "outcome"] as const;

export type Unsaved = Omit<Case, "award"> & { award: number | null };

const plain = (value: string | number | null | undefined) =>
  typeof value === "string" ? value.trim() || null : (value ?? null);

export const differences = (one: Unsaved | null, other: Unsaved | null) =>
  DETAILS.filter((field) => plain(one?.[field]) !== plain(other?.[field]));

/** `theirs` is what the book has in place of the version that was seen. Undefined is a refusal, which was shown. */
type Saving = { done: true } | { done: false; theirs: Case | null } | undefined;

async function attempt(book: string, label: string, seen: Case | null, wanted: Unsaved | null): Promise<Saving> {
  const path = casePath(book, label);
  const stored = await request<Case>("GET", path);
  if (!stored.ok && stored.problem.code !== "no-such-case") return refuse(stored.problem.detail);
  const theirs = stored.ok ? stored.data : null;
  if (!differences(theirs, wanted).length) return { done: true };
  if (differences(theirs, seen).length) return { done: false, theirs };

  const reply = await request(wanted ? "PUT" : "DELETE", path, {
    body: wanted ? Object.fromEntries(DETAILS.map((field) => [field, wanted[field]])) : undefined,
    token: tokenOf(book),
    headers: stored.ok ? { "If-Match": stored.etag ?? "*" } : { "If-None-Match": "*" },
  });
  if (reply.ok) return { done: true };
  if (reply.problem.status !== 412) return refuse(reply.problem.detail);
  const now = await request<Case>("GET", path);
  if (now.ok || now.problem.code === "no-such-case") return { done: false, theirs: now.ok ? now.data : null };
  return refuse(now.problem.detail);
}

/** Puts `wanted` in place of `seen`, and never in place of another version. Null stands for no such case. */
export function replaceCase(book: string, label: string, seen: Case | null, wanted: Unsaved | null): Promise<Saving> {
  complaint.value = null;
  return whileBusy(sendTyped().then(() => attempt(book, label, seen, wanted)));
}
