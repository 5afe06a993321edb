import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { GameId, Table, View } from "../api/types";
import { ask } from "../session/commands";
import { nameOf } from "../session/store";
import { t } from "../strings/shell";
import { Button } from "../ui/controls";
import { Icon } from "../ui/icons";
import { closeSheet, openSheet } from "../ui/sheet";

/** Whether this is the Clerk's phone and that seat has none, so that it sees its cards here. */
export const sharesPhone = (table: View, seat: number) => table.you.clerk && !table.seats[seat]?.claimed;

/**
 * Covers the screen until the seat's player has the phone, then shows `content` with that seat's own view.
 * Commands sent from there must name the `seat`; wrap them in `closeAfter` to hide the cards again.
 */
export function passPhone<G extends GameId>(
  table: View & { game: G },
  seat: number,
  content: (theirs: Table<G>) => ComponentChildren,
) {
  const name = nameOf(table, seat);
  function Handover() {
    const [theirs, setTheirs] = useState<Table<G>>();
    const look = async () => setTheirs(await ask<Table<G>>("POST", `/tables/${table.code}/seats/${seat}/look`));
    if (theirs) {
      return (
        <>
          {content(theirs)}
          <Button kind="quiet" icon="lock" onClick={closeSheet}>
            {t.hideCards}
          </Button>
        </>
      );
    }
    return (
      <div class="handover stack">
        <Icon name="phone" />
        <h3>{t.passTo(name)}</h3>
        <p class="muted">{t.passHint}</p>
        <Button kind="primary" icon="eye" onClick={look}>
          {t.iAm(name)}
        </Button>
      </div>
    );
  }
  openSheet(name, <Handover />, true);
}
