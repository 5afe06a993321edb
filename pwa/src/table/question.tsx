import type { ComponentChildren, ComponentProps } from "preact";
import type { CommandName, Fields, GameId, Table, View } from "../api/types";
import { can, send } from "../session/commands";
import { view } from "../session/store";
import { askFirst, type Warning } from "../ui/ask-first";
import { Button } from "../ui/controls";
import { closeAfter, openSheet, type SheetOptions } from "../ui/sheet";

export interface QuestionOptions<G extends GameId> extends Omit<SheetOptions, "while"> {
  /** Whether the question still stands, by the newest view. Without it: for as long as the prompt is the same. */
  while?: (now: Table<G>) => boolean;
}

/** Gives the test of whether what was asked at `table` is still being asked. */
export function stillAsked<G extends GameId>(table: View & { game: G }, stands?: (now: Table<G>) => boolean) {
  // Not from `table`, which on a passed phone is the view of a seat that isn't the Clerk.
  const wasClerk = view.peek()?.you.clerk;
  return () => {
    const now = view.value;
    if (now?.code !== table.code || now.status !== table.status || now.you.clerk !== wasClerk) return false;
    return stands ? stands(now as Table<G>) : now.prompt === table.prompt;
  };
}

/** Opens a sheet that closes with its question: when another phone answers, time runs out, or the Clerk undoes. */
export function openQuestion<G extends GameId>(
  table: View & { game: G },
  title: string,
  content: ComponentChildren,
  options: QuestionOptions<G> = {},
) {
  openSheet(title, content, { ...options, while: stillAsked(table, options.while) });
}

/** `askFirst` about a move. It is withdrawn if the table moves on meanwhile. */
export const askFirstAt = (table: View, warning: Warning) => askFirst({ while: stillAsked(table), ...warning });

/** A key for `useDraft` that belongs to this one question at this table. */
export const draftKey = (table: View, what: string) => `${table.code}:${table.prompt}:${what}`;

interface MoveProps<G extends GameId, Name extends CommandName<G>> extends ComponentProps<typeof Button> {
  table: View & { game: G };
  command: Name;
  /** Whom it is for. Without it, whoever the server would take. */
  seat?: number;
  fields?: Fields<G, Name>;
  /** Asked first, where Undo couldn't mend the move. */
  warning?: Warning | false | null;
  /** Why the move isn't open. With it, the button stays in its place, greyed, and says so. */
  whyNot?: string | false | null;
}

/**
 * A button for a command, which is there only while the view's `actions` allow it. A tap sends the command and closes
 * the sheet that the button is in. With `onClick` it does that instead, such as opening a sheet for the fields.
 */
export function Move<G extends GameId, Name extends CommandName<G>>(props: MoveProps<G, Name>) {
  const { table, command, seat, fields, warning, whyNot, onClick, children, ...look } = props;
  const open = can<G>(table, command, seat);
  if (!open && !whyNot) return null;
  const play = async () => {
    if (warning && !(await askFirstAt(table, warning))) return;
    if (onClick) return onClick();
    return closeAfter(send<G, Name>(table, command, { seat, ...(fields as object | undefined) } as Fields<G, Name>));
  };
  return (
    <Button {...look} disabled={!open || look.disabled} onClick={play}>
      {children}
      {!open && <small> {whyNot}</small>}
    </Button>
  );
}
